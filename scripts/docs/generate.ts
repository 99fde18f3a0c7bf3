// Rewrites config.schema.json, and each `<!-- generated: NAME -->` block in docs/ from tables/NAME.ts.
// With --check it writes nothing, and exits 1 if any of them is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { settingsJsonSchema } from "../../packages/core/src/settings/schema.ts";
import { ROOT } from "../paths.js";

const BLOCK = /<!-- generated: ([\w-]+) -->\n[^]*?<!-- end generated -->/g;

function update(file: string, wanted: string): void {
  const path = join(ROOT, file);
  if (existsSync(path) && readFileSync(path, "utf8") === wanted) return;
  if (!process.argv.includes("--check")) return writeFileSync(path, wanted);
  console.error(`${file} is out of date. Run \`npm run docs\`.`);
  process.exitCode = 1;
}

update("config.schema.json", `${JSON.stringify({ title: ".jig/config.yaml", ...settingsJsonSchema() }, null, 2)}\n`);

for (const name of readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"))) {
  let page = readFileSync(join(ROOT, "docs", name), "utf8");
  for (const [block, table] of page.matchAll(BLOCK)) {
    const { generate } = (await import(`./tables/${table}.ts`)) as { generate: () => string };
    page = page.replace(block, () => `<!-- generated: ${table} -->\n${generate()}\n<!-- end generated -->`);
  }
  update(`docs/${name}`, page);
}
