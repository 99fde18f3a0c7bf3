import { runCli } from "@jig/core/internal";
import { run } from "./cli/commands.ts";
import { HELP } from "./cli/help.ts";
import { TOOL } from "./report.ts";

void runCli({ name: TOOL, help: () => HELP, run });
