import { runCli } from "@jig/core/internal";
import { cli } from "./cli.ts";

void runCli(cli);
