// Rewrites core's copy of the tools' settings, config.schema.json, and each
// `<!-- generated: NAME -->` block in docs/ from tables/NAME.ts.
// With --check it writes nothing, and exits 1 if any of them is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TOOLS } from "../../packages/workflow/src/tools/catalog.ts";
import { ROOT } from "../paths.js";

const BLOCK = /<!-- generated: ([\w-]+) -->\n[^]*?<!-- end generated -->/g;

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

for (const name of readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"))) {
  let page = readFileSync(join(ROOT, "docs", name), "utf8");
  for (const [block, table] of page.matchAll(BLOCK)) {
    const { generate } = (await import(`./tables/${table}.ts`)) as { generate: () => string };
    page = page.replace(block, () => `<!-- generated: ${table} -->\n${generate()}\n<!-- end generated -->`);
  }
  update(`docs/${name}`, page);
}
