// Which differences between two versions of lint settings let more code through.
import { tally } from "@jig/core/internal";
import type { Entry } from "./entries.ts";
import { levelOf, roleOf } from "./roles.ts";

/** The first use of one of these replaces a wider default. */
const NARROWS = /^(includes?|files|tools|passes|ecosystem)$/;

/** The least that ruff checks where nothing is selected. */
const RUFF_DEFAULTS: Entry[] = [{ keys: ["select"], value: "F" }];

/** Each way in which `after` lets more through, in a few words. */
export function loosenings(given: Entry[], after: Entry[]): string[] {
  const hasSelect = (entries: Entry[]): boolean => entries.some(({ keys }) => keys.join() === "select");
  const before = hasSelect(after) && !hasSelect(given) ? [...given, ...RUFF_DEFAULTS] : given;
  const [added, removed] = [without(after, before), without(before, after)];
  return [
    ...added.filter((entry) => addingLoosens(entry, before, removed)).map((entry) => `adds ${describe(entry)}`),
    ...removed.filter((entry) => removingLoosens(entry, added, after)).map((entry) => `drops ${describe(entry)}`),
  ];
}

function addingLoosens(entry: Entry, before: Entry[], removed: Entry[]): boolean {
  const { keys, value } = entry;
  const key = keys.at(-1) ?? "";
  const replaced = removed.filter((other) => hasSameKeys(other, entry));
  const [level, earlier] = [levelOf(value), replaced.map((other) => levelOf(other.value)).find(isKnown)];
  switch (roleOf(entry)) {
    case "exempts":
      if (/^\d+$/.test(value) && replaced.length > 0) return replaced.every((other) => +other.value < +value);
      return value !== "false" && value !== "" && !isCovered(entry, removed);
    case "selects":
      if (keys.length === 0 || key === "extends") return /disable/i.test(value);
      // More files for a block that turns rules off.
      if (key === "files" && before.some((other) => roleOf(other) === "rule" && levelOf(other.value) === 0))
        return true;
      return NARROWS.test(key) && !before.some((other) => hasSameKeys(other, entry));
    case "rule":
      // An option of a rule that was there. Only the rule knows what it does.
      if (level === undefined)
        return before.some((other) => hasSameKeys(other, entry)) && !isLowerLimit(entry, replaced);
      // In Cargo, most lints only warn to begin with. Elsewhere, a preset has probably made the rule an error.
      return level < (earlier ?? (keys[0]?.endsWith("lints") ? 1 : 2));
    case "switch":
      return level !== undefined && level < (earlier ?? 1);
    case "limit":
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
    (/^[A-Z]+\d*$/.test(wide) && (wide === "ALL" || new RegExp(`^${wide}\\d+$`).test(entry.value)));
  return others.some((other) => listOf(other) === listOf(entry) && covers(other.value));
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
  const left = new Map(tally(others.map((entry) => JSON.stringify(entry))));
  return entries.filter((entry) => {
    const count = left.get(JSON.stringify(entry)) ?? 0;
    left.set(JSON.stringify(entry), count - 1);
    return count <= 0;
  });
}

function describe({ keys, value }: Entry): string {
  return keys.length === 0 ? value : `${keys.join(".")}: ${value || "[]"}`;
}
