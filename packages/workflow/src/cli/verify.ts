import { Checkout, parseArguments, present, type Output } from "@jig/core/internal";
import { findProject } from "../project/project.ts";
import { verifyChange } from "../verify/verify.ts";
import { verifyView } from "../verify/view.ts";
import { atMost } from "./shared.ts";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow verify", args, {
    base: { type: "string" },
    "run-checks": { type: "boolean" },
  });
  atMost(1, "verify", positionals);
  const [folder = "."] = positionals;
  const { root } = findProject(folder);
  const change = flags.base === undefined ? undefined : await new Checkout(root).change(flags.base);
  const { report } = await verifyChange(folder, change, flags["run-checks"]);
  return present(report, format, verifyView(report, root));
}
