import { createReport, oneLine, parseArguments, present } from "@jig/core/internal";
import { examine } from "../doctor/doctor.ts";
import type { Item } from "../doctor/item.ts";
import { folderArgument, type Subcommand } from "./subcommand.ts";

export const command: Subcommand = {
  help: `Usage: jig doctor [DIR] [--json]

Lists the test runners, linters and reviewers that a project has, and how to get the rest. It names the checks
that the settings leave off. It runs and downloads nothing, and prints no key.

Exit codes: 0 whatever is missing, since it judges nothing; 2 where it cannot read the folder or its settings.

Example:
  jig doctor`,

  async run(args) {
    const { positionals, format } = parseArguments("jig doctor", args, {});
    const items = await examine(folderArgument("doctor", positionals));
    const report = { ...createReport("jig", { checked: { items: items.length } }), items };
    const text = (): string => describe(items);
    return present(report, format, { text, summary: text });
  },
};

function describe(items: Item[]): string {
  const width = Math.max(...items.map(({ name }) => name.length)) + 2;
  return items
    .flatMap(({ group, name, found, detail }, index) => [
      ...(items[index - 1]?.group === group ? [] : [group]),
      `  ${stateOf(group, found).padEnd(7)}  ${name.padEnd(width)}${oneLine(detail)}`,
    ])
    .join("\n");
}

function stateOf(group: Item["group"], found: boolean): string {
  if (group === "checks") return found ? "on" : "off";
  return found ? "found" : "missing";
}
