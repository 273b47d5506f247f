import { setTimeout as pause } from "node:timers/promises";
import type { WorkflowHandle } from "@temporalio/client";
import { allPages, fromLines } from "../wire/codec.ts";
import type { Topic } from "../wire/protocol.ts";

/** The gRPC codes for a query that no worker answered: deadline exceeded, busy, no poller, and unavailable. */
const TRY_AGAIN = [4, 8, 9, 14];

/** Reads from the workflow by query, which leaves nothing in its history. Waits for a worker if none is up. */
export async function read<T>(handle: WorkflowHandle, topic: Topic): Promise<T[]> {
  const page = async (offset: number): Promise<Uint8Array> => {
    for (;;) {
      try {
        return await handle.query<Uint8Array, [Topic, number]>("read", topic, offset);
      } catch (error) {
        if (!TRY_AGAIN.includes((error as { cause?: { code: number } }).cause?.code ?? 0)) throw error;
        await pause(500);
      }
    }
  };
  return fromLines(await allPages(page));
}
