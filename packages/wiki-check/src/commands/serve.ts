import { isatty } from "node:tty";
import { misuse, present, print, type Format, type Output } from "@jig/core/internal";
import { Stoppage } from "../model/stoppage.ts";
import { createWikiReport, stoppageFinding } from "../report.ts";
import { openBrowser } from "../site/serve/open-browser.ts";
import { serveSite } from "../site/serve/serve-site.ts";
import { built } from "./building.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { stopped, wikiLines } from "./outcome.ts";

const FLAGS = { port: { type: "string" }, "no-open": { type: "boolean" } } as const;

export const command: WikiCommand = {
  help: `It builds as \`wiki build\` does, answers on 127.0.0.1 only, and reloads open pages after each change.
While the wiki does not build, the browser shows why.

  --port PORT  default 8787; 0 takes a free one
  --no-open    do not open a browser (none is opened unless the output is a terminal)

Examples:
  wiki serve
  wiki serve --port 9000 --no-open`,
  async run(args) {
    const { flags, format, place } = parseCommand("serve", args, FLAGS, 0);
    const { port = "8787" } = flags;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw misuse(`--port needs a number from 0 to 65535, not "${port}"`, "For example: --port 9000.");
    }
    const { url, site } = await serveSite(place, Number(port), (line) => print("stderr", wikiLines([line])));
    if (!flags["no-open"] && isatty(1)) openBrowser(url);
    return site instanceof Stoppage ? waiting(format, site, url, place.root) : built(format, site, url);
  },
};

/** What is said where the first build stopped. The server runs on. */
function waiting(format: Format, stoppage: Stoppage, url: string, root: string): Output {
  const serving = wikiLines([`serving ${url} until Ctrl-C; the site appears once it builds`]);
  if (format === "text") return { ...stopped(format, stoppage), stdout: serving };
  const report = { ...createWikiReport({ findings: [stoppageFinding(stoppage)] }), url };
  return present(report, format, { root });
}
