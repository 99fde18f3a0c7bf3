import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { ROOT } from "../paths.js";

/**
 * A CommonJS dependency requires built-in modules, and an ES module has no `require` to give it.
 * @type {import("esbuild").Plugin}
 */
const requiredBuiltins = {
  name: "required-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[a-z_0-9/]+$/ }, ({ path, kind }) =>
      kind === "require-call" && isBuiltin(path) ? { path, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
  },
};

/**
 * An entry with all its dependencies, as ES modules in memory. What it imports lazily is in chunks of its own.
 * @param {string} source @param {string} outdir
 */
export async function bundle(source, outdir) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [source],
    outdir,
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    minifySyntax: true,
    plugins: [requiredBuiltins],
    logLevel: "warning",
  });
  return outputFiles;
}
