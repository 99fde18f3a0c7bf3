import { runCli } from "@jig/core";
import { cli } from "./cli.ts";

await runCli(cli);
