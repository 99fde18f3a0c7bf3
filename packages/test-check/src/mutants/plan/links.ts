// Which edits must be put back together, because one declares a name that another uses.
import { memoize } from "@jig/core/internal";
import type { Shape } from "@jig/syntax/internal";
import { groupBy } from "../../group-by.ts";
import { field, findAll } from "../../reading/shapes.ts";
import { namesBound, namesUsed, parametersOf, patternNames } from "../code/names.ts";
import { coreOf, definitionIn, isFunction } from "../code/structure.ts";
import type { Edit } from "./edits.ts";

type Side = "old" | "now";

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
    return this.#edits.filter((edit) => all.has(edit));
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
    ...this.#callers(edit),
    ...this.#signatures().filter((one) => this.#mustMatch(one) && this.#callers(one).includes(edit)),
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

  /** A statement that moved is taken out at one place and put in at another. */
  #otherEnds(edit: Edit): Edit[] {
    const key = movedKey(edit);
    const twins = key === undefined ? [] : (this.#byMovedKey().get(key) ?? []);
    return twins.filter((twin) => twin.old.length !== edit.old.length && twin.owner?.node === edit.owner?.node);
  }

  /** The edits that call a function whose parameters this edit changes. */
  readonly #callers = memoize((edit: Edit): Edit[] => {
    if (!this.#signatures().includes(edit) || edit.owner === undefined) return [];
    const { name } = edit.owner;
    const calls = new RegExp(`\\b${name.replace(/\W/g, "\\$&")}\\s*\\(`);
    const isCallSite = ({ code, reach, scope, statement }: Edit): boolean =>
      statement === undefined || scope === undefined || scope.now.start < reach.start
        ? calls.test(code.now.text.slice(reach.start, reach.end))
        : false;
    return this.#edits.filter(
      (other) => other !== edit && other.now.length + other.old.length > 0 && !other.signature && isCallSite(other),
    );
  });

  /** Whether an old call does not fit the new parameters. */
  #mustMatch({ signature, code }: Edit): boolean {
    if (signature === undefined || code.now.language === "javascript") return false;
    const required = (fn: Shape): number =>
      parametersOf(fn).filter(({ type }) => !/default|splat|variadic/.test(type)).length;
    return (
      code.now.language !== "python" ||
      required(signature.now) > parametersOf(signature.old).length ||
      parametersOf(signature.old).length > parametersOf(signature.now).length
    );
  }

  readonly #signatures = memoize(() =>
    this.#edits.filter(({ signature, owner, code }) => {
      if (signature === undefined || signature.now !== owner?.node) return false;
      const isCompiled = code.now.language === "go" || code.now.language === "rust";
      const [old, now] = (["old", "now"] as const).map((side) => {
        const parameters = parametersOf(signature[side]);
        const types = [
          ...parameters.map((one) => field(one, "type")),
          field(signature[side], "result"),
          field(signature[side], "return_type"),
        ];
        return isCompiled ? types.map((type) => type?.text).join() : parameters.length;
      });
      return old !== now;
    }),
  );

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
  readonly #byHunk = memoize(() => groupBy(this.#edits, ({ hunk }) => hunk));
  readonly #byMovedKey = memoize(() => groupBy(this.#edits, movedKey));
}

/** A local name is seen only inside its function. */
function sees(user: Edit, { scope, code }: Edit, name: string): boolean {
  if (scope === undefined || name.startsWith(".")) return user.code.now.language === code.now.language;
  return user.code === code && user.offset >= scope.now.start && user.offset <= scope.now.end;
}

function movedKey({ old: [old], now: [now], code, isLive }: Edit): string | undefined {
  if (!isLive || (old && now)) return undefined;
  return old ? code.old.liveKey(old) : now && code.now.liveKey(now);
}

function indexBy<Key>(edits: readonly Edit[], keysOf: (edit: Edit) => Iterable<Key>): Map<Key, Edit[]> {
  const entries = edits.flatMap((edit) => [...new Set(keysOf(edit))].map((key) => ({ key, edit })));
  return new Map([...groupBy(entries, ({ key }) => key)].map(([key, group]) => [key, group.map(({ edit }) => edit)]));
}
