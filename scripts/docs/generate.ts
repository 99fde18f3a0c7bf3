// Rewrites core's copy of the tools' settings, config.schema.json, and each
// `<!-- generated: NAME ARGUMENTS -->` block of the manual from tables/NAME.ts.
// With --check it writes nothing, and exits 1 if any of them is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TOOLS } from "../../packages/workflow/src/tools/catalog.ts";
import { ROOT } from "../paths.js";

const BLOCK = /<!-- generated: ([\w -]+) -->\n[^]*?<!-- end generated -->/g;

function update(file: string, wanted: string): void {
  const path = join(ROOT, file);
  if (existsSync(path) && readFileSync(path, "utf8") === wanted) return;
  if (!process.argv.includes("--check")) return writeFileSync(path, wanted);
  console.error(`${file} is out of date. Run \`npm run docs\`.`);
  process.exitCode = 1;
}

const sections = TOOLS.flatMap(({ settings }) => (settings ? [[settings.key, settings.schema] as const] : []));
const byKey = Object.fromEntries(sections.sort(([a], [b]) => (a < b ? -1 : 1)));
update("packages/core/src/settings/sections/tools.json", `${JSON.stringify(byKey, null, 2)}\n`);

// Imported late, since it reads the file that was just written.
const { settingsJsonSchema } = await import("../../packages/core/src/settings/schema.ts");
update("config.schema.json", `${JSON.stringify({ title: ".jig/config.yaml", ...settingsJsonSchema() }, null, 2)}\n`);

const pages = [...readdirSync(join(ROOT, "docs/reference")).map((name) => `docs/reference/${name}`), "eval/README.md"];
for (const file of pages) {
  let page = readFileSync(join(ROOT, file), "utf8");
  for (const [block, call = ""] of page.matchAll(BLOCK)) {
    const [table, ...args] = call.split(" ");
    const { generate } = (await import(`./tables/${table}.ts`)) as { generate: (...args: string[]) => string };
    page = page.replace(block, () => `<!-- generated: ${call} -->\n${generate(...args)}\n<!-- end generated -->`);
  }
  update(file, page);
}
