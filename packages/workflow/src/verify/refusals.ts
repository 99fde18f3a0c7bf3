import { join } from "node:path";
import { isDirectory, isError, toUngraded, type Checkout, type Finding } from "@jig/core/internal";
import { specsFolder, type Project } from "../project/project.ts";
import { verifyChange, type Verified } from "./verify.ts";

/** What `workflow verify` would refuse in CI. */
export interface Refusals {
  /** The slices that have an error. Each one's `findings` are only those. */
  slices: Verified[];
  /** The errors that belong to none of those. */
  others: Finding[];
  /** Why it could not be told, in part or at all. */
  unknown: string[];
}

/** Asks `verify` about the branch's change, or, where there is no branch, about every slice. It runs no CHECK line. */
export async function findRefusals(project: Project, checkout: Checkout, base: string | undefined): Promise<Refusals> {
  if (!isDirectory(join(project.root, specsFolder(project)))) return { slices: [], others: [], unknown: [] };
  try {
    const change = await checkout.change(base);
    const asInCi =
      change?.base.source === "head" ? undefined : change && checkout.since({ ...change.base, source: "given" });
    const { report, slices } = await verifyChange(project.root, asInCi);
    const placed = new Set(slices.flatMap(({ findings }) => findings));
    return {
      slices: slices
        .map((one) => ({ ...one, findings: one.findings.filter(isError) }))
        .filter(({ findings }) => findings.length > 0),
      others: report.findings.filter((finding) => isError(finding) && !placed.has(finding)),
      unknown: report.ungraded.map(({ cause }) => cause),
    };
  } catch (error) {
    const { code, cause } = toUngraded(error);
    if (code === "INTERNAL") throw error;
    return { slices: [], others: [], unknown: [cause] };
  }
}
