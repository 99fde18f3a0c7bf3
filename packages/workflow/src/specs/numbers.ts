import { posix } from "node:path";
import { tally, type Finding } from "@jig/core/internal";
import { finding } from "../gate/codes.ts";

/** Where `isNew` is given, two specs with one number count only if one of them is new. */
export function findDuplicateNumbers(folders: string[], isNew: (folder: string) => boolean = () => true): Finding[] {
  const numberOf = (folder: string): string => /^0*(\d+)-/.exec(posix.basename(folder))?.[1] ?? folder;
  return tally(folders.map(numberOf))
    .filter(([, count]) => count > 1)
    .flatMap(([number]) => {
      const twins = folders.filter((folder) => numberOf(folder) === number);
      const newest = twins.findLast(isNew);
      const details = { file: `${newest}/spec.md`, fix: "give one of them, and its slices, the next free number" };
      return newest ? finding("DUPLICATE_NUMBER", `${twins.join(" and ")} have the same number`, details) : [];
    });
}
