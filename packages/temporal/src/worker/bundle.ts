import { createRequire } from "node:module";
import type { WorkerOptions, WorkflowBundle } from "@temporalio/worker";

/** The workflow and core's loop as one script for Temporal's sandbox. No code of the user's agents is in it. */
export async function bundleWorkflow(
  options: Pick<WorkerOptions, "dataConverter" | "interceptors" | "bundlerOptions"> = {},
): Promise<WorkflowBundle> {
  const { dataConverter, interceptors, bundlerOptions } = options;
  const { bundleWorkflowCode, DefaultLogger } = await import("@temporalio/worker");
  return bundleWorkflowCode({
    ...bundlerOptions,
    workflowsPath: createRequire(import.meta.url).resolve("@binho/temporal/workflow"),
    workflowInterceptorModules: interceptors?.workflowModules,
    payloadConverterPath: dataConverter?.payloadConverterPath,
    failureConverterPath: dataConverter?.failureConverterPath,
    logger: new DefaultLogger("WARN"),
    // Core imports a library on first use, and the sandbox can load no second file.
    webpackConfigHook(config) {
      const inOneFile = { ...config, output: { ...config.output, asyncChunks: false } };
      return bundlerOptions?.webpackConfigHook?.(inOneFile) ?? inOneFile;
    },
  });
}
