import { DefaultLogger, Runtime } from "@temporalio/worker";

// Temporal logs each change of a worker's state, and each activity that fails as a test meant it to.
Runtime.install({
  logger: new DefaultLogger("ERROR"),
  telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } },
});
