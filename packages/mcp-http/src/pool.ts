import type { ServerSettings } from "./options.ts";
import { Server } from "./server.ts";

interface Share {
  servers: Server[];
  runs: number;
  /** `close` was called while runs were using it. */
  closeWhenIdle: boolean;
}

/** The servers of one plugin. Runs in the same directory share them, and none is closed under a run. */
export class Pool {
  readonly #settings: Map<string, ServerSettings>;
  readonly #shares = new Map<string, Share>();
  readonly #closing = new Set<Promise<void>>();

  constructor(settings: Map<string, ServerSettings>) {
    this.#settings = settings;
  }

  async lend<T>(cwd: string, use: (servers: readonly Server[]) => Promise<T>): Promise<T> {
    const share = this.#shares.get(cwd) ?? {
      servers: [...this.#settings].map(([name, settings]) => new Server(name, settings, cwd)),
      runs: 0,
      closeWhenIdle: false,
    };
    this.#shares.set(cwd, share);
    share.runs++;
    try {
      return await use(share.servers);
    } finally {
      share.runs--;
      this.#closeIdle();
    }
  }

  async close(): Promise<void> {
    for (const share of this.#shares.values()) share.closeWhenIdle = true;
    this.#closeIdle();
    await Promise.all(this.#closing);
  }

  #closeIdle(): void {
    for (const [cwd, { servers, runs, closeWhenIdle }] of this.#shares) {
      if (runs || !closeWhenIdle) continue;
      this.#shares.delete(cwd);
      for (const server of servers) {
        const closing: Promise<void> = server.close().finally(() => this.#closing.delete(closing));
        this.#closing.add(closing);
      }
    }
  }
}
