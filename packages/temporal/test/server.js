import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { Client, Connection } from "@temporalio/client";

export const cli = process.env.BINHO_TEMPORAL_CLI || "temporal";

/** With the variable set, a CLI that does not start is a failure and not a reason to skip. */
export const hasTemporal = !!process.env.BINHO_TEMPORAL_CLI || !spawnSync(cli, ["--version"]).error;

// Tests fetch whole histories.
const channelArgs = { "grpc.max_receive_message_length": 64 * 2 ** 20 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts Temporal's development server on loopback, with its state in memory. */
export async function startServer(triesLeft = 3) {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const args = ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", `${port}`, "--log-level", "never"];
  // Its one shard would dispatch 20 times a second, which alone makes a turn take 200 ms.
  args.push("--dynamic-config-value", "history.transferProcessorMaxPollRPS=10000");
  // Otherwise it asks its makers for the latest version.
  const env = { ...process.env, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
  const child = spawn(cli, args, { stdio: "ignore", env });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  while (child.exitCode === null) {
    const connection = await Connection.connect({ address, connectTimeout: 1000, channelArgs }).catch(() => undefined);
    if (await connection?.workflowService.describeNamespace({ namespace: "default" }).catch(() => false)) {
      const stop = async () => {
        kill();
        await Promise.all([exited, connection.close()]);
      };
      return { address, pid: child.pid, client: new Client({ connection }), stop };
    }
    await connection?.close();
    await pause(100);
  }
  // Another process may have taken the port in the meantime.
  if (triesLeft > 1) return startServer(triesLeft - 1);
  throw new Error(`Temporal's server exited with code ${child.exitCode}.`);
}
