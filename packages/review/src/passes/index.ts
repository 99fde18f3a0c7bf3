import { misuse, suggest } from "@jig/core/internal";
import { PASS_NAMES, REVIEWED_TOOLS } from "@jig/workflow/internal";
import { arch } from "./arch.ts";
import { compliance } from "./compliance.ts";
import { craft } from "./craft.ts";
import { frameCritique } from "./frame-critique.ts";
import type { Pass } from "./pass.ts";
import { reconciliation } from "./reconciliation.ts";
import { security } from "./security.ts";
import { passOf } from "./tool-passes.ts";

export const PASSES: readonly Pass[] = [
  compliance,
  craft,
  ...REVIEWED_TOOLS.map(passOf),
  arch,
  security,
  reconciliation,
  frameCritique,
];

export function findPass(name: string): Pass | undefined {
  return PASSES.find((pass) => pass.name === name || pass.aliases?.includes(name));
}

/** A pass that a reviewer can be asked to do. */
export function requirePass(name: string): Pass {
  const pass = findPass(name);
  if (pass) return pass;
  const ours = PASSES.map((known) => known.name);
  if (!PASS_NAMES.includes(name)) throw unknownPass(name, ours);
  const advice = `Record its verdict with \`review record-review --pass ${name} --reviewer NAME --summary-file FILE\`.`;
  throw misuse(`no reviewer of jig's does the ${name} pass`, advice);
}

/** Any pass that the gate knows, those that have no rubric here included. */
export function recordablePass(name: string): Pass {
  const pass = findPass(name) ?? (PASS_NAMES.includes(name) ? { name, question: "" } : undefined);
  if (pass) return pass;
  throw unknownPass(name, PASS_NAMES);
}

function unknownPass(name: string, known: readonly string[]): Error {
  return misuse(`unknown pass "${name}"`, suggest(name, known));
}
