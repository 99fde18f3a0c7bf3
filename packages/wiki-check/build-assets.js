import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The style sheet and scripts of a built site. @param {string} destination */
export async function buildAssets(destination) {
  await build({
    absWorkingDir: fileURLToPath(new URL("src/site", import.meta.url)),
    entryPoints: ["styles/wiki.css", "browser/wiki.ts", "browser/reload.ts"],
    entryNames: "[name]",
    outdir: destination,
    bundle: true,
    // A page opened from a file may not load modules.
    format: "iife",
    minify: true,
    // A site is built inside the project, where its ESLint would judge this bundle as the project's own code.
    banner: { js: "/* eslint-disable -- built by jig */" },
    loader: { ".svg": "dataurl" },
    target: ["chrome123", "firefox125", "safari17.5"],
    logLevel: "warning",
  });
  const mermaid = import.meta.resolve("@mermaid-js/tiny/dist/mermaid.tiny.js");
  copyFileSync(new URL(mermaid), join(destination, "mermaid.js"));
  copyFileSync(new URL("../LICENSE", mermaid), join(destination, "mermaid.LICENSE.txt"));
}
