import { runCli } from "@jig/core/internal";

void runCli({
  name: "review",
  help: async (args) => (await import("./cli/help.ts")).help(args),
  run: async (args) => (await import("./cli/main.ts")).main(args),
});
