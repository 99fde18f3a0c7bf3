import { runCli } from "@jig/core";

await runCli({
  name: "review",
  help: async (args) => (await import("./cli/help.ts")).help(args),
  run: async (args) => (await import("./cli/main.ts")).main(args),
});
