// Lines up the items of a list on the base with those on the branch.
import type { Shape } from "@jig/syntax/internal";
import { diffArrays } from "diff";
import { field, tokensOf } from "../../reading/shapes.ts";
import type { Code } from "../code/code.ts";
import { assignmentIn, coreOf, definitionIn, isKeyed } from "../code/structure.ts";
import type { Sides } from "./edit.ts";

/** Items that were taken out and put in at one place. */
export interface Run extends Sides<Shape[]> {
  /** The index, among the branch's items, of the first that is not before the run. */
  at: number;
}

const LEAST_LIKENESS = 0.5;
const MOST_COMPARISONS = 2500;

export function pairItems(items: Sides<Shape[]>, code: Sides<Code>): { pairs: Sides<Shape>[]; runs: Run[] } {
  const ids = { old: identities(items.old, code.old), now: identities(items.now, code.now) };
  // A definition or an entry is the same one wherever it has moved to.
  const byName = new Map(
    items.old.flatMap((item, index) => (ids.old[index]?.startsWith("name ") ? [[ids.old[index], item]] : [])),
  );
  const pairs = items.now.flatMap((now, index) => {
    const old = byName.get(ids.now[index] ?? "");
    return old ? [{ old, now }] : [];
  });
  const paired = new Set(pairs.flatMap(({ old, now }) => [old, now]));
  const runs: Run[] = [];
  const reached = { old: 0, now: 0 };
  let open: Run = { old: [], now: [], at: 0 };
  for (const { added, removed, count } of [
    ...diffArrays(ids.old, ids.now),
    { added: false, removed: false, count: 0 },
  ]) {
    const take = (side: keyof typeof reached): Shape[] =>
      items[side].slice(reached[side], (reached[side] += count)).filter((item) => !paired.has(item));
    if (added) open.now.push(...take("now"));
    else if (removed) open.old.push(...take("old"));
    else {
      open.at = reached.now;
      const alike = pairAlike(open);
      pairs.push(...alike);
      runs.push(...runsBetween(open, alike, items.now));
      const [old, now] = [take("old"), take("now")];
      pairs.push(...old.map((item, index) => ({ old: item, now: now[index] as Shape })));
      open = { old: [], now: [], at: 0 };
    }
  }
  return { pairs, runs };
}

function identities(items: Shape[], code: Code): string[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = code.isArid(item) ? undefined : nameOf(item);
    if (name === undefined) return code.liveKey(item) || code.key(item);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `name ${name} ${seen.get(name)}`;
  });
}

function nameOf(item: Shape): string | undefined {
  const { node, name } = definitionIn(item) ?? {};
  if (node === undefined) return isKeyed(item) ? (assignmentIn(item)?.name ?? item.text) : undefined;
  const receiver = /(\w+)(\[.*\])?\)$/.exec(field(node, "receiver")?.text ?? "")?.[1];
  const target = tokensOf(assignmentIn(coreOf(item))?.target).join("");
  return [receiver ?? field(node, "trait")?.text, target || name].join(".");
}

/** Pairs, in order, the items of a run that are two versions of one statement. */
function pairAlike({ old, now }: Run): Sides<Shape>[] {
  if (old.length * now.length > MOST_COMPARISONS) return [];
  const words = new Map(
    [...old, ...now].map((item) => [item, new Set(tokensOf(item).filter((word) => /\w/.test(word)))]),
  );
  const likeness = (a: Shape, b: Shape): number => {
    if (coreOf(a).type !== coreOf(b).type || nameOf(a) !== undefined || nameOf(b) !== undefined) return 0;
    const [first, second] = [words.get(a), words.get(b)] as [Set<string>, Set<string>];
    const shared = (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
    const target = assignmentIn(coreOf(a))?.target.text;
    const isSameTarget = target !== undefined && target === assignmentIn(coreOf(b))?.target.text;
    return shared + (isSameTarget || (old.length === 1 && now.length === 1) ? LEAST_LIKENESS : 0);
  };
  const candidates = old
    .flatMap((a, i) => now.map((b, j) => ({ old: a, now: b, i, j, score: likeness(a, b) })))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score);
  const chosen: typeof candidates = [];
  for (const one of candidates) if (chosen.every(({ i, j }) => (one.i - i) * (one.j - j) > 0)) chosen.push(one);
  return chosen.sort((a, b) => a.i - b.i);
}

/** What is left of a run around the pairs in it. */
function runsBetween(run: Run, pairs: Sides<Shape>[], all: Shape[]): Run[] {
  const rest = { old: [...run.old], now: [...run.now] };
  const before = pairs.map(({ old, now }) => ({
    old: rest.old.splice(0, rest.old.indexOf(old) + 1).slice(0, -1),
    now: rest.now.splice(0, rest.now.indexOf(now) + 1).slice(0, -1),
    at: all.indexOf(now),
  }));
  return [...before, { ...rest, at: run.at }]
    .filter(({ old, now }) => old.length + now.length > 0)
    .map((one) => (one.now[0] ? { ...one, at: all.indexOf(one.now[0]) } : one));
}
