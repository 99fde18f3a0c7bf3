// Groups the edits of a change into pieces, one for each function, and makes the mutants that put them back.
import { oneLine, truncate } from "@jig/core/internal";
import { groupBy } from "../../group-by.ts";
import type { Code } from "../code/code.ts";
import { namesUsed } from "../code/names.ts";
import type { Edit } from "./edit.ts";
import { Links } from "./links.ts";
import type { Alteration, Mutant } from "./mutant.ts";
import { emptiedFunction, mutantsIn, offLine, type NewCode } from "./new-code.ts";

export function mutantsOfEdits(edits: readonly Edit[], newCodeIn: (code: Code) => NewCode): Mutant[] {
  const links = new Links(edits);
  const mutantsOfNewCode = (some: readonly Edit[]): Mutant[] =>
    some.flatMap(({ now, code, owner, scope }) =>
      now.flatMap((node) => mutantsIn(node, newCodeIn(code.now), owner?.name, scope !== undefined)),
    );
  const pieces = groupBy(
    edits.filter(({ isLive }) => isLive),
    ({ owner, hunk }) => owner?.node ?? hunk,
  );
  return [...pieces.values()].flatMap((piece) => {
    const acting = piece.filter((edit) => links.isBehaviour(edit)).sort(inOrder);
    const declared = mutantsOfNewCode(piece.filter((edit) => !acting.includes(edit)));
    if (acting[0] === undefined) return declared;
    const whole = putBack(acting, links.closure(piece));
    const hunks = links.independent(acting);
    // To take a new `if` out is to make its condition never true, so its line needs no second mutant.
    const parts = hunks.flatMap((own) => {
      const mutant = hunks.length > 1 ? putBack(own, links.closure(own)) : whole;
      const ifNoticed = offLine(mutantsOfNewCode(own), mutant.line);
      return mutant === whole ? ifNoticed : { ...mutant, next: { ifNoticed } };
    });
    // Whether any test needs the function at all tells a gap from a refactor.
    const { owner, code } = acting[0];
    const emptied = offLine([(owner && emptiedFunction(owner.node, owner.name, code.now)) ?? []].flat(), whole.line);
    const next = {
      ifNoticed: [...parts, ...declared],
      ifUnnoticed: emptied.map((one): Mutant => ({ ...one, givesWay: "ifNoticed" })),
      ifUnviable: emptied,
    };
    return { ...whole, next, isWholePiece: true, givesWay: hunks.length > 1 ? "ifNoticed" : undefined };
  });
}

function inOrder(a: Edit, b: Edit): number {
  return a.offset - b.offset;
}

/** `own` are the edits that the finding speaks of, and `all` those that go back. */
function putBack(own: readonly Edit[], all: readonly Edit[]): Mutant {
  const first = own[0] as Edit;
  const { code, owner, offset } = first;
  const line = code.now.lineAt(offset);
  const hunk = all.filter((edit) => edit.hunk === first.hunk);
  const isLoadTime = all.some(
    (edit) =>
      edit.isLive && edit.scope === undefined && (own.includes(edit) || edit.old.length + edit.now.length === 2),
  );
  return {
    kind: "piece",
    code: code.now,
    line,
    name: owner?.name,
    deed: describe(
      all.filter((edit) => own.some((one) => one.hunk === edit.hunk)),
      owner?.name,
    ),
    shown: {
      now: hunk.some(({ now }) => now.length > 0) ? lineAt(code.now, offset) : undefined,
      instead: oldLine(hunk),
    },
    alterations: all.map(alterationOf),
    reach: isLoadTime
      ? undefined
      : all.filter((edit) => edit.code === code && edit.scope).map(({ reach }) => code.now.lines.rangeOf(reach)),
  };
}

function describe(edits: readonly Edit[], name: string | undefined): string {
  const count = new Set(edits.map(({ hunk }) => hunk)).size;
  const [noun, verb] = edits.every(({ old }) => old.length === 0)
    ? ["addition", "taken out"]
    : [edits.every(({ now }) => now.length === 0) ? "deletion" : "change", "undone"];
  const where = name === undefined ? "" : ` in \`${name}\``;
  return count === 1 ? `this ${noun}${where} is ${verb}` : `the ${count} ${noun}s${where} are ${verb}`;
}

function alterationOf({ code, patches, old }: Edit): Alteration {
  return { code: code.now, patches, restores: { from: code.old, names: namesUsed(old) } };
}

function oldLine(hunk: readonly Edit[]): string | undefined {
  const edit = hunk.find(({ old }) => old.length > 0);
  return edit && lineAt(edit.code.old, edit.oldOffset ?? edit.old[0]?.start ?? 0);
}

function lineAt({ text, lines }: Code, offset: number): string {
  const { start = 0, end = 0 } = lines.extentOf(lines.rangeOf({ start: offset, end: offset })) ?? {};
  return truncate(oneLine(text.slice(start, Math.min(end, start + 1000))).trim(), 160);
}
