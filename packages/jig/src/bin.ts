import { join } from "node:path";
import { installRoot, runCli } from "@jig/core/internal";
import { jig } from "./cli.ts";
import { OTHER_COMMANDS } from "./other-commands.ts";

const name = process.argv[2] ?? "";
if (Object.hasOwn(OTHER_COMMANDS, name)) {
  process.argv.splice(2, 1);
  process.getBuiltinModule("node:module").createRequire(import.meta.url)(join(installRoot(), "bin", name));
} else {
  void runCli(jig);
}
