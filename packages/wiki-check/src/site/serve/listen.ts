import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CannotGrade, errorCode, messageOf } from "@jig/core/internal";
import { respond, type Served } from "./respond.ts";

const LOOPBACK = "127.0.0.1";

/** Serves whatever `latest` gives at the time of each request. Port 0 means any free one. */
export async function listen(port: number, latest: () => Served): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    const { status, headers, body } = respond(request, latest());
    response.writeHead(status, headers).end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const reason = errorCode(error) === "EADDRINUSE" ? "is in use" : `cannot be used: ${messageOf(error)}`;
    throw new CannotGrade("PORT", `port ${port} ${reason}`, "Choose another with --port; --port 0 takes a free one.");
  }
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
