import { memoize, nearest } from "@jig/core/internal";
import { textField, type FrontMatter } from "../markdown/front-matter.ts";
import { FLAGS } from "./passes.ts";

export interface Mistake {
  /** The index of its line. */
  index: number;
  cause: string;
  advice: string;
}

const ON = ["true", "yes", "on", "1"];
const OFF = ["false", "no", "off", "0", "", "null", "~", "none", "n/a"];

/** The review flags that are on. */
export function readFlags(matter: FrontMatter | undefined): string[] {
  return FLAGS.filter((flag) => ON.includes(textField(matter, flag).toLowerCase()));
}

/** A misspelt flag would read as "off", and its review would never be asked for. */
export function findFlagMistake(matter: FrontMatter | undefined): Mistake | undefined {
  for (const [key, { index }] of matter?.fields ?? []) {
    if (FLAGS.includes(key)) {
      const value = textField(matter, key);
      if (ON.includes(value.toLowerCase()) || OFF.includes(value.toLowerCase())) continue;
      const match = nearest(value, ["true", "false"]);
      const advice = match === undefined ? "Write true or false." : `Did you mean ${match}?`;
      return { index, cause: `${key} cannot be "${value}"`, advice };
    }
    const flag = flagMeantBy(key);
    if (flag === undefined) continue;
    const advice = `Did you mean ${flag}${key.trim() === flag ? ", with no indent" : ""}?`;
    return { index, cause: `unknown flag "${key}"`, advice };
  }
  return undefined;
}

const SPELLINGS = FLAGS.map((flag) => ({ flag, spelling: letters(flag) }));

/** Strict about what is near, since a project may have keys of its own, such as `pr_review`. */
const flagMeantBy = memoize((key: string): string | undefined => {
  const typed = letters(key);
  return SPELLINGS.find(
    ({ spelling }) =>
      spelling[0] === typed[0] && Math.abs(spelling.length - typed.length) <= 1 && nearest(typed, [spelling]),
  )?.flag;
});

function letters(key: string): string {
  return key.toLowerCase().replace(/[^a-z]/g, "");
}
