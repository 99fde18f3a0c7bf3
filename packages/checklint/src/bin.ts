import { runCli } from "@jig/core";
import { HELP } from "./cli/help.ts";
import { main } from "./cli/main.ts";

void runCli({ name: "checklint", help: () => HELP, run: main });
