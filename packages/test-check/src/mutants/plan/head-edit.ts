// The head of an item is all of it but the lists inside, which are called its holes.
import type { Extent, Shape } from "@jig/syntax/internal";
import { partsOf } from "../../reading/shapes.ts";
import type { Code } from "../code/code.ts";
import { parametersOf, patternNames } from "../code/names.ts";
import { extentOf, moved, onBothSides, type Edit, type Setting, type Side, type Sides } from "./edit.ts";

/** Undefined where the two heads are the same. */
export function editOfHead(pair: Sides<Shape>, holes: Sides<Shape[]>, setting: Setting): Edit | undefined {
  const { code, scope, statement = pair.now } = setting;
  const heads = onBothSides((side) => withoutHoles(pair[side], holes[side]));
  if (code.old.key(heads.old) === code.now.key(heads.now)) return undefined;
  const signature = scope && scope.now.start >= pair.now.start && scope.now.end <= pair.now.end ? scope : undefined;
  const keys = onBothSides((side) => {
    const ignored = signature ? ownParameters(signature, side) : new Set();
    return code[side].keyWithout(pair[side], (node) =>
      holes[side].includes(node) ? "…" : ignored.has(node) ? "" : undefined,
    );
  });
  const gaps = onBothSides((side) => gapsAround(pair[side], holes[side], code[side]));
  const patches = gaps.now.flatMap((gap, index) => {
    const text = moved(gaps.old[index] as Extent, pair.old.start, code, pair.now.start);
    return text === code.now.text.slice(gap.start, gap.end) ? [] : [{ ...gap, text }];
  });
  const offsets = firstDifference(pair, holes, code);
  return {
    ...setting,
    old: [heads.old],
    now: [heads.now],
    patches,
    isLive: !setting.isArid && keys.old !== keys.now,
    offset: offsets.now,
    oldOffset: offsets.old,
    reach: statement,
    hunk: pair.now,
    signature,
  };
}

/** The parameters that only this side has, and the brackets around all. To add one does nothing until it is used. */
function ownParameters(fn: Sides<Shape>, side: Side): Set<Shape> {
  const kept = parametersOf(fn[side === "old" ? "now" : "old"]).flatMap(patternNames);
  const parameters = parametersOf(fn[side]).flatMap(entriesOf);
  const lists = fn[side].children.filter(({ field }) => field === "parameters");
  return new Set([
    ...parameters.filter((one) => !patternNames(one).some((name) => kept.includes(name))),
    ...lists.flatMap(({ children }) => children.filter((mark) => !parameters.includes(mark))),
  ]);
}

function firstDifference(pair: Sides<Shape>, holes: Sides<Shape[]>, code: Sides<Code>): Sides<number> {
  const words = onBothSides((side) =>
    code[side]
      .liveTokens(pair[side])
      .filter(({ start }) => !holes[side].some((hole) => start >= hole.start && start < hole.end)),
  );
  const index = words.now.findIndex(({ text }, place) => text !== words.old[place]?.text);
  const { old, now } = onBothSides((side) => words[side].at(index) ?? words[side].at(-1) ?? pair[side]);
  // A string may run over many lines.
  let same = 0;
  while (same < now.end - now.start - 1 && code.old.text[old.start + same] === code.now.text[now.start + same]) same++;
  return { old: old.start + same, now: now.start + same };
}

/** A parameter, or each name that it takes out of an object. */
function entriesOf(parameter: Shape): Shape[] {
  const pattern = [parameter, ...parameter.children].find(({ type }) => type === "object_pattern");
  return pattern ? [parameter, ...partsOf(pattern)] : [parameter];
}

function withoutHoles(node: Shape, holes: Shape[]): Shape {
  if (holes.includes(node)) return { ...node, type: "hole", text: "…", children: [] };
  const holdsOne = holes.some(({ start, end }) => start >= node.start && end <= node.end);
  return holdsOne ? { ...node, children: node.children.map((child) => withoutHoles(child, holes)) } : node;
}

function gapsAround(item: Shape, holes: Shape[], code: Code): Extent[] {
  const { start, end } = extentOf(item, code);
  const edges = [start, ...holes.flatMap((hole) => [hole.start, hole.end]), end];
  return edges.flatMap((edge, index) => (index % 2 === 0 ? [{ start: edge, end: edges[index + 1] ?? end }] : []));
}
