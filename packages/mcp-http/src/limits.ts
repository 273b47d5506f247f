/** For one message from a server, and for all the pages of its tool list together. */
export const MAX_REPLY_BYTES = 16 * 1024 * 1024;
export const TOO_LARGE = `its reply is over the limit of ${MAX_REPLY_BYTES / 1024 / 1024} MiB`;
