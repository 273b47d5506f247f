// The fake model, and as much of AgentBlit as its clients need. Each script has a URL of its own.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Script } from "../work.ts";
import { Model } from "./model.ts";

const models = new Map<string, Model>();

const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  const chunks: Buffer[] = [];
  request.on("data", (chunk: Buffer) => chunks.push(chunk));
  request.on("end", () => answer(request, Buffer.concat(chunks), response));
});

function answer({ method, url = "" }: IncomingMessage, body: Buffer, response: ServerResponse): unknown {
  const [, id = "", path] = /^\/(\d+)(.*)$/.exec(url) ?? [];
  const json = (value: object): unknown =>
    response.setHeader("content-type", "application/json").end(JSON.stringify(value));
  if (method === "PUT") return json(models.set(id, new Model(JSON.parse(body.toString()) as Script)));
  const model = models.get(id);
  if (!model) return response.writeHead(404).end();
  switch (path) {
    case "/chat/completions":
      return model.reply(body, response);
    case "/api/1.0/agent":
    case "/api/tools/list":
      return json({ id: "bench", model: "openai/bench", system_prompt: "You look things up.", tools: [] });
    case "/api/events/batch":
      model.tally.telemetryEvents += JSON.parse(body.toString()).events.length;
      return json({ ok: true });
    case "/tally":
      return json(model.tally);
    default:
      return response.writeHead(404).end();
  }
}

await once(server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }), "listening");
process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
process.on("disconnect", () => process.exit());
