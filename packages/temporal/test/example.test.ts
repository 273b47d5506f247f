import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { withTemporal } from "./harness.ts";

withTemporal("the example", (env) => {
  it("approves a refund, prints the result and exits", async ({ signal }) => {
    const example = fileURLToPath(new URL("../example/refund.js", import.meta.url));
    const options = { env: { ...process.env, TEMPORAL_ADDRESS: env.server.address }, signal, killSignal: "SIGKILL" };
    const { stdout } = await promisify(execFile)(process.execPath, [example], options);
    expect(stdout).toBe('Approving refund {"order":"A-17"}\nend_turn: Refunded order A-17.\n');
  });
});
