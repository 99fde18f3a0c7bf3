import { runCli } from "@jig/core";
import { HELP, run } from "./cli.ts";

await runCli({ name: "eval", help: () => HELP, run });
