import { readFileSync } from "node:fs";
import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { assetPath } from "@jig/core/internal";
import { OWN_FILES, type SiteFiles } from "../files.ts";
import { escapeHtml } from "../shared/escape.ts";
import { STATUS_PATH, type ServerStatus } from "../shared/server-status.ts";
import { mediaTypeOf } from "./media-types.ts";

/** The latest site that built. Requests are answered from it and never from the disk, so no path leads anywhere else. */
export interface Served extends ServerStatus {
  files: SiteFiles;
}

export interface Reply {
  status: number;
  body: string | Buffer;
  headers: OutgoingHttpHeaders;
}

const RELOAD_PATH = "/.wiki-build/reload.js";

/** Any other name may be a web site that has pointed its own at 127.0.0.1. The port is free to differ, for a tunnel. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const NOT_FOUND =
  '<p>The wiki has nothing at this address, and no other file of the project is served.</p><p><a href="/">Go to the front page</a></p>';

export function respond({ method, url = "", headers }: IncomingMessage, { files, build, problem }: Served): Reply {
  if (!LOOPBACK_HOST.test(headers.host ?? "")) return plain(403, "The wiki answers only at 127.0.0.1 and localhost.");
  if (method !== "GET" && method !== "HEAD") return plain(405, "The wiki can only be read.", { allow: "GET, HEAD" });
  // Another site may link here, but may not load our files: search.js holds the text of every page.
  if (headers["sec-fetch-site"] === "cross-site" && headers["sec-fetch-mode"] !== "navigate") {
    return plain(403, "Other sites may not load the wiki's files.");
  }
  const address = url.replace(/[?#].*/, "");
  const path = decode(address);
  if (path === undefined) return plain(400, "The address is malformed.");
  if (path === STATUS_PATH)
    return plain(200, JSON.stringify({ build, problem }), { "content-type": "application/json" });
  if (path === RELOAD_PATH) return file(200, path, readFileSync(assetPath("wiki-check", "reload.js")));

  const name = path.slice(1) + (path.endsWith("/") ? "index.html" : "");
  const reloading = (page: string): string =>
    page.replace("</head>", `<script src="${RELOAD_PATH}" data-build="${build}"></script></head>`);
  const content = files.get(name);
  if (typeof content === "string" && name.endsWith(".html")) return file(200, name, reloading(content));
  if (content !== undefined) return file(200, name, content);
  if (files.has(`${name}/index.html`)) return plain(302, "", { location: `${address}/` });
  if (files.size > 0) return file(404, "404.html", reloading(ownPage("Not found", NOT_FOUND)));
  if (name === OWN_FILES.styleSheet) return file(200, name, readFileSync(assetPath("wiki-check", "wiki.css")));
  const reason = `<p>${escapeHtml(problem ?? "The first build is under way.")}</p><p>This page reloads once the wiki builds.</p>`;
  return file(503, "503.html", reloading(ownPage("The wiki is not built", reason)));
}

function ownPage(title: string, html: string): string {
  return `<!doctype html><html><head><meta charset="utf-8"><title>${title}</title><link rel="stylesheet" href="/assets/wiki.css"></head>
<body><main><h1>${title}</h1>${html}</main></body></html>`;
}

function decode(address: string): string | undefined {
  try {
    return address.startsWith("/") ? decodeURIComponent(address) : undefined;
  } catch {
    return undefined;
  }
}

function file(status: number, name: string, body: string | Buffer): Reply {
  // A picture is the writer's own file, and may hold a script that would run were it opened by itself.
  const sandbox =
    name.startsWith("images/") && typeof body !== "string" ? { "content-security-policy": "sandbox" } : {};
  return plain(status, body, { "content-type": mediaTypeOf(name), ...sandbox });
}

function plain(status: number, body: string | Buffer, headers: OutgoingHttpHeaders = {}): Reply {
  return {
    status,
    body,
    headers: {
      "content-type": "text/plain; charset=utf-8",
      "content-length": Buffer.byteLength(body),
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
      ...headers,
    },
  };
}
