import { runCli } from "@jig/core/internal";
import { dispatch } from "./cli/dispatch.ts";

void runCli({ name: "workflow", help: async (args) => (await import("./cli/help.ts")).helpFor(args), run: dispatch });
