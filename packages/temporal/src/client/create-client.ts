import { randomUUID } from "node:crypto";
import {
  BinhoError,
  ConfigError,
  type Content,
  checkOptions,
  messageOf,
  optionEntries,
  type ResultEvent,
} from "@binho/core";
import { checkPrompt } from "@binho/core/host";
import type { Client } from "@temporalio/client";
import * as v from "valibot";
import { DurabilityError, fromWire } from "../wire/errors.ts";
import {
  type Approval,
  DEFAULT_TASK_QUEUE,
  type DurableEvent,
  type Ending,
  PAGE_BYTES,
  type Start,
  type Updates,
  WORKFLOW,
} from "../wire/protocol.ts";
import { follow } from "./follow.ts";
import { read } from "./read.ts";

export interface ClientOptions {
  /** Default `localhost:7233`. For TLS, an API key or a data converter, give `client`. */
  address?: string;
  namespace?: string;
  client?: Client;
  /** Default `binho`. */
  taskQueue?: string;
}

export interface StartInput extends Omit<Start, "agent"> {
  /** The workflow id. Random by default. One that has been used is refused, so a repeated start runs nothing twice. */
  id?: string;
}

/** Iterating gives every event from the run's start. Leaving the loop early leaves the run going. */
export interface DurableRun<Output = unknown> extends AsyncIterable<DurableEvent<Output>> {
  id: string;
  /** The `result` event, or the run's typed error. */
  result(): Promise<ResultEvent<Output>>;
  /** Adds a user message at the next turn. Rejects once the run can take no more. */
  send(message: Content): Promise<void>;
  pendingApprovals(): Promise<Approval[]>;
  /** Takes the `id` of an `approval_request`. Rejects unless that approval is pending. */
  approve(id: string): Promise<void>;
  deny(id: string): Promise<void>;
  /** Aborts the run, which then ends as `aborted`. */
  cancel(): Promise<void>;
}

export interface AgentClient {
  start<Output = unknown>(agent: string, input: StartInput): Promise<DurableRun<Output>>;
  /** A run that any process started. */
  attach<Output = unknown>(id: string): DurableRun<Output>;
  /** Closes the connection, unless `client` was given. Runs go on. */
  close(): Promise<void>;
}

const name = v.pipe(v.string(), v.nonEmpty("a non-empty string"));
const optionsSchema = v.strictObject({
  address: v.optional(name),
  namespace: v.optional(name),
  client: v.optional(v.custom<Client>((value) => "workflow" in Object(value), "a Client from @temporalio/client")),
  taskQueue: v.optional(name, DEFAULT_TASK_QUEUE),
});
const { messages, maxTurns, systemPromptAppend, thinkingBudget, maxTokens } = optionEntries;
const startSchema = v.strictObject({
  id: v.optional(name),
  prompt: v.optional(v.unknown()),
  messages,
  // Infinity has no JSON form.
  maxTurns: v.optional(v.pipe(v.unwrap(maxTurns), v.toMaxValue(Number.MAX_SAFE_INTEGER))),
  systemPromptAppend,
  thinkingBudget,
  maxTokens,
});

export async function createClient(options: ClientOptions = {}): Promise<AgentClient> {
  const { address, namespace, taskQueue, client: given } = checkOptions(optionsSchema, options, "createClient()");
  if (given && (address ?? namespace)) {
    throw new ConfigError('createClient(): "client" has its own address and namespace, so leave those out.');
  }
  const { Client, Connection } = await import("@temporalio/client");
  const client = given ?? new Client({ connection: await Connection.connect({ address }), namespace });
  return {
    async start(agent, input) {
      const { id = randomUUID(), ...rest } = checkOptions(startSchema, input, "start()");
      if (input.prompt !== undefined) checkPrompt(input.prompt);
      const args = [fitting({ agent, ...rest }, "The prompt with its messages")];
      const start = { workflowId: id, taskQueue, args, workflowIdReusePolicy: "REJECT_DUPLICATE" } as const;
      await client.workflow.start(WORKFLOW, start).catch(explain(id));
      return attach(client, id);
    },
    attach: (id) => attach(client, id),
    close: async () => (given ? undefined : client.connection.close()),
  };
}

function attach<Output>(client: Client, id: string): DurableRun<Output> {
  const handle = client.workflow.getHandle(id);

  async function update<Name extends keyof Updates>(name: Name, ...args: Parameters<Updates[Name]>): Promise<void> {
    const refusal = await handle
      .executeUpdate<string | undefined, [unknown]>(name, { args: args as [unknown] })
      .catch(explain(id));
    if (refusal) throw new BinhoError(refusal);
  }

  async function result(): Promise<ResultEvent<Output>> {
    const { WorkflowFailedError } = await import("@temporalio/client");
    const failure = await handle.result().then(
      () => undefined,
      (error: unknown) => (error instanceof WorkflowFailedError ? error : explain(id)(error)),
    );
    const [ending] = await read<Ending>(handle, { of: "ending" });
    if (!ending)
      throw new DurabilityError(`Temporal ended the run: ${messageOf(failure?.cause ?? failure)}`, { cause: failure });
    if ("error" in ending)
      throw Object.defineProperty(fromWire(ending.error), "result", { value: ending.result, enumerable: false });
    return { type: "result", agentId: ending.agentId, ...ending.result } as ResultEvent<Output>;
  }

  return {
    id,
    result,
    async *[Symbol.asyncIterator]() {
      try {
        yield* follow(client, id) as AsyncGenerator<DurableEvent<Output>>;
      } catch (error) {
        explain(id)(error);
      }
      yield await result();
    },
    async send(message) {
      checkPrompt(message);
      await update("send", fitting(message, "The message"));
    },
    pendingApprovals: () => read<Approval>(handle, { of: "approvals" }).catch(explain(id)),
    approve: (approval) => update("decide", approval, true),
    deny: (approval) => update("decide", approval, false),
    async cancel() {
      // Cancelling a run that has ended does nothing, as aborting a query would.
      await handle
        .cancel()
        .catch(() => handle.describe().then(({ status }) => status.name === "RUNNING" && handle.cancel()))
        .catch(explain(id));
    },
  };
}

function fitting<T>(value: T, what: string): T {
  if (Buffer.byteLength(JSON.stringify(value)) <= PAGE_BYTES) return value;
  throw new ConfigError(
    `${what} is over the limit of ${PAGE_BYTES / 1e6} MB. Give images by URL, or let a tool fetch them.`,
  );
}

function explain(id: string): (error: unknown) => never {
  const messages: Record<string, string> = {
    WorkflowNotFoundError: `The run "${id}" has ended, or there is none with that id.`,
    WorkflowExecutionAlreadyStartedError: `There is already a run "${id}". Attach to it, or use another id.`,
  };
  return (cause) => {
    const message = cause instanceof Error && messages[cause.name];
    throw message ? new BinhoError(message, { cause }) : cause;
  };
}
