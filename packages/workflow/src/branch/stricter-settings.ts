// A branch is judged by the stricter of the base's settings and its own.
import type { Settings } from "@jig/core/internal";
import { TOOLS } from "../tools/catalog.ts";

/** Gives the stricter value, and each way in which the branch's is looser. `key` is for the messages. */
type Rule = (key: string, base: unknown, own: unknown) => { value: unknown; loosenings: string[] };

const listOf = (value: unknown, usual: string[]): string[] => (Array.isArray(value) ? value.map(String) : usual);

const moreIsStricter =
  (usual: string[] = []): Rule =>
  (key, base, own) => {
    const dropped = listOf(base, usual).filter((item) => !listOf(own, usual).includes(item));
    const value = (base ?? own) && [...listOf(own, usual), ...dropped];
    return { value, loosenings: dropped.map((item) => `drops ${item} from ${key}`) };
  };

const fewerIsStricter: Rule = (key, base, own) => {
  const added = listOf(own, []).filter((item) => !listOf(base, []).includes(item));
  return {
    value: listOf(own, []).filter((item) => !added.includes(item)),
    loosenings: added.map((item) => `adds ${item} to ${key}`),
  };
};

/** For a value of which `isLooser` tells whether the branch's is. */
const keepBaseIf =
  (isLooser: (base: unknown, own: unknown) => boolean): Rule =>
  (key, base, own) =>
    isLooser(base, own)
      ? { value: base, loosenings: [own === undefined ? `drops ${key}` : `sets ${key} to ${JSON.stringify(own)}`] }
      : { value: own, loosenings: [] };

const strictIs = (strict: boolean, usual = false): Rule =>
  keepBaseIf((base, own) => (base ?? usual) === strict && (own ?? usual) !== strict);

const USUAL_BUDGET = Number(
  TOOLS.find(({ settings }) => settings?.key === "tests")?.settings?.schema.properties?.budget?.default,
);

/** Any other key, such as a time limit, decides no verdict, and is the branch's to set. */
const RULES: Record<string, Rule> = {
  exclude: fewerIsStricter,
  "gate.tools": moreIsStricter(TOOLS.map(({ name }) => name)),
  "gate.passes": moreIsStricter(["compliance", "craft"]),
  "gate.strict": strictIs(true),
  "gate.require_model": strictIs(true),
  "checklint.strict": strictIs(true),
  "checklint.shell": strictIs(false),
  "checklint.also": moreIsStricter(),
  "code_health.fail_on": moreIsStricter(),
  "code_health.advisory": strictIs(true, true),
  "code_health.ecosystem": keepBaseIf((base, own) => own !== undefined && own !== base),
  "docs.include": moreIsStricter(),
  "tests.fail_on": moreIsStricter(),
  "tests.budget": keepBaseIf((base, own) => Number(own ?? USUAL_BUDGET) < Number(base ?? USUAL_BUDGET)),
  "review.reviewer": keepBaseIf((base, own) => own === "rules" && base !== "rules"),
};

export function stricterSettings(base: Settings, own: Settings): { settings: Settings; loosenings: string[] } {
  const settings = structuredClone(own) as Record<string, unknown>;
  const loosenings = Object.entries(RULES).flatMap(([key, rule]) => {
    const [section = "", name] = key.split(".");
    const read = (from: object): unknown => {
      const value = (from as Record<string, Record<string, unknown> | undefined>)[section];
      return name === undefined ? value : value?.[name];
    };
    const { value, loosenings: found } = rule(key, read(base), read(own));
    if (found.length > 0)
      settings[section] = name === undefined ? value : { ...(settings[section] as object), [name]: value };
    return found;
  });
  return { settings, loosenings };
}
