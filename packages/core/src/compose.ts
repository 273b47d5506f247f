import type { Context, Operations, Plugin, Scope, Wrap } from "./plugin.ts";

type Step<In, Out> = (input: In, ctx: Context) => Promise<Out>;

/** What each operation does when no plugin answers it. */
export type Innermost = {
  [Name in keyof Operations]: Step<Parameters<Operations[Name]>[0], Awaited<ReturnType<Operations[Name]>>>;
};

/** A context whose operations pass through `plugins`, first to last, and end in `innermost`. */
export function compose(scope: Scope, plugins: readonly Plugin[], innermost: Innermost): Context {
  const patched = (ctx: Context, patch?: Partial<Context>): Context => (patch ? bind(ctx, patch) : ctx);

  const chain = <In, Out>(pick: (plugin: Plugin) => Wrap<In, Out> | undefined, last: Step<In, Out>): Step<In, Out> =>
    plugins.reduceRight<Step<In, Out>>((inner, plugin) => {
      const wrap = pick(plugin);
      if (!wrap) return inner;
      return (input, ctx) => wrap.call(plugin, input, (passed, patch) => inner(passed, patched(ctx, patch)), ctx);
    }, last);

  const run = chain((plugin) => plugin.run, innermost.run);
  const tools = chain((plugin) => plugin.tools, innermost.tools);
  const model = chain((plugin) => plugin.model, innermost.model);
  const tool = chain((plugin) => plugin.tool, innermost.tool);
  const append = chain((plugin) => plugin.append, innermost.append);

  function bind(base: Scope, changes?: Partial<Context>): Context {
    const ctx: Context = {
      ...base,
      ...changes,
      run: (input, patch) => run(input, patched(ctx, patch)),
      tools: (input, patch) => tools(input, patched(ctx, patch)),
      model: (input, patch) => model(input, patched(ctx, patch)),
      tool: (input, patch) => tool(input, patched(ctx, patch)),
      append: (input, patch) => append(input, patched(ctx, patch)),
    };
    return ctx;
  }

  return bind(scope);
}
