import { join, posix } from "node:path";
import { textOf } from "@jig/core/internal";
import type { Difference } from "../base/difference.ts";
import type { Fact } from "../fail-on/facts.ts";
import { strictFlagsIn } from "../linters/lint-script.ts";
import { peek } from "../projects/peek.ts";

/** The check takes flags over from a `lint` script, so dropping one loosens it. */
export async function loosenedScripts({ top, change, files }: Difference): Promise<Fact[]> {
  const manifests = files.filter(({ kind, path }) => kind === "modified" && posix.basename(path) === "package.json");
  const before = await change.readAtBase(manifests.map(({ path }) => path));
  return [...before].flatMap(([file, bytes]): Fact[] => {
    const now = strictFlagsIn(peek(join(top, file)));
    const lost = [...strictFlagsIn(textOf(bytes))].filter(
      ([name, value]) => !now.has(name) || Number(now.get(name)) > Number(value) || Number(now.get(name)) < 0,
    );
    if (lost.length === 0) return [];
    const flags = lost.map((flag) => flag.join(" ").trim()).join(", ");
    const message = `Lint settings were loosened: the lint script no longer has ${flags}.`;
    return [
      {
        code: "SETTINGS_CHANGED",
        message,
        file,
        isFault: true,
        fix: "Undo the edit, and fix the lint errors that it hides.",
      },
    ];
  });
}
