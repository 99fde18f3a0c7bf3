// Which differences between two versions of lint settings let more code through.
import { tally } from "@jig/core/internal";
import type { Entry } from "./entries.ts";
import { levelOf, roleOf } from "./roles.ts";

/** The first use of one of these replaces a wider default. */
const NARROWS = /^(includes?|files|tools|passes|ecosystem)$/;

/** The least that ruff checks where nothing is selected. */
const RUFF_DEFAULTS: Entry[] = [{ keys: ["select"], value: "F" }];

/** No usual preset of ESLint has these, so a warning for one is a new check and not a lowered one. */
const BEYOND_PRESETS = /^(no-console|no-alert|no-warning-comments|eqeqeq|curly|complexity|max-[\w-]+)$/;
const RUFF_LINE_LENGTH = 88;

/** Each way in which `after` lets more through, in a few words. */
export function loosenings(given: Entry[], after: Entry[]): string[] {
  const hasSelect = (entries: Entry[]): boolean => entries.some(({ keys }) => keys.join() === "select");
  const before = hasSelect(after) && !hasSelect(given) ? [...given, ...RUFF_DEFAULTS] : given;
  const [added, removed] = [without(after, before), without(before, after)];
  // A new block of rules narrows nothing by naming its files. Any rule that it turns off is judged by itself.
  const opensBlock = ({ keys, block }: Entry): boolean =>
    keys.join() === "files" && block !== undefined && after.every((one) => one.block !== block || added.includes(one));
  return [
    ...added
      .filter((entry) => !opensBlock(entry) && addingLoosens(entry, before, removed))
      .map((entry) => `adds ${describe(entry)}`),
    ...removed.filter((entry) => removingLoosens(entry, added, after)).map((entry) => `drops ${describe(entry)}`),
  ];
}

function addingLoosens(entry: Entry, before: Entry[], removed: Entry[]): boolean {
  const { keys, value } = entry;
  const key = keys.at(-1) ?? "";
  // A like value that was dropped stood in another block, and is not replaced by this one.
  const replaced = removed.filter((other) => hasSameKeys(other, entry) && other.value !== value);
  const [level, earlier] = [levelOf(value), replaced.map((other) => levelOf(other.value)).find(isKnown)];
  switch (roleOf(entry)) {
    case "exempts":
      if (/^\d+$/.test(value) && replaced.length > 0) return replaced.every((other) => +other.value < +value);
      return value !== "false" && value !== "" && !isCovered(entry, removed);
    case "selects":
      if (keys.length === 0 || key === "extends") return /disable/i.test(value);
      // More files for a block that turns rules off.
      if (key === "files" && before.some((other) => isOff(other) && other.block === entry.block)) return true;
      return NARROWS.test(key) && !before.some((other) => hasSameKeys(other, entry));
    case "rule":
      // An option of a rule that was there. Only the rule knows what it does.
      if (level === undefined)
        return before.some((other) => hasSameKeys(other, entry)) && !isLowerLimit(entry, replaced);
      if (level === 1 && earlier === undefined && BEYOND_PRESETS.test(key)) return false;
      // In Cargo, most lints only warn to begin with. Elsewhere, a preset has probably made the rule an error.
      return level < (earlier ?? (keys[0]?.endsWith("lints") ? 1 : 2));
    case "switch":
      return level !== undefined && level < (earlier ?? 1);
    case "limit":
      if (key === "line-length" && replaced.length === 0) return Number(value) > RUFF_LINE_LENGTH;
      return !isLowerLimit(entry, replaced);
    default:
      return false;
  }
}

function removingLoosens(entry: Entry, added: Entry[], after: Entry[]): boolean {
  const isReplaced = added.some((other) => hasSameKeys(other, entry));
  switch (roleOf(entry)) {
    case "exempts":
      return entry.value === "false" && !isReplaced;
    case "selects":
      if (entry.value === "" || isCovered(entry, after)) return false;
      // With no list of files at all, every file is checked.
      return !/^(files|includes?)$/.test(entry.keys.at(-1) ?? "") || after.some((other) => hasSameKeys(other, entry));
    case "rule":
    case "switch":
      return !isReplaced && (levelOf(entry.value) ?? 0) > 0;
    default:
      return false;
  }
}

/** ruff's `E` covers `E711`, whether it stands under `select` or `extend-select`. */
function isCovered(entry: Entry, others: Entry[]): boolean {
  const listOf = ({ keys }: Entry): string => keys.join("\0").replace("extend-", "");
  const covers = (wide: string): boolean =>
    wide === entry.value ||
    isStricterPreset(wide, entry.value) ||
    (/^[A-Z]+\d*$/.test(wide) &&
      (wide === "ALL" || new RegExp(`^${wide}${wide === "PL" ? "[CERW]\\d*" : "\\d+"}$`).test(entry.value)));
  return others.some((other) => listOf(other) === listOf(entry) && covers(other.value));
}

/** `strict` holds `recommended`, and each type-checked preset holds its plain one. */
function isStricterPreset(wide: string, narrow: string): boolean {
  const [a, b] = [wide, narrow].map((name) => /^(.*)(recommended|strict|all)(-?type-?checked)?$/i.exec(name));
  const rankOf = (name = ""): number => ["recommended", "strict", "all"].indexOf(name);
  return (
    !!a &&
    !!b &&
    a[1] === b[1] &&
    rankOf(a[2]) >= rankOf(b[2]) &&
    (b[3] === undefined || a[3] !== undefined || a[2] === "all")
  );
}

function isOff(entry: Entry): boolean {
  return roleOf(entry) === "rule" && levelOf(entry.value) === 0;
}

function isLowerLimit({ value }: Entry, replaced: Entry[]): boolean {
  return replaced.some((other) => Number(value) <= Number(other.value));
}

function isKnown(level: number | undefined): boolean {
  return level !== undefined;
}

function hasSameKeys(a: Entry, b: Entry): boolean {
  return a.keys.join("\0") === b.keys.join("\0");
}

/** Each of `others` takes one like entry away. */
function without(entries: Entry[], others: Entry[]): Entry[] {
  // A rule that is off for the tests is another matter where it is off for the source.
  const nameIn = (all: Entry[], entry: Entry): string => {
    const files = isOff(entry) ? all.filter(({ keys, block }) => keys.join() === "files" && block === entry.block) : [];
    return JSON.stringify([entry.keys, entry.value, (entry.block && files[0]?.value.split("/")[0]) || undefined]);
  };
  const left = new Map(tally(others.map((entry) => nameIn(others, entry))));
  return entries.filter((entry) => {
    const name = nameIn(entries, entry);
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count <= 0;
  });
}

function describe({ keys, value }: Entry): string {
  return keys.length === 0 ? value : `${keys.join(".")}: ${value || "[]"}`;
}
