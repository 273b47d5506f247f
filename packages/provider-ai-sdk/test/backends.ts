import { text } from "node:stream/consumers";
import { serve } from "../../testing/src/serve.ts";

/** A server that plays conformance replies in one vendor's format, and keeps the requests. */
export async function backend(dialect, replies) {
  const requests = [];
  let closed = Promise.resolve();
  const server = await serve(async (request, response) => {
    closed = new Promise((resolve) => response.once("close", resolve));
    const body = JSON.parse(await text(request));
    const reply = replies[requests.push(body) - 1];
    const flaw = dialect.flaw(body);
    const failure = flaw ? { status: 400, message: flaw } : reply.failure;
    if (failure) {
      const { status, message, code, retryAfterMs, headers } = failure;
      response.writeHead(status, { ...(retryAfterMs && { "retry-after": retryAfterMs / 1000 }), ...headers });
      return response.end(JSON.stringify({ type: "error", error: { type: "error", code, message } }));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of dialect.events({
      text: [],
      toolCalls: [],
      usage: { inputTokens: 10, outputTokens: 5 },
      ...reply,
    })) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    if (reply.end !== "stall") response.end();
  });
  return { ...server, requests: () => requests, idle: () => closed };
}

const pieces = (text) => text.match(/.{1,5}/gs) ?? [];

export const messagesApi = {
  flaw({ messages }) {
    const blocks = messages.flatMap(({ content }) => content);
    if (blocks.some((block) => block.type === "text" && !block.text.trim())) return "text blocks must not be empty";
    const ids = (type, field) =>
      blocks
        .filter((block) => block.type === type)
        .map((block) => block[field])
        .join();
    if (ids("tool_use", "id") !== ids("tool_result", "tool_use_id")) return "each tool_use needs its tool_result";
  },

  *events({ thinking, redacted, text, toolCalls, end, finishReason, usage }) {
    const { inputTokens, outputTokens, cachedTokens = 0 } = usage;
    const written = cachedTokens && 40;
    const counted = {
      input_tokens: inputTokens - cachedTokens - written,
      cache_read_input_tokens: cachedTokens,
      cache_creation_input_tokens: written,
    };
    yield {
      type: "message_start",
      message: { id: "msg_1", model: "claude", role: "assistant", content: [], usage: counted },
    };
    const blocks = [
      thinking && [
        { type: "thinking", thinking: "" },
        [
          { type: "thinking_delta", thinking: thinking.text },
          { type: "signature_delta", signature: thinking.signature },
        ],
      ],
      text.length && [{ type: "text", text: "" }, text.map((text) => ({ type: "text_delta", text }))],
      redacted && [{ type: "redacted_thinking", data: redacted }, []],
      ...toolCalls.map(({ id, name, arguments: json }) => [
        { type: "tool_use", id, name, input: {} },
        pieces(json).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ]),
    ].filter(Boolean);
    for (const [index, [content_block, deltas]] of blocks.entries()) {
      yield { type: "content_block_start", index, content_block };
      for (const delta of deltas) yield { type: "content_block_delta", index, delta };
      yield { type: "content_block_stop", index };
    }
    if (end === "error") yield { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
    if (end) return;
    const stop_reason =
      { length: "max_tokens", content_filter: "refusal" }[finishReason] ?? (toolCalls.length ? "tool_use" : "end_turn");
    yield { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: outputTokens } };
    yield { type: "message_stop" };
  },
};

export const responsesApi = {
  flaw: ({ input }) => input.some(({ type }) => type === "item_reference") && "Item not found: it has expired",

  *events({ thinking, text, toolCalls, end, finishReason, usage }) {
    yield { type: "response.created", response: { id: "resp_1", created_at: 1, model: "gpt-5" } };
    let output_index = -1;
    function* item(start, deltas, final) {
      output_index++;
      yield { type: "response.output_item.added", output_index, item: start };
      for (const delta of deltas) yield { output_index, item_id: start.id, ...delta };
      if (final) yield { type: "response.output_item.done", output_index, item: { ...start, ...final } };
    }
    if (thinking) {
      const steps = ["part.added", "text.delta", "part.done"];
      const deltas = steps.map((step) => ({
        type: `response.reasoning_summary_${step}`,
        summary_index: 0,
        delta: thinking.text,
      }));
      yield* item({ type: "reasoning", id: "rs_1" }, deltas, { encrypted_content: thinking.signature });
    }
    if (text.length)
      yield* item(
        { type: "message", id: "msg_1" },
        text.map((delta) => ({ type: "response.output_text.delta", delta })),
        {},
      );
    for (const call of toolCalls) {
      const deltas = pieces(call.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta }));
      const isCutOff = finishReason === "length" && call === toolCalls.at(-1);
      const start = { type: "function_call", id: `fc_${call.id}`, call_id: call.id, name: call.name, arguments: "" };
      yield* item(start, deltas, !isCutOff && { arguments: call.arguments, status: "completed" });
    }
    if (end === "error")
      yield {
        type: "error",
        sequence_number: 9,
        error: { type: "server_error", code: "server_error", message: "Overloaded" },
      };
    if (end) return;
    const reason = { length: "max_output_tokens", content_filter: "content_filter" }[finishReason];
    const counted = {
      input_tokens: usage.inputTokens,
      output_tokens: usage.outputTokens,
      input_tokens_details: { cached_tokens: usage.cachedTokens },
    };
    yield {
      type: reason ? "response.incomplete" : "response.completed",
      response: { incomplete_details: reason && { reason }, usage: counted },
    };
  },
};
