import { createKeys, Code } from "../code/code.ts";
import { parseSource } from "../../reading/test-file.ts";
import { mutantsOfFiles } from "./plan.ts";
import { render } from "./render.ts";

type Versions = Record<string, [old: string, now: string]>;

/** The first mutants for a change to these files. An empty text is a file that is not there. */
export async function plan(files: Versions, wasRun = (): boolean | undefined => undefined) {
  const keys = createKeys();
  const read = async (file: string, text: string) => {
    const source = await parseSource(file, text);
    return source && new Code(source, keys);
  };
  const pairs = [];
  for (const [file, [old, now]] of Object.entries(files))
    pairs.push({ old: await read(file, old), now: await read(file, now) });
  return mutantsOfFiles(pairs, wasRun);
}

/** The mutants that are tried where each is noticed, without those that only lead to others. */
export function whenNoticed(mutants) {
  return mutants.flatMap((one) => [
    ...(one.givesWay === "ifNoticed" ? [] : [one]),
    ...whenNoticed(one.next?.ifNoticed ?? []),
  ]);
}

/** A mutant's files, on one line and without what only quiets the compiler. */
export function textOf(mutant): string {
  return [...render([mutant]).values()]
    .join(" | ")
    .replace(/\/\/ @ts-nocheck|#!\[allow\(warnings\)\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
