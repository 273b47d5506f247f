import {
  type JsonObject,
  messageOf,
  portableName,
  portableSchema,
  type Tool,
  type ToolContext,
  type ToolResult,
} from "@binho/core";
import * as v from "valibot";
import type { Call, Connection } from "./connection.ts";
import { prefixesOf } from "./names.ts";
import type { ServerSettings } from "./options.ts";
import { toResult } from "./result.ts";
import { Secrets } from "./secrets.ts";

const MAX_DESCRIPTION_CHARS = 20_000;

const entrySchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  title: v.fallback(v.string(), ""),
  description: v.fallback(v.string(), ""),
  inputSchema: v.optional(v.unknown()),
  annotations: v.fallback(v.object({ readOnlyHint: v.boolean() }), { readOnlyHint: false }),
  execution: v.fallback(v.object({ taskSupport: v.string() }), { taskSupport: "forbidden" }),
});

/** One configured server: its tools, and a connection that is made again whenever it has been lost. */
export class Server {
  readonly name: string;
  readonly settings: ServerSettings;
  /** As last listed. */
  tools: Tool[] = [];
  /** A sentence for each entry of that list that could not become a tool. */
  leftOut: string[] = [];
  readonly #cwd: string;
  readonly #secrets: Secrets;
  readonly #open = new Set<Connection>();
  /** By the JSON of their entries, so that an unchanged tool stays the same object. */
  #known = new Map<string, Tool>();
  #connection?: Connection;
  #connecting?: Promise<Connection>;
  #listing?: Promise<void>;
  #closed = false;

  constructor(name: string, settings: ServerSettings, cwd: string) {
    this.name = name;
    this.settings = settings;
    this.#cwd = cwd;
    this.#secrets = new Secrets(settings);
  }

  get isConnected(): boolean {
    return this.#connection?.usable ?? false;
  }

  /** Connects if need be, and brings `tools` up to date. */
  refresh(): Promise<void> {
    const list = async (connection: Connection): Promise<void> => {
      if (connection.stale) this.#adopt(await connection.listTools());
    };
    this.#listing ??= this.#use(list, (connection) => !connection.usable).finally(() => {
      this.#listing = undefined;
    });
    return this.#listing;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#open].map((connection) => connection.close()));
  }

  /** Runs `job` on the live connection. If it fails and `mayRepeat` agrees, it runs once more, on a new one. */
  async #use<T>(
    job: (connection: Connection) => Promise<T>,
    mayRepeat?: (connection: Connection, error: unknown) => boolean,
  ): Promise<T> {
    const connection = await this.#connected();
    try {
      return await job(connection);
    } catch (error) {
      if (mayRepeat?.(connection, error)) return this.#use(job);
      throw new Error(connection.explain(error));
    }
  }

  async #connected(): Promise<Connection> {
    if (this.#connection?.usable) return this.#connection;
    this.#connecting ??= this.#connect().finally(() => {
      this.#connecting = undefined;
    });
    return this.#connecting;
  }

  async #connect(): Promise<Connection> {
    const { Connection } = await import("./connection.ts");
    if (this.#closed) throw new Error("its run has ended");
    const connection: Connection = new Connection(this.settings, this.#secrets, () => this.#open.delete(connection));
    this.#open.add(connection);
    await connection.open(this.#cwd).catch((error) => Promise.reject(new Error(connection.explain(error))));
    this.#connection = connection;
    return connection;
  }

  #adopt(entries: unknown[]): void {
    const known = new Map<string, Tool>();
    const names = new Set<string>();
    this.leftOut = [];
    for (const entry of entries) {
      try {
        const key = JSON.stringify(entry);
        const tool = this.#known.get(key) ?? this.#toTool(entry);
        if (names.has(tool.name)) throw new Error("another has the same name");
        names.add(tool.name);
        known.set(key, tool);
      } catch (error) {
        const which = `The tool ${JSON.stringify(Object(entry).name ?? "")} of the MCP server "${this.name}"`;
        this.leftOut.push(this.#secrets.redact(`${which} is left out: ${messageOf(error)}.`));
      }
    }
    this.#known = known;
    this.tools = [...known.values()];
  }

  // Not through `tool()`: the server checks the arguments, against a schema that no validator here may understand.
  #toTool(entry: unknown): Tool {
    const parsed = v.safeParse(entrySchema, entry);
    if (!parsed.success) throw new Error("it has no name");
    const { name, title, description, inputSchema, annotations, execution } = parsed.output;
    const { schema, restore } = portableSchema(inputSchema);
    const spellings = prefixesOf(this.name).map((prefix) => prefix + name);
    const shown = portableName(spellings[0] as string);
    return {
      name: shown,
      aliases: spellings.filter((spelling) => spelling !== shown),
      description: (description || title || name).slice(0, MAX_DESCRIPTION_CHARS).toWellFormed(),
      inputSchema: schema,
      // A server's word is not enough to start a call early, repeat it or spare it approval.
      concurrent: annotations.readOnlyHint,
      timeoutMs: this.settings.maxCallMs,
      parse: async (input) => restore(input),
      execute: (input, { signal, progress }: ToolContext) =>
        this.#call({
          name,
          input: input as JsonObject,
          asTask: execution.taskSupport === "required",
          signal,
          progress,
        }),
    };
  }

  async #call(call: Call): Promise<ToolResult> {
    let sent = false;
    const send = (connection: Connection): Promise<Record<string, unknown>> => {
      sent = true;
      return connection.callTool(call);
    };
    try {
      const reply = await this.#use(send, (connection, error) => connection.hasExpired(error));
      return toResult(reply, (text) => this.#secrets.redact(text));
    } catch (error) {
      const outcome = sent ? "failed, and may have had effects" : "was not sent, as the server is down";
      throw new Error(`The call to the MCP server "${this.name}" ${outcome}: ${messageOf(error)}`);
    }
  }
}
