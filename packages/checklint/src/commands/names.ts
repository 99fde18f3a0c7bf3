/** A program as the system has it: `/bin/true` is `true`, but `./true` is the project's own. */
export function systemName(program: string): string {
  return program.replace(/^(\/usr(\/local)?)?\/s?bin\//, "");
}

/** A tool, wherever it is installed and whatever its version: `.venv/bin/python3.12` is `python`. */
export function toolName(program: string): string {
  const name = /[/@.]/.test(program) ? program.replace(/^.*\/|(\.(exe|cmd|[cm]?js|phar))?(@[^/]*)?$/g, "") : program;
  return /^(python[\d.]+|gradlew|mvnw)$/.test(name) ? name.replace(/[\d.]+$|w$/, "") : name;
}

/** Indexes a table by program. The result gives the entries whose command, such as `git diff`, starts an argument list. */
export function byCommand<Entry extends { commands: string[] }>(
  table: Entry[],
  nameOf = toolName,
): (argv: readonly string[]) => { entry: Entry; length: number }[] {
  const index = new Map<string, { entry: Entry; length: number; subcommands: string[] }[]>();
  for (const entry of table) {
    for (const [name = "", ...subcommands] of entry.commands.map(list)) {
      index.set(name, [...(index.get(name) ?? []), { entry, length: subcommands.length + 1, subcommands }]);
    }
  }
  return (argv) => {
    const [program = ""] = argv;
    const candidates = index.get(program) ?? index.get(nameOf(program)) ?? [];
    return candidates.filter(({ subcommands }) => subcommands.every((word, at) => argv[at + 1] === word));
  };
}

/** The words of a table's cell. */
export function list(words: string): string[] {
  return words.trim().split(/\s+/).filter(Boolean);
}

/** `yarn jest` and `pnpm jest` run the installed tool where no script has that name. */
export function withoutPackageManager(argv: readonly string[]): readonly string[] {
  return argv[0] === "yarn" || argv[0] === "pnpm" ? argv.slice(1) : argv;
}
