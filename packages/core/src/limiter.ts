export type Limiter = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs at most `size` tasks at once, and the rest in the order given. */
export function limiter(size: number): Limiter {
  const waiting: (() => void)[] = [];
  let free = size;
  return async (task) => {
    if (free) free--;
    else await new Promise<void>((resume) => waiting.push(resume));
    try {
      return await task();
    } finally {
      const resume = waiting.shift();
      if (resume) resume();
      else free++;
    }
  };
}
