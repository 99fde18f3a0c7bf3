// Changesets versions only workspaces. This copies their one version to the root package and the plugin manifest.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "packages", "core", "package.json"), "utf8"));

for (const file of ["package.json", ".claude-plugin/plugin.json"]) {
  const path = join(ROOT, file);
  writeFileSync(path, readFileSync(path, "utf8").replace(/"version": "[^"]*"/, `"version": "${version}"`));
}
