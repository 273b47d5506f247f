import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { Client, Connection } from "@temporalio/client";

const cli = process.env.BINHO_TEMPORAL_CLI || "temporal";

/** With the variable set, a CLI that does not start is a failure and not a reason to skip. */
export const hasTemporal = !!process.env.BINHO_TEMPORAL_CLI || !spawnSync(cli, ["--version"]).error;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts Temporal's development server on loopback, with its state in memory. */
export async function startServer() {
  const port = await freePort();
  const args = ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", `${port}`, "--log-level", "never"];
  const child = spawn(cli, args, { stdio: "ignore" });
  await once(child, "spawn");
  const address = `127.0.0.1:${port}`;
  for (;;) {
    if (child.exitCode !== null) throw new Error(`Temporal's server exited with code ${child.exitCode}.`);
    const connection = await Connection.connect({ address, connectTimeout: 1000 }).catch(() => undefined);
    const isUp = await connection?.workflowService.describeNamespace({ namespace: "default" }).catch(() => false);
    if (isUp) {
      const stop = async () => {
        await connection.close();
        child.kill("SIGKILL");
      };
      return { address, pid: child.pid, client: new Client({ connection }), stop };
    }
    await connection?.close();
    await pause(100);
  }
}
