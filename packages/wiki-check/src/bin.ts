import { runCli } from "@jig/core";
import { cli } from "./cli.ts";

void runCli(cli);
