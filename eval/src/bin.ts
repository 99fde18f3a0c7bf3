import { runCli } from "@jig/core/internal";
import { HELP, run } from "./cli.ts";

await runCli({ name: "eval", help: () => HELP, run });
