// What a change did to the assertions of a test and its helpers.
import { groupBy } from "../group-by.ts";
import { STRENGTH } from "../reading/dialect.ts";
import type { Obstacle } from "../reading/reach.ts";
import type { Assertion, Unit } from "../reading/test-file.ts";

/** A test, or a helper, with the helpers that it uses. */
export type WithHelpers = [Unit, ...Unit[]];

export interface Comparison {
  /** Each old assertion that is still there, and its twin. */
  kept: Map<Assertion, Assertion>;
  lost: Assertion[];
  gained: Assertion[];
  /** Kept, but now caught or bypassed. */
  disarmed: Assertion[];
  /** Rows that its tables of cases no longer have. */
  lostRows: number;
}

export interface Weakening {
  how: string;
  old: Assertion;
  now?: Assertion;
}

/** A unit and the helpers that it names, at any depth. One in its own file hides any other of that name. */
export function withHelpers(unit: Unit, helpers: readonly Unit[]): WithHelpers {
  const used = new Set([unit]);
  for (const { tokens, file } of used) {
    const words = new Set(tokens);
    const named = helpers.filter(({ name }) => words.has(name));
    const isHidden = (helper: Unit): boolean =>
      helper.file !== file && named.some((other) => other.name === helper.name && other.file === file);
    for (const helper of named) if (!isHidden(helper)) used.add(helper);
  }
  return [...used] as WithHelpers;
}

/** `elsewhere` holds the assertions of the change's new tests, to which some may have moved. */
export function compareAssertions(
  before: WithHelpers,
  after: WithHelpers,
  elsewhere: readonly Assertion[] = [],
): Comparison {
  const [oldKey, newKey] = [keyMaker(after), keyMaker(before)];
  const gained = new Set(after.flatMap(({ assertions }) => assertions));
  const waiting = groupBy(gained, newKey);
  const rowsOf = ([unit]: WithHelpers): number => ("rows" in unit ? Number(unit.rows) : 0);
  const comparison: Comparison = {
    kept: new Map(),
    lost: [],
    gained: [],
    disarmed: [],
    lostRows: Math.max(0, rowsOf(before) - rowsOf(after)),
  };
  for (const old of before.flatMap(({ assertions }) => assertions)) {
    const twin =
      waiting.get(oldKey(old))?.shift() ?? elsewhere.find(({ tokens }) => String(tokens) === String(old.tokens));
    if (twin === undefined) comparison.lost.push(old);
    else {
      gained.delete(twin);
      comparison.kept.set(old, twin);
      if (hasMore(twin, old, "caught") || hasMore(twin, old, "bypassed")) comparison.disarmed.push(twin);
    }
  }
  return { ...comparison, gained: [...gained] };
}

/** Whether every assertion is there, and as sure to be reached as it was. */
export function keepsAll({ kept, lost, disarmed, lostRows }: Comparison): boolean {
  const isHarderToReach = [...kept].some(
    ([old, now]) => hasMore(now, old, "condition") || hasMore(now, old, "nesting"),
  );
  return lost.length + disarmed.length + lostRows === 0 && !isHarderToReach;
}

/** The first sign that the assertions can catch less. Another expected value is none. */
export function findWeakening({ kept, lost, gained, disarmed }: Comparison): Weakening | undefined {
  for (const [old, now] of kept) {
    if (disarmed.includes(now))
      return {
        how: hasMore(now, old, "caught") ? "swallows an assertion's failure" : "no longer reaches an assertion",
        old,
        now,
      };
    if (hasMore(now, old, "condition")) return { how: "puts an assertion under a condition", old, now };
  }
  const byStrength = (a: Assertion, b: Assertion): number => strengthOf(b) - strengthOf(a);
  const spare = gained.toSorted(byStrength);
  const merged = new Set(
    gained.filter((one) => strengthOf(one) === STRENGTH.exact).flatMap(({ literals }) => literals),
  );
  for (const old of lost.filter((one) => strengthOf(one) > STRENGTH.constant).sort(byStrength)) {
    const now = spare.shift();
    if (now === undefined && old.literals.length > 0 && old.literals.every((value) => merged.has(value))) continue;
    if (now === undefined) return { how: "drops an assertion", old };
    if (strengthOf(now) < strengthOf(old) || (now.tolerance ?? 0) > (old.tolerance ?? 1e-6))
      return { how: "loosens an assertion", old, now };
  }
  return undefined;
}

/** One that is caught or bypassed is worth nothing. */
export function strengthOf({ strength, obstacles }: Assertion): number {
  return obstacles.some(({ kind }) => kind === "caught" || kind === "bypassed") ? STRENGTH.constant : strength;
}

function hasMore(now: Assertion, old: Assertion, wanted: Obstacle["kind"]): boolean {
  const count = ({ obstacles }: Assertion): number => obstacles.filter(({ kind }) => kind === wanted).length;
  return count(now) > count(old);
}

/** An assertion's code, in which a variable that the other side does not have at all counts as renamed. */
function keyMaker(other: WithHelpers): (assertion: Assertion) => string {
  const known = new Set(other.flatMap(({ tokens }) => tokens));
  const isRenamed = (token: string, index: number, all: string[]): boolean =>
    /^[a-z_]\w*$/.test(token) &&
    !known.has(token) &&
    !/^(true|false|null|undefined|nil|not|in|is|or|and)$/.test(token) &&
    ![".", '"'].includes(all[index - 1] ?? "") &&
    !["(", "="].includes(all[index + 1] ?? "");
  return ({ tokens, literals }) =>
    [...tokens.map((token, index) => (isRenamed(token, index, tokens) ? "_" : token)), ...literals].join(" ");
}
