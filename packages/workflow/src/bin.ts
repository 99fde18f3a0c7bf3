import { runCli } from "@jig/core";
import { dispatch } from "./cli/dispatch.ts";

await runCli({ name: "workflow", help: async (args) => (await import("./cli/help.ts")).helpFor(args), run: dispatch });
