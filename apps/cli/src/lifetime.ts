export const EXIT = {
  answered: 0,
  failed: 1,
  badUsage: 2,
  cutShort: 3,
  hungUp: 129,
  interrupted: 130,
  outputClosed: 141,
  terminated: 143,
} as const;

const CLEAN_UP_MS = 10_000;

/** Turns signals and a closed stdout into one abort, so that commands and servers end before the process does. */
export class Lifetime {
  /** What Ctrl-C does. */
  interrupt = (): void => this.end(EXIT.interrupted);
  readonly #ending = new AbortController();
  readonly signal: AbortSignal = this.#ending.signal;
  #exitCode?: number;

  constructor() {
    process.on("SIGINT", () => this.interrupt());
    process.on("SIGTERM", () => this.end(EXIT.terminated));
    process.on("SIGHUP", () => this.end(EXIT.hungUp));
    process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const isClosed = code === "EPIPE" || code === "ECONNRESET";
      if (!isClosed && !this.signal.aborted) console.error(`binho: could not write to stdout: ${message}`);
      this.end(isClosed ? EXIT.outputClosed : EXIT.failed);
    });
    // The run is worth finishing without its progress.
    process.stderr.on("error", () => {});
  }

  end(exitCode: number): void {
    if (this.signal.aborted) return;
    this.#exitCode = exitCode;
    this.#ending.abort();
    setTimeout(() => process.exit(exitCode), CLEAN_UP_MS);
  }

  /** Exits once the output has left, with the code of whatever ended the process early, if anything did. */
  async exit(exitCode: number): Promise<never> {
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
    // A failed write is reported a moment after its callback.
    await new Promise(setImmediate);
    process.exit(this.#exitCode ?? exitCode);
  }
}
