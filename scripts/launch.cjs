// Starts a command from the chunks that build/precompile.js made. It is CommonJS, since that starts sooner.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

/** @param {string} command @param {string} packageName */
exports.launch = (command, packageName) => {
  const folder = join(__dirname, "..", "dist", packageName, "command");
  const entry = join(folder, "bin.js");
  const start = () => void chunkLoader(folder, pathToFileURL(entry).href)("bin.js");
  const isBuilt = existsSync(entry);
  try {
    if (isBuilt) return start();
    import("./recover.js").then(({ buildAndStart }) => buildAndStart(command, entry, start));
  } catch (error) {
    import("./recover.js").then(({ giveUp }) => giveUp(command, error));
  }
};

/** @param {string} folder @param {string} url */
function chunkLoader(folder, url) {
  /** @type {Map<string, { exports: unknown }>} */
  const loaded = new Map();
  /** @param {string} name */
  return function load(name) {
    if (!name.endsWith(".js")) return require(name);
    const filename = join(folder, name);
    let chunk = loaded.get(filename);
    if (chunk === undefined) {
      loaded.set(filename, (chunk = { exports: {} }));
      // V8 turns down bytecode from another version of itself, and compiles the source as usual.
      const cachedData = readFileSync(`${filename}.bytecode`);
      new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(chunk, load, url);
    }
    return chunk.exports;
  };
}
