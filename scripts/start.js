// `npm start` shows the pipeline on an example. `npm start -- DIR` runs `jig check` on DIR.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./paths.js";
import { build, install } from "./steps.js";

try {
  install();
  build();
  const args = process.argv.slice(2);
  if (args.length === 0) {
    const { demonstrate } = await import("./demo.js");
    demonstrate();
  } else {
    // npm moves to the package's folder, but DIR was typed in the user's.
    const cwd = process.env.INIT_CWD ?? process.cwd();
    const { status } = spawnSync(process.execPath, [join(ROOT, "bin", "jig"), "check", ...args], {
      cwd,
      stdio: "inherit",
    });
    process.exitCode = status ?? 2;
  }
} catch (error) {
  console.error(`jig: could not grade — ${error instanceof Error ? error.message : error}. See the output above.`);
  process.exitCode = 2;
}
