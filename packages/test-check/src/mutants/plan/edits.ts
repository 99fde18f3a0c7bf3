// Cuts the change to one file into its smallest edits, each of which can be put back by itself.
import type { Extent, Shape } from "@jig/syntax/internal";
import type { Patch } from "../../reading/dialect.ts";
import { field, partsOf } from "../../reading/shapes.ts";
import type { Code } from "../code/code.ts";
import { parametersOf, patternNames } from "../code/names.ts";
import {
  coreOf,
  definitionIn,
  isCommaList,
  isContainer,
  isFunction,
  isKeyed,
  isStatementList,
  outermost,
} from "../code/structure.ts";
import { pairItems, type Run, type Sides } from "./pairing.ts";

/** Where an edit stands. */
export interface Setting {
  code: Sides<Code>;
  /** The innermost function with a name, on the branch. */
  owner?: { node: Shape; name: string };
  /** The innermost function of any kind. */
  scope?: Sides<Shape>;
  /** The innermost statement. */
  statement?: Shape;
  isMember?: boolean;
  isArid?: boolean;
}

export interface Edit extends Setting, Sides<Shape[]> {
  /** They put the base's text back. */
  patches: Patch[];
  /** It changes more than arid code, and more than the list of a function's parameters. */
  isLive: boolean;
  /** Of its first changed word. */
  offset: number;
  /** The same on the base, where it is not the start of `old`. */
  oldOffset?: number;
  /** What a test must run to meet it. */
  reach: Extent;
  /** Edits with the same one make no sense apart. */
  hunk: object;
  /** The two versions of a function whose signature it changes. */
  signature?: Sides<Shape>;
}

export function findEdits(code: Sides<Code>): Edit[] {
  return editsOfList({ old: code.old.root, now: code.now.root }, { code });
}

function editsOfList(lists: Sides<Shape>, setting: Setting): Edit[] {
  const { code } = setting;
  if (code.old.key(lists.old) === code.now.key(lists.now)) return [];
  const items = { old: partsOf(lists.old), now: partsOf(lists.now) };
  const { pairs, runs } = pairItems(items, code);
  const edits = [
    ...pairs.flatMap((pair) =>
      editsOfPair(pair, isStatementList(lists.now) ? { ...setting, statement: pair.now } : setting),
    ),
    ...runs.flatMap((run) => editsOfRun(run, lists.now, setting)),
  ];
  // An argument means what its place says.
  const isPlaced = ({ old, now }: Run): boolean => ![...old, ...now].every(isKeyed);
  if (/^argument/.test(lists.now.type) && runs.some((run) => isPlaced(run) && run.old.length !== run.now.length))
    for (const edit of edits)
      if (edit.scope === setting.scope && ![...edit.old, ...edit.now].every(isKeyed)) edit.hunk = lists.now;
  return edits;
}

/** Two versions of one item. The lists inside it are compared by themselves, and the rest is its head. */
function editsOfPair(pair: Sides<Shape>, outer: Setting): Edit[] {
  const { code } = outer;
  if (code.old.key(pair.old) === code.now.key(pair.now)) return [];
  const isArid = outer.isArid || (code.old.isArid(pair.old) && code.now.isArid(pair.now));
  const setting = { ...within(pair, outer), isArid };
  const isBlock = (side: Code) => (node: Shape) =>
    isStatementList(node) && (side.language !== "python" || side.beginsLine(node.start));
  for (const withCommas of [true, false]) {
    const holesOf = (side: keyof typeof pair): Shape[] => {
      const isHole = (node: Shape): boolean => isBlock(code[side])(node) || (withCommas && isCommaList(node));
      return isHole(pair[side]) ? [pair[side]] : outermost(pair[side], isHole);
    };
    const holes = { old: holesOf("old"), now: holesOf("now") };
    if (holes.old.map(({ type }) => type).join() !== holes.now.map(({ type }) => type).join()) continue;
    const head = editOfHead(pair, holes, setting);
    if (withCommas && head?.isLive) continue;
    const inner = holes.now.flatMap((now, index) => {
      const lists = { old: holes.old[index] as Shape, now };
      return editsOfList(lists, settingOfList(pair, lists, setting));
    });
    return [...(head ? [head] : []), ...inner];
  }
  return [editOfHead(pair, { old: [], now: [] }, setting) ?? []].flat();
}

function within(pair: Sides<Shape>, outer: Setting): Setting {
  const [old, now] = [definitionIn(pair.old), definitionIn(pair.now)];
  const scope = { old: old?.node ?? coreOf(pair.old), now: now?.node ?? coreOf(pair.now) };
  if (!isFunction(scope.old) || !isFunction(scope.now))
    return { ...outer, isMember: outer.isMember || isContainer(scope.now) };
  return { ...outer, scope, owner: now ?? outer.owner, isMember: false };
}

/** A list may lie in a function that is no item of any list, such as one that is returned. */
function settingOfList(pair: Sides<Shape>, lists: Sides<Shape>, setting: Setting): Setting {
  const [old, now] = (["old", "now"] as const).map((side) =>
    outermost(pair[side], (node) => isFunction(node) && field(node, "body") === lists[side]).at(0),
  );
  const isArid =
    setting.isArid ||
    (!setting.code.now.liveTokens(pair.now).some(({ start }) => start >= lists.now.start && start < lists.now.end) &&
      isCommaList(lists.now));
  const isOwn = !old || !now || now === setting.scope?.now;
  return { ...setting, isArid, ...(!isOwn && { scope: { old, now }, isMember: false }) };
}

function editOfHead(pair: Sides<Shape>, holes: Sides<Shape[]>, setting: Setting): Edit | undefined {
  const { code, scope, statement = pair.now } = setting;
  const heads = { old: withoutHoles(pair.old, holes.old), now: withoutHoles(pair.now, holes.now) };
  if (code.old.key(heads.old) === code.now.key(heads.now)) return undefined;
  const signature = scope && scope.now.start >= pair.now.start && scope.now.end <= pair.now.end ? scope : undefined;
  const namesOn = (fn: Shape | undefined): string[] => (fn ? parametersOf(fn).flatMap(patternNames) : []);
  const liveKey = (side: keyof typeof pair, other: keyof typeof pair): string => {
    const kept = namesOn(signature?.[other]);
    const own = new Set(signature ? parametersOf(signature[side]).flatMap(entriesOf) : []);
    return code[side].keyWithout(pair[side], (node) => {
      if (holes[side].includes(node)) return "…";
      const isBracket =
        signature?.[side].children.some((list) => list.field === "parameters" && list.children.includes(node)) &&
        !own.has(node) &&
        node.children.length === 0;
      return isBracket || (own.has(node) && !patternNames(node).some((name) => kept.includes(name))) ? "" : undefined;
    });
  };
  const [oldGaps, gaps] = [gapsAround(pair.old, holes.old, code.old), gapsAround(pair.now, holes.now, code.now)];
  const patches = gaps.flatMap((gap, index) => {
    const text = moved(oldGaps[index] as Extent, pair.old.start, code, pair.now.start);
    return text === code.now.text.slice(gap.start, gap.end) ? [] : [{ ...gap, text }];
  });
  const [before, after] = (["old", "now"] as const).map((side) =>
    code[side]
      .liveTokens(pair[side])
      .filter(({ start }) => !holes[side].some((hole) => start >= hole.start && start < hole.end)),
  ) as [Shape[], Shape[]];
  const first = after.findIndex(({ text }, index) => text !== before[index]?.text);
  return {
    ...setting,
    old: [heads.old],
    now: [heads.now],
    patches,
    isLive: !setting.isArid && liveKey("old", "now") !== liveKey("now", "old"),
    offset: (after.at(first) ?? pair.now).start,
    oldOffset: (before.at(first) ?? before.at(-1))?.start,
    reach: statement,
    hunk: pair.now,
    signature,
  };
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

/** Each item that came or went is an edit of its own. */
function editsOfRun(run: Run, list: Shape, setting: Setting): Edit[] {
  const { code, statement } = setting;
  const items = partsOf(list);
  const [next, last, hasCommas] = [items[run.at], items.at(-1), isCommaList(list)];
  const at = next ? extentOf(next, code.now).start : last ? extentOf(last, code.now).end : list.start + 1;
  const anchor = (next ?? last ?? list).start;
  const separator = hasCommas ? ", " : `\n${code.now.indentAt(anchor)}`;
  const isPlain = (item: Shape, side: Code): boolean => !side.isArid(item) && definitionIn(item) === undefined;
  const isSwap = run.old.some((item) => isPlain(item, code.old)) && run.now.some((item) => isPlain(item, code.now));
  const common = (item: Shape, side: Code): Omit<Edit, "old" | "now" | "patches" | "offset" | "reach"> => ({
    ...setting,
    isLive: !setting.isArid && side.liveKey(item) !== "",
    hunk: isSwap && isPlain(item, side) ? run : item,
  });
  const removed = run.old.map((item): Edit => {
    const text = moved(extentOf(item, code.old), item.start, code, anchor);
    const patch = { start: at, end: at, text: next || !last ? text + separator : separator + text };
    // What went from the end of a block is marked at the block's last line.
    const offset = next || !last ? at : at - 1;
    return {
      ...common(item, code.old),
      old: [item],
      now: [],
      patches: [patch],
      offset,
      reach: (hasCommas && statement) || list,
    };
  });
  const added = run.now.map((item): Edit => {
    const { start, end } = extentOf(item, code.now);
    const comma = hasCommas ? (/^\s*,/.exec(code.now.text.slice(end, end + 200))?.[0] ?? "") : "";
    const text = !hasCommas && code.now.language === "python" ? "pass" : "";
    const offset = (code.now.liveTokens(item)[0] ?? item).start;
    const patch = { start, end: end + comma.length, text };
    return {
      ...common(item, code.now),
      old: [],
      now: [item],
      patches: [patch],
      offset,
      reach: (hasCommas && statement) || item,
    };
  });
  return [...removed, ...added];
}

/** With the parentheses that its shape leaves out. */
function extentOf({ start, end, grouped }: Shape, { text }: Code): Extent {
  return grouped ? { start: text.lastIndexOf("(", start - 1), end: text.indexOf(")", end) + 1 } : { start, end };
}

/** The base's text, indented as the branch is at its new place. */
function moved({ start, end }: Extent, from: number, code: Sides<Code>, to: number): string {
  const text = code.old.text.slice(start, end);
  const [old, now] = [code.old.indentAt(from), code.now.indentAt(to)];
  return code.now.language === "python" && old !== now ? text.replaceAll(`\n${old}`, `\n${now}`) : text;
}
