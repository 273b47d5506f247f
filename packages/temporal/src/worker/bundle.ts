import { fileURLToPath } from "node:url";
import type { WorkerOptions, WorkflowBundle } from "@temporalio/worker";

type Extras = Partial<Pick<WorkerOptions, "dataConverter" | "interceptors" | "bundlerOptions">>;

/** The workflow and core's loop as one script for Temporal's sandbox. No code of the user's agents is in it. */
export async function bundleWorkflow({
  dataConverter,
  interceptors,
  bundlerOptions,
}: Extras = {}): Promise<WorkflowBundle> {
  const { bundleWorkflowCode, DefaultLogger } = await import("@temporalio/worker");
  return bundleWorkflowCode({
    ...bundlerOptions,
    workflowsPath: fileURLToPath(new URL("../../dist/workflow/index.js", import.meta.url)),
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

/** Rejects unless this version of binho takes the same steps as a recorded history, given as Temporal's object or JSON. */
export async function replayHistory(history: unknown, extras: Extras = {}): Promise<void> {
  const { Worker } = await import("@temporalio/worker");
  await Worker.runReplayHistory(
    { dataConverter: extras.dataConverter, workflowBundle: await bundleWorkflow(extras) },
    history,
  );
}
