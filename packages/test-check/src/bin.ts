import { runCli } from "@jig/core/internal";
import { main } from "./cli/main.ts";

void runCli({ name: "test-check", help: async () => (await import("./cli/help.ts")).HELP, run: main });
