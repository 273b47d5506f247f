const MARKS_A_SECRET = /key|token|secret|passw(or)?d|passphrase|credential/i;
// Holds the name of a setting, and git refuses to start when one of the series is missing.
const GIT_SETTING = /^GIT_CONFIG_KEY_\d+$/;

/** What a child process may inherit: every variable whose name does not mark a secret. */
export function withoutSecrets(env: Record<string, string | undefined>): Record<string, string> {
  const isSafe = (entry: [string, string | undefined]): entry is [string, string] =>
    entry[1] !== undefined && (!MARKS_A_SECRET.test(entry[0]) || GIT_SETTING.test(entry[0]));
  return Object.fromEntries(Object.entries(env).filter(isSafe));
}
