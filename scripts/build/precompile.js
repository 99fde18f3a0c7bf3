import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { transform } from "esbuild";

/**
 * Turns a chunk into what scripts/launch.cjs runs: a function that takes CommonJS's arguments, and V8's bytecode for it.
 * Node's module loader and compiling would otherwise take most of a quick command's time.
 * @param {string} chunk
 */
export async function precompile(chunk) {
  const { code } = await transform(chunk, {
    format: "cjs",
    target: "node20.19",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "moduleUrl" },
    minifyWhitespace: true,
  });
  const source = `(function(module,require,moduleUrl){"use strict";${code}\n})`;
  // V8 compiles a function when it is first called, and takes bytecode only from a run with its usual flags.
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  return { source, bytecode: script.createCachedData() };
}
