import assert from "node:assert/strict";
import { inspect } from "node:util";
import {
  after,
  type Content,
  type EmittedEvent,
  type ModelResponse,
  type Options,
  type Plugin,
  ProviderError,
  query,
  type RunResult,
} from "@binho/core";
import type { Backend } from "./harness.ts";

export const API_KEY = "sk-conformance-0123456789abcdef";
/** How long a check waits for what should be immediate. */
export const PATIENCE_MS = 10_000;

/** A provider before its backend, with everything that it emitted and answered. */
export class Trial {
  readonly backend: Backend;
  readonly events: EmittedEvent[] = [];
  /** The provider's own promises, which core may stop waiting for. */
  readonly answers: Promise<ModelResponse>[] = [];
  onEvent?: (event: EmittedEvent) => void;
  readonly #patienceMs: number;

  constructor(backend: Backend, patienceMs: number) {
    this.backend = backend;
    this.#patienceMs = patienceMs;
  }

  run(options: Partial<Options> = {}, prompt: Content = "Hello"): Promise<RunResult> {
    const { provider, model } = this.backend;
    const watched: Plugin = {
      name: provider.name,
      run: provider.run?.bind(provider),
      model: (request, next, ctx) => {
        assert(provider.model, "A provider must have a model() method.");
        const emit = (event: EmittedEvent): void => {
          this.events.push(structuredClone(event));
          ctx.emit(event);
          this.onEvent?.(event);
        };
        const answer = provider.model(request, next, { ...ctx, emit });
        this.answers.push(answer);
        return answer;
      },
    };
    return query({ prompt, options: { model, provider: watched, maxRetries: 0, ...options } }).result();
  }

  /** The provider's answer to one request. */
  async response(): Promise<ModelResponse> {
    await this.run({ maxTurns: 1 });
    return this.answers[0] as Promise<ModelResponse>;
  }

  /** What the provider throws for one request. */
  async failure(): Promise<ProviderError> {
    await this.run({ maxTurns: 1 }).catch(() => {});
    const outcome = await this.answers[0]?.catch((error: unknown) => error);
    assert(outcome instanceof ProviderError, `Expected a ProviderError, but got ${inspect(outcome)}`);
    assert(
      !inspect(outcome, { depth: 20, showHidden: true }).includes(API_KEY),
      "The error, or its cause, holds the key.",
    );
    return outcome;
  }

  deltas(type: "text_delta" | "thinking_delta"): string {
    return this.events.map((event) => (event.type === type ? event.delta : "")).join("");
  }

  /** The latest request's body as text. */
  sent(): string {
    const body = this.backend.requests().at(-1);
    return typeof body === "string" ? body : JSON.stringify(body);
  }

  /** Asserts that the latest request holds these texts, in this order. */
  assertSent(...texts: string[]): void {
    const body = this.sent();
    let position = 0;
    for (const text of texts) {
      position = body.indexOf(text, position);
      assert(position >= 0, `The request lacks "${text}", or has it out of order: ${body}`);
      position += text.length;
    }
  }

  /** Fails with `complaint` unless `work` settles soon. */
  soon<T>(work: Promise<T>, complaint: string): Promise<T> {
    return new Promise((resolve, reject) => {
      work
        .then(resolve, reject)
        .finally(after(this.#patienceMs, () => reject(new assert.AssertionError({ message: complaint }))));
    });
  }
}
