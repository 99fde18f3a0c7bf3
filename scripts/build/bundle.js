import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { ROOT } from "../paths.js";

/**
 * Importing a built-in module evaluates all of its lazy getters, which costs more than most of our commands do. So each
 * is replaced by a module that takes only the names that are used.
 * @type {import("esbuild").Plugin}
 */
const lazyBuiltins = {
  name: "lazy-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[a-z_0-9/]+$/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined;
      const namespace = kind === "require-call" ? "required" : "imported";
      return { path: path.replace(/^(node:)?/, "node:"), namespace, sideEffects: false };
    });
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
    bundler.onLoad({ filter: /./, namespace: "imported" }, ({ path }) => {
      /** @param {string} member */
      const take = (member) => `/* @__PURE__ */ (() => process.getBuiltinModule("${path}")${member})()`;
      const names = Object.keys(process.getBuiltinModule(path) ?? {}).filter((name) => /^[a-zA-Z]\w*$/.test(name));
      const exports = names.map((name) => `const $${name} = ${take(`.${name}`)}; export { $${name} as ${name} };`);
      return { contents: [`export default ${take("")};`, ...exports].join("\n") };
    });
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
    plugins: [lazyBuiltins],
    logLevel: "warning",
  });
  return outputFiles;
}
