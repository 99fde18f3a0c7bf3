import { runCli } from "@jig/core/internal";
import { HELP } from "./cli/help.ts";
import { main } from "./cli/main.ts";

void runCli({ name: "checklint", help: () => HELP, run: main });
