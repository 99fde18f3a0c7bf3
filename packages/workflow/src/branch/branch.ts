import { isError, type Change } from "@jig/core/internal";
import { Kept } from "./kept.ts";
import { Marker, type BranchFinding, type Marked, type Unmarked } from "./marks.ts";
import { gateTools, runTools, type ToolOptions, type ToolRun } from "./run-tools.ts";
import { readTerms, type Terms } from "./terms.ts";
import { applyWaivers, readBranchWaivers, type FoundWaiver } from "./waivers.ts";

/** A change, with the terms and the waivers by which it is judged. `jig gate` and a slice's gate share it. */
export class Branch {
  readonly change: Change;
  readonly terms: Terms;
  readonly marker: Marker;
  readonly waivers: FoundWaiver[];

  private constructor(change: Change, terms: Terms, marker: Marker, waivers: FoundWaiver[]) {
    this.change = change;
    this.terms = terms;
    this.marker = marker;
    this.waivers = waivers;
  }

  static async open(change: Change): Promise<Branch> {
    const marker = new Marker(change);
    const [terms, waivers] = await Promise.all([readTerms(change), readBranchWaivers(change, marker)]);
    return new Branch(change, terms, marker, waivers);
  }

  async runTools(
    options: Omit<ToolOptions, "mayUseOwnCommands"> = {},
    tools = gateTools(this.terms),
  ): Promise<ToolRun[]> {
    const edits = applyWaivers(await this.marker.mark(this.#ownFindings()), this.waivers);
    const mayUseOwnCommands = !edits.some((finding) => finding.code === "COMMAND_EDITED" && isError(finding));
    return runTools(tools, this.change, this.terms, { ...options, mayUseOwnCommands });
  }

  /** All findings, with their ids, and with the waived ones as warnings. The errors are kept for `jig waive`. */
  async settle(
    runs: readonly ToolRun[],
    others: readonly Unmarked[] = [],
  ): Promise<{ findings: BranchFinding[]; errors: Marked[] }> {
    const found = runs.flatMap(({ tool, findings }) => findings.map((finding) => ({ ...finding, tool })));
    const marked = await this.marker.mark([...this.#ownFindings(), ...found, ...others]);
    const errors = marked.filter(({ finding }) => isError(finding));
    new Kept(this.change.checkout.root).keep("errors", "", errors);
    return { findings: applyWaivers(marked, this.waivers), errors };
  }

  /** The errors of the last run, where their code is still as it was. */
  async lastErrors(): Promise<Marked[]> {
    const kept = new Kept(this.change.checkout.root).recall<Marked[]>("errors", "") ?? [];
    const holding = await Promise.all(kept.map(({ pin }) => this.marker.holds(pin)));
    return kept.filter((_, index) => holding[index]);
  }

  #ownFindings(): Unmarked[] {
    return this.terms.findings.map((finding) => ({ ...finding, tool: "gate" }));
  }
}
