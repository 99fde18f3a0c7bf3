import type { Shape } from "@jig/syntax/internal";
import { partsOf } from "../../reading/shapes.ts";
import type { Code } from "../code/code.ts";
import { definitionIn, isCommaList } from "../code/structure.ts";
import { extentOf, moved, type Edit, type Setting } from "./edit.ts";
import type { Run } from "./pairing.ts";

/** Each item that came or went is an edit of its own. */
export function editsOfRun(run: Run, list: Shape, setting: Setting): Edit[] {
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
