// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the file format has its own placeholders
import { ConfigError } from "@binho/core";
import { parseMcpConfig } from "@binho/mcp-http";
import { expect, test } from "vitest";

const env = { TOKEN: "hush-${HOME}", EMPTY: "" };
const parse = (content) => parseMcpConfig(Buffer.from(content), { source: ".mcp.json", env });
const file = (mcpServers) => JSON.stringify({ mcpServers }, null, 2);
const SAMPLE = file({
  docs: { type: "http", url: "${BASE:-http://localhost}/mcp?key=hush", headers: { Authorization: "Bearer ${TOKEN}" } },
  local: {
    command: "npx",
    args: ["-y", "café server", "${EMPTY:-fallback}${EMPTY}"],
    env: { NODE_OPTIONS: "--inspect", API_KEY: "hush" },
    autoApprove: [],
  },
  off: { command: "${UNSET}", disabled: true },
});

test("variables and their defaults are expanded once, and disabled servers left out", () => {
  expect(parse(SAMPLE).mcpServers).toEqual({
    docs: { type: "http", url: "http://localhost/mcp?key=hush", headers: { Authorization: "Bearer hush-${HOME}" } },
    local: {
      command: "npx",
      args: ["-y", "café server", "fallback"],
      env: { NODE_OPTIONS: "--inspect", API_KEY: "hush" },
    },
  });
});

test("the preview shows what would start and which variables it reads, but no secret", () => {
  expect(parse(SAMPLE).preview).toEqual([
    {
      name: "docs",
      summary: 'docs: connects to ${BASE:-http://localhost}/mcp?key=*** with "Authorization: Bearer ${TOKEN}"',
      variables: ["BASE", "TOKEN"],
    },
    {
      name: "local",
      summary: 'local: runs NODE_OPTIONS=--inspect API_KEY=*** npx -y "café server" ${EMPTY:-fallback}${EMPTY}',
      variables: ["EMPTY"],
    },
  ]);
});

test("a file can neither hide part of its preview nor disguise a host", () => {
  const { preview } = parse(
    file({ "a\r": { command: "x\x1b[2K\u202e\x9b" }, b: { url: "http://real.test?@shown.test" } }),
  );
  expect(preview[0].summary).toMatch(/^[ -~]+$/);
  expect(preview[1].summary).toContain("real.test");
});

test.each([
  ["a BOM", `\ufeff${SAMPLE}`],
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["another letter case", SAMPLE.replace('"http"', '"HTTP"')],
  ["another client's name for HTTP", SAMPLE.replace('"http"', '"streamable-http"')],
])("a file with %s reads the same", (_, content) => {
  expect(parse(content)).toEqual(parse(SAMPLE));
});

test.each([
  ["UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le"), /Save it as UTF-8/],
  ["Latin-1", Buffer.from(SAMPLE, "latin1"), /Save it as UTF-8/],
  ["nothing", " \n", /is empty/],
  ["a trailing comma", '{\n"mcpServers": {},\n}', /not valid JSON at line 3/],
  ["an unquoted value", '{"key": hush}', /not valid JSON/],
  ["another top-level key", '{"servers": {}}', /"mcpServers" is required/],
  ["a list of servers", file([]), /"mcpServers" must be a plain object/],
  ["an unset variable", file({ a: { command: "${UNSET}" } }), /"a" needs the variable UNSET/],
  ["a misspelt key", file({ a: { command: "x", Args: [] } }), /"a".*Did you mean "args"/],
  ["an unknown type", file({ a: { type: "ws", url: "http://localhost" } }), /"a".*"type"/],
  ["a non-breaking space", SAMPLE.replace("Bearer ", "Bearer\xa0"), /"headers.Authorization".*non-breaking space/],
  ["over 1 MiB", SAMPLE + " ".repeat(2 ** 20), /limit of 1 MiB/],
])("a file with %s is refused, by name and cause", (_, content, cause) => {
  for (const expected of [ConfigError, /^\.mcp\.json/, cause]) expect(() => parse(content)).toThrow(expected);
  expect(() => parse(content)).not.toThrow(/hush/);
});
