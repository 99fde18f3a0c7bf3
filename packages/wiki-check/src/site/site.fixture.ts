import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "@jig/testing";
import { onTestFinished } from "vitest";
import { loadOutline } from "../model/load.ts";
import { EDITIONS } from "./edition.ts";
import { renderSite } from "./render-site.ts";

export const SITE = "docs/wiki/site";

/** A site's files as text, by path, without writing them. */
export async function filesOf(wiki, edition: keyof typeof EDITIONS = "build") {
  const { files } = await renderSite(await loadOutline(wiki.place), EDITIONS[edition]);
  return Object.fromEntries([...files].map(([path, content]) => [path, content.toString()]));
}

export function articleOf(html: string) {
  return /<article[^]*<\/article>/.exec(html)![0];
}

/** Starts `wiki serve` on a free port, for as long as the test runs. */
export async function serve(wiki) {
  const args = [join(ROOT, "bin/wiki"), "serve", "--port", "0", "--json"];
  const child = spawn(process.execPath, args, { cwd: wiki.root });
  const ended = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const said = { stdout: "", stderr: "" };
  child.stderr.on("data", (text) => (said.stderr += text));
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => (said.stdout += text).endsWith("}\n") && resolve(undefined));
    void ended.then(() => reject(new Error(said.stderr)));
  });
  return { url: JSON.parse(said.stdout).url as string, said, child, ended };
}
