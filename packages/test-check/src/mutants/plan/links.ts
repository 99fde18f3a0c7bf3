// Which edits must be put back together, because one declares a name that another uses.
import { memoize } from "@jig/core/internal";
import type { LineRange, Shape } from "@jig/syntax/internal";
import { groupBy } from "../../group-by.ts";
import { findAll } from "../../reading/shapes.ts";
import { namesBound, namesUsed, parametersOf, patternNames } from "../code/names.ts";
import { assignmentIn, coreOf, definitionIn, isFunction } from "../code/structure.ts";
import { type Edit, type Side } from "./edit.ts";
import { changesCalls, isCallOf, refusesOldCalls } from "./signatures.ts";

const SELF = /^(self|cls)$/;
const DECLARATION =
  /^(variable_declarator|assignment(_expression)?|(short_var|var|const|let|enum)_declaration|(var|const)_spec|(const|static)_item|macro_definition|(public_)?field_definition)$/;

export class Links {
  readonly #edits: readonly Edit[];

  constructor(edits: readonly Edit[]) {
    this.#edits = edits;
  }

  /** These edits, and all that they cannot be put back without. */
  closure(edits: readonly Edit[]): Edit[] {
    const all = new Set(edits);
    for (const edit of all) for (const other of this.#needs(edit)) all.add(other);
    return [...all].sort((a, b) => this.#indexOf(a) - this.#indexOf(b));
  }

  /** Groups these edits so that each group can be put back in a way of its own. */
  independent(edits: readonly Edit[]): Edit[][] {
    return [
      ...groupBy(edits, (edit) =>
        this.closure([edit])
          .map((one) => this.#indexOf(one))
          .join(),
      ).values(),
    ];
  }

  /** Whether an edit does something by itself. One that only adds or drops a declaration acts through those that use it. */
  isBehaviour(edit: Edit): boolean {
    const [item, other] = [...edit.old, ...edit.now];
    if (!edit.isLive || item === undefined || other !== undefined) return edit.isLive;
    const side = edit.now.length > 0 ? "now" : "old";
    // A struct cannot be built without one of its fields.
    if (item.type.endsWith("field_initializer")) return false;
    const isEntry = coreOf(item).type === "pair";
    if (definitionIn(item)) return side === "old" && isEntry;
    const names = [...this.#onlyOn(side)(edit)];
    if (names.length === 0 || !DECLARATION.test(coreOf(item).type)) return true;
    // A member may be read by code that did not change, such as a base class.
    const isMember = edit.isMember || names.some((name) => name.startsWith("."));
    return isMember && this.#users(edit, side).length === 0;
  }

  readonly #needs = memoize((edit: Edit): Edit[] => [
    ...(this.#byHunk().get(edit.hunk) ?? []),
    ...this.#users(edit, "now"),
    ...this.#declarers(edit, "old"),
    ...this.#otherEnds(edit),
    ...this.#neighbours(edit),
    ...this.#callsAndSignatures(edit),
    ...(edit.code.now.language === "go" ? this.#leftUnused(edit) : []),
  ]);

  /** The edits that use a name which this one alone declares, on one side. */
  #users(edit: Edit, side: Side): Edit[] {
    return [...this.#onlyOn(side)(edit)]
      .flatMap((name) =>
        (this.#byUse(side).get(name.replace(/^\./, "")) ?? []).filter((user) => sees(user, edit, name)),
      )
      .filter((user) => user !== edit);
  }

  #declarers(edit: Edit, side: Side): Edit[] {
    return this.#declaring(side).get(edit) ?? [];
  }

  /** Go does not compile a local variable that nothing reads. */
  #leftUnused(edit: Edit): Edit[] {
    const isLastUser = (declarer: Edit): boolean =>
      [...this.#onlyOn("now")(declarer)].some((name) => {
        const count = (nodes: Shape[]): number =>
          nodes.flatMap((node) => findAll(node, ({ text }) => text === name)).length;
        return count(declarer.scope ? [declarer.scope.now] : []) === count([...declarer.now, ...edit.now]);
      });
    const locals = this.#declarers(edit, "now").filter((declarer) => !declarer.signature && isLastUser(declarer));
    return [...locals, ...(edit.scope && !edit.signature ? this.#users(edit, "old") : [])];
  }

  /** Edits on lines that touch are one rewrite, where one of them only deletes, or sets a variable that the other reads. */
  #neighbours(edit: Edit): Edit[] {
    const feeds = (first: Edit, second: Edit): boolean => {
      const target = first.statement && assignmentIn(coreOf(first.statement))?.target;
      const used = namesUsed([...second.old, ...second.now]);
      return (
        first.old.length > 0 &&
        (first.now.length === 0 ||
          [...namesUsed(target ? [target] : [])].some((name) => !SELF.test(name) && used.has(name)))
      );
    };
    const others = edit.scope && edit.isLive ? (this.#byScope().get(edit.scope.now) ?? []) : [];
    return others.filter((other) => other.isLive && touch(edit, other) && (feeds(edit, other) || feeds(other, edit)));
  }

  /** A statement that moved is taken out at one place and put in at another. */
  #otherEnds(edit: Edit): Edit[] {
    const key = movedKey(edit);
    const twins = key === undefined ? [] : (this.#byMovedKey().get(key) ?? []);
    return twins.filter((twin) => twin.old.length !== edit.old.length && twin.owner?.node === edit.owner?.node);
  }

  /** Old parameters need the old calls, and an old call may need the old parameters. */
  #callsAndSignatures(edit: Edit): Edit[] {
    const calls = this.#signatures().includes(edit) ? this.#edits.filter((other) => isCallOf(edit, other)) : [];
    return [...calls, ...this.#signatures().filter((one) => refusesOldCalls(one) && isCallOf(one, edit))];
  }

  readonly #signatures = memoize(() => this.#edits.filter(changesCalls));

  /** The names that an edit declares on one side, and that the same function or file lacks on the other. */
  readonly #onlyOn = memoize((side: Side) =>
    memoize((edit: Edit): Set<string> => {
      const other = side === "old" ? "now" : "old";
      const parameters = edit.signature ? parametersOf(edit.signature[side]).flatMap(patternNames) : [];
      const isMissing = (name: string): boolean =>
        !(
          name.startsWith(".") || !edit.scope
            ? this.#inFile(edit.code[other].root)
            : this.#inFunction(edit.scope[other])
        ).has(name);
      const own = edit.signature && edit.owner ? edit.owner.name : undefined;
      return new Set([...namesBound(edit[side]), ...parameters].filter((name) => name !== own && isMissing(name)));
    }),
  );

  readonly #inFunction = memoize(
    (fn: Shape) => new Set([...namesBound(fn.children), ...parametersOf(fn).flatMap(patternNames)]),
  );

  readonly #inFile = memoize((root: Shape) => {
    const members = findAll(root, isFunction).flatMap((fn) =>
      [...namesBound(fn.children)].filter((name) => name.startsWith(".")),
    );
    return new Set([...namesBound([root]), ...members]);
  });

  readonly #byUse = memoize((side: Side) => indexBy(this.#edits, (edit) => namesUsed(edit[side])));
  readonly #declaring = memoize((side: Side) => indexBy(this.#edits, (edit) => this.#users(edit, side)));
  readonly #indexOf = memoize((edit: Edit) => this.#edits.indexOf(edit));
  readonly #byScope = memoize(() => groupBy(this.#edits, ({ scope }) => scope?.now));
  readonly #byHunk = memoize(() => groupBy(this.#edits, ({ hunk }) => hunk));
  readonly #byMovedKey = memoize(() => groupBy(this.#edits, movedKey));
}

function touch(first: Edit, second: Edit): boolean {
  const [a, b] = [first, second].map(({ code, offset, patches }) =>
    code.now.lines.rangeOf({ start: offset, end: Math.max(offset, patches.at(-1)?.end ?? 0) }),
  ) as [LineRange, LineRange];
  return a.first <= b.last + 1 && b.first <= a.last + 1;
}

/** A local name is seen only inside its function. */
function sees(user: Edit, { scope, code }: Edit, name: string): boolean {
  if (scope === undefined || name.startsWith(".")) return user.code.now.language === code.now.language;
  return user.code === code && user.offset >= scope.now.start && user.offset <= scope.now.end;
}

function movedKey({ old: [old], now: [now], code, isLive }: Edit): string | undefined {
  if (!isLive || (old && now)) return undefined;
  // A declaration has moved even if its value changed on the way.
  const core = coreOf((old ?? now) as Shape);
  if (core.type === "variable_declarator") return `name ${assignmentIn(core)?.name}`;
  return old ? code.old.liveKey(old) : now && code.now.liveKey(now);
}

function indexBy<Key>(edits: readonly Edit[], keysOf: (edit: Edit) => Iterable<Key>): Map<Key, Edit[]> {
  const entries = edits.flatMap((edit) => [...new Set(keysOf(edit))].map((key) => ({ key, edit })));
  return new Map([...groupBy(entries, ({ key }) => key)].map(([key, group]) => [key, group.map(({ edit }) => edit)]));
}
