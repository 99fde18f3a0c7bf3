// npm runs this on `npm install`, on `npm pack`, and in its own clone when jig is installed from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";
import { build, buildTypes, install } from "./steps.js";

/**
 * To prepare a git dependency npm runs an inner install, which inherits `--global` and links the global package to the
 * temporary clone. The real files would then be unpacked through that link, and deleted with the clone.
 */
function repairGlobalLink() {
  const { npm_config_global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_ } = process.env;
  if (npm_config_global !== "true" || !_PACOTE_NO_PREPARE_ || !prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "jig");
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(link) !== realpathSync(ROOT))
    return;
  unlinkSync(link);
  mkdirSync(link);
}

install();
build();
buildTypes();
repairGlobalLink();
