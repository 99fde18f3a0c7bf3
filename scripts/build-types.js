// Writes the declarations of each package's library entry to dist/types/.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { ROOT } from "./paths.js";

const packages = join(ROOT, "packages");
const outDir = join(ROOT, "dist", "types");
const entries = readdirSync(packages)
  .map((name) => join(packages, name, "src", "index.ts"))
  .filter((entry) => existsSync(entry));

const { config } = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
const program = ts.createProgram(entries, {
  ...options,
  noEmit: false,
  noCheck: true,
  stripInternal: true,
  emitDeclarationOnly: true,
  rootDir: packages,
  outDir,
  paths: { "@jig/*/internal": [join(packages, "*", "src", "internal.ts")] },
});

/**
 * The workspace packages do not exist once jig is installed, so imports of them become paths.
 * @param {string} file @param {string} text
 */
function writePortable(file, text) {
  const up = relative(dirname(file), outDir).replaceAll("\\", "/");
  const portable = text
    .replace(/(from |import\()"@jig\/([\w-]+)\/internal"/g, `$1"${up}/$2/src/internal.js"`)
    .replace(/(from |import\()"(\.[^"]*)\.ts"/g, '$1"$2.js"');
  ts.sys.writeFile(file, portable);
}

rmSync(outDir, { recursive: true, force: true });
const { diagnostics } = program.emit(undefined, writePortable);
if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
