import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import { RESULT, type Reply, type Script, WORD } from "../work.ts";
import { type ChatRequest, PromptCache } from "./prompt-cache.ts";

const PIECE = /.{1,20}/g;
/** A call's id holds the number of its turn, so that the server need not parse a long history to know its place. */
const CALL_ID = '"turn-';

/** What the server saw of one script. */
export class Tally {
  requests = 0;
  bytesSent = 0;
  /** From the arrival of the last request but one to that of the last. */
  gapMs = 0;
  /** These two count what each conversation's last request held. */
  toolsDeclared = 0;
  rightResults = 0;
  telemetryEvents = 0;
  /** In tokens at the full price: as the requests were marked, and with only the system prompt and tools cached. */
  cost = 0;
  prefixOnlyCost = 0;
}

/** Plays one script to any number of conversations. */
export class Model {
  readonly tally = new Tally();
  readonly #script: Script;
  readonly #caches = { cost: new PromptCache("as marked"), prefixOnlyCost: new PromptCache("prefix only") };
  #lastArrival = 0;

  constructor(script: Script) {
    this.#script = script;
  }

  async reply(body: Buffer, response: ServerResponse): Promise<void> {
    const arrival = performance.now();
    const at = body.lastIndexOf(CALL_ID) + CALL_ID.length;
    const turn = at < CALL_ID.length ? 0 : Number.parseInt(body.toString("latin1", at, at + 9), 10) + 1;
    const isLast = turn === this.#script.turns;
    this.#count(body, arrival, isLast);

    const reply = isLast ? this.#script.answer : this.#script.turn;
    const { overMs } = reply;
    const events = eventsOf(reply, turn);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (overMs) {
      for (const [index, event] of events.entries()) {
        await setTimeout(Math.max(0, arrival + (overMs * (index + 1)) / events.length - performance.now()));
        response.write(event);
      }
    } else response.write(events.join(""));
    response.end(endingOf(reply));
  }

  #count(body: Buffer, arrival: number, isLast: boolean): void {
    const { tally } = this;
    const { priced, result = RESULT } = this.#script;
    tally.requests++;
    tally.bytesSent += body.length;
    tally.gapMs = arrival - this.#lastArrival;
    this.#lastArrival = arrival;
    if (!isLast && !priced) return;
    const request: ChatRequest = JSON.parse(body.toString());
    if (priced) for (const key of ["cost", "prefixOnlyCost"] as const) tally[key] += this.#caches[key].price(request);
    if (!isLast) return;
    const results = request.messages.filter(({ role }) => role === "tool");
    tally.toolsDeclared += request.tools.length;
    tally.rightResults += results.filter(({ content }) => JSON.stringify(content).includes(result)).length;
  }
}

function eventsOf({ deltas = 0, calls = [] }: Reply, turn: number): string[] {
  const deltaEvent = (delta: object): string => event({ choices: [{ index: 0, delta, finish_reason: null }] });
  const callEvent = (call: object): string => deltaEvent({ tool_calls: [call] });
  return [
    ...Array<string>(deltas).fill(deltaEvent({ role: "assistant", content: WORD })),
    ...calls.flatMap(({ name, input }, index) => [
      callEvent({ index, id: `turn-${turn}-${index}`, type: "function", function: { name, arguments: "" } }),
      ...(JSON.stringify(input).match(PIECE) ?? []).map((piece) =>
        callEvent({ index, function: { arguments: piece } }),
      ),
    ]),
  ];
}

function endingOf({ calls }: Reply): string {
  const finish = event({ choices: [{ index: 0, delta: {}, finish_reason: calls ? "tool_calls" : "stop" }] });
  const usage = event({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } });
  return `${finish}${usage}data: [DONE]\n\n`;
}

function event(fields: object): string {
  const chunk = { id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: "bench", ...fields };
  return `data: ${JSON.stringify(chunk)}\n\n`;
}
