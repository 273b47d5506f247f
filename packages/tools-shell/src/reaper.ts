import { execa } from "execa";

// Waits for its input to close, then ends the process groups on the last line that it read and, where there is a /proc,
// whatever left those groups but still carries the mark in its environment. TERM comes first, and KILL after a second.
const SCRIPT = `
while read -r line; do groups=$line; done
for round in {0..25}; do
  alive=
  for target in $groups $(grep -lsF -e "$1" /proc/[0-9]*/environ); do
    target=\${target#/proc/}; target=\${target%/environ}
    kill -0 -- "$target" && alive="$alive $target"
  done
  [ "$alive" ] || break
  if ((round == 0)); then kill -TERM -- $alive; kill -CONT -- $alive; elif ((round >= 20)); then kill -KILL -- $alive; fi
  sleep 0.05
done
if [ -d "$2" ]; then rm -rf -- "$2"; fi
`;

export interface Reaper {
  /** Replaces the list of process groups to end. */
  watch(groups: Iterable<number>): void;
  /** Ends them, removes the folder, and resolves when that is done. */
  reap(): Promise<void>;
}

/** A process of its own, so that it does its work however this one ends, and no signal handler is needed here. */
export function startReaper(mark: string, folder = ""): Reaper {
  const reaper = execa("bash", ["--norc", "-c", SCRIPT, "binho-reaper", mark, folder], {
    cwd: "/",
    env: { PATH: process.env.PATH },
    extendEnv: false,
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    reject: false,
  });
  reaper.unref();
  return {
    watch: (groups) => void reaper.stdin.write(`${[...groups].map((group) => -group).join(" ")}\n`),
    async reap() {
      reaper.ref();
      reaper.stdin.end();
      await reaper;
    },
  };
}
