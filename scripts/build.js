// Bundles packages into dist/<package>/. Usage: node scripts/build.js [package…]
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./build/bundle.js";
import { precompile } from "./build/precompile.js";
import { ROOT } from "./paths.js";

/** @param {string} name */
async function buildPackage(name) {
  const folder = join(ROOT, "packages", name);
  const staging = join(ROOT, "dist", `.${name}-${process.pid}`);
  process.on("exit", () => rmSync(staging, { recursive: true, force: true }));
  mkdirSync(staging, { recursive: true });
  // The two are bundled apart: sharing chunks with the library would load all of it when a command starts.
  await buildLibrary(name, join(staging, "library"));
  await buildCommand(join(folder, "src", "bin.ts"), join(staging, "command"));
  await copyAssets(folder, join(staging, "assets"));
  rmSync(join(ROOT, "dist", name), { recursive: true, force: true });
  renameSync(staging, join(ROOT, "dist", name));
}

/** @param {string} name @param {string} destination */
async function buildLibrary(name, destination) {
  const entry = join(ROOT, "packages", name, "src", "index.ts");
  if (!existsSync(entry)) return;
  mkdirSync(destination);
  for (const { path, contents } of await bundle(entry, destination)) writeFileSync(path, contents);
  // TypeScript looks for the types beside the code. build-types.js writes the real ones.
  writeFileSync(join(destination, "index.d.ts"), `export * from "../../types/${name}/src/index.js";\n`);
}

/** @param {string} entry @param {string} destination */
async function buildCommand(entry, destination) {
  if (!existsSync(entry)) return;
  mkdirSync(destination);
  for (const { path, text } of await bundle(entry, destination)) {
    const { source, bytecode } = await precompile(text);
    writeFileSync(path, source);
    writeFileSync(`${path}.bytecode`, bytecode);
  }
}

/**
 * A package's assets/ folder ships as it is. Its build-assets.js, if any, adds what has to be made or taken from a dependency.
 * @param {string} folder @param {string} destination
 */
async function copyAssets(folder, destination) {
  if (existsSync(join(folder, "assets"))) cpSync(join(folder, "assets"), destination, { recursive: true });
  const script = join(folder, "build-assets.js");
  if (!existsSync(script)) return;
  mkdirSync(destination, { recursive: true });
  const { buildAssets } = await import(pathToFileURL(script).href);
  await buildAssets(destination);
}

// Node runs no exit handler when a signal ends it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

const named = process.argv.slice(2);
const all = readdirSync(join(ROOT, "packages")).filter((name) =>
  existsSync(join(ROOT, "packages", name, "package.json")),
);
await Promise.all((named.length > 0 ? named : all).map(buildPackage));
