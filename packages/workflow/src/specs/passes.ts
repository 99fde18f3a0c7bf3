import { REVIEWED_TOOLS } from "../tools/catalog.ts";

export interface PassEntry {
  name: string;
  /** The key with which a slice asks for it. */
  flag?: string;
  /** No reviewer of ours does it, so its verdict is recorded. */
  isRecorded?: true;
}

export const FRAME_CRITIQUE = "frame-critique";
export const RECONCILIATION = "reconciliation";

/** The passes that the gate knows, in the order in which it lists them. */
export const PASSES: readonly PassEntry[] = [
  { name: FRAME_CRITIQUE, flag: "frame_review" },
  { name: "compliance" },
  { name: "craft" },
  { name: "arch", flag: "arch_review" },
  ...REVIEWED_TOOLS.map(({ name, pass }) => ({ name, flag: pass.flag })),
  { name: "design-review", flag: "design_review", isRecorded: true },
  { name: "owner-review", flag: "owner_review", isRecorded: true },
  { name: "security" },
  { name: "bug-review", isRecorded: true },
  { name: RECONCILIATION },
];

export const PASS_NAMES: readonly string[] = PASSES.map(({ name }) => name);

export const FLAGS: readonly string[] = PASSES.flatMap(({ flag }) => flag ?? []);
