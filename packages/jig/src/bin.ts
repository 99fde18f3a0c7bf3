import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installRoot, runCli } from "@jig/core";
import { jig } from "./cli.ts";
import { OTHER_COMMANDS } from "./other-commands.ts";

const name = process.argv[2] ?? "";
if (Object.hasOwn(OTHER_COMMANDS, name)) {
  process.argv.splice(2, 1);
  await import(pathToFileURL(join(installRoot(), "bin", name)).href);
} else {
  await runCli(jig);
}
