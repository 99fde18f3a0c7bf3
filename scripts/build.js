// Bundles packages into dist/<package>/. Usage: node scripts/build.js [package…]
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOT } from "./paths.js";

/**
 * Importing a built-in module as ESM evaluates all of its lazy getters, which costs more than most of our commands do.
 * @type {import("esbuild").Plugin}
 */
const lazyBuiltins = {
  name: "lazy-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[a-z_0-9/]+$/ }, ({ path }) =>
      isBuiltin(path)
        ? { path: path.replace(/^(node:)?/, "node:"), namespace: "builtin", sideEffects: false }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/** @param {string} name */
async function buildPackage(name) {
  const folder = join(ROOT, "packages", name);
  const staging = join(ROOT, "dist", `.${name}-${process.pid}`);
  mkdirSync(staging, { recursive: true });
  try {
    // Each entry is bundled alone: sharing chunks with the library would load all of it when a command starts.
    for (const entry of ["bin", "index"]) {
      const source = join(folder, "src", `${entry}.ts`);
      if (existsSync(source)) await bundle(source, staging, entry);
    }
    await copyAssets(folder, join(staging, "assets"));
    rmSync(join(ROOT, "dist", name), { recursive: true, force: true });
    renameSync(staging, join(ROOT, "dist", name));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** @param {string} source @param {string} outdir @param {string} entry */
function bundle(source, outdir, entry) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: [source],
    outdir,
    chunkNames: `${entry}-chunks/[name]-[hash]`,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    minifySyntax: true,
    plugins: [lazyBuiltins],
    logLevel: "warning",
  });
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

const named = process.argv.slice(2);
const all = readdirSync(join(ROOT, "packages")).filter((name) =>
  existsSync(join(ROOT, "packages", name, "package.json")),
);
await Promise.all((named.length > 0 ? named : all).map(buildPackage));
