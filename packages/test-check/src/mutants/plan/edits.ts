// Cuts the change to one file into its smallest edits, by walking down the lists that both sides have.
import type { Shape } from "@jig/syntax/internal";
import { partsOf } from "../../reading/shapes.ts";
import { isImport } from "../code/arid.ts";
import type { Code } from "../code/code.ts";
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
import { onBothSides, type Edit, type Setting, type Sides } from "./edit.ts";
import { editOfHead } from "./head-edit.ts";
import { pairItems, type Run } from "./pairing.ts";
import { editsOfRun } from "./run-edits.ts";

export function findEdits(code: Sides<Code>): Edit[] {
  // A file's imports are mended as a mutant is written, name by name.
  const isOfImports = ({ old, now, scope }: Edit): boolean => scope === undefined && [...old, ...now].every(isImport);
  return editsOfList({ old: code.old.root, now: code.now.root }, { code }).filter((edit) => !isOfImports(edit));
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

/** Two versions of one item. Where its head changed, only its blocks are compared by themselves. */
function editsOfPair(pair: Sides<Shape>, outer: Setting): Edit[] {
  const { code } = outer;
  if (code.old.key(pair.old) === code.now.key(pair.now)) return [];
  const isArid = outer.isArid || code.old.liveKey(pair.old) === code.now.liveKey(pair.now);
  const setting = { ...within(pair, outer), isArid };
  for (const withCommas of [true, false]) {
    const holes = onBothSides((side) => holesIn(pair[side], code[side], withCommas));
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

/** No statement can be put into a Python block that shares the line of its colon. */
function holesIn(item: Shape, code: Code, withCommas: boolean): Shape[] {
  const isHole = (node: Shape): boolean =>
    isStatementList(node) ? code.language !== "python" || code.beginsLine(node.start) : withCommas && isCommaList(node);
  return isHole(item) ? [item] : outermost(item, isHole);
}

function within(pair: Sides<Shape>, outer: Setting): Setting {
  const [old, now] = [definitionIn(pair.old), definitionIn(pair.now)];
  const scope = { old: old?.node ?? coreOf(pair.old), now: now?.node ?? coreOf(pair.now) };
  if (!isFunction(scope.old) || !isFunction(scope.now))
    return { ...outer, isMember: outer.isMember || isContainer(scope.now) };
  return { ...outer, scope, owner: now ?? outer.owner, isMember: false };
}

/** A list may lie in arid code, or in a function that is no item of any list, such as one that is returned. */
function settingOfList(pair: Sides<Shape>, lists: Sides<Shape>, setting: Setting): Setting {
  const around = onBothSides((side) => ancestorsOf(lists[side], pair[side]));
  const isArid = setting.isArid || [lists.now, ...around.now].some((node) => setting.code.now.isArid(node));
  const { old, now } = onBothSides((side) => around[side].findLast(isFunction));
  const isInner = old !== undefined && now !== undefined && now !== setting.scope?.now;
  return { ...setting, isArid, ...(isInner && { scope: { old, now }, isMember: false }) };
}

function ancestorsOf(node: Shape, top: Shape): Shape[] {
  const next = top.children.find(({ start, end }) => start <= node.start && end >= node.end);
  return top === node || next === undefined ? [] : [top, ...ancestorsOf(node, next)];
}
