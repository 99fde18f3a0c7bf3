/** A program as the system has it: `/bin/true` is `true`, but `./true` is the project's own. */
export function systemName(program: string): string {
  return program.replace(/^(\/usr(\/local)?)?\/s?bin\//, "");
}

/** A tool, wherever it is installed and whatever its version: `.venv/bin/python3.12` is `python`. */
export function toolName(program: string): string {
  return program
    .replace(/(.)@[^/]*$/, "$1")
    .replace(/^.*\//, "")
    .replace(/\.(exe|cmd|[cm]?js|phar)$/, "")
    .replace(/^(python|pip)[\d.]+$/, "$1")
    .replace(/^(gradle|mvn)w$/, "$1");
}

/** Whether an argument list starts with a command such as `git diff`. */
export function startsWith(argv: readonly string[], command: string, nameOf = toolName): boolean {
  const [name, ...subcommands] = command.split(" ");
  return nameOf(argv[0] ?? "") === name && subcommands.every((word, index) => argv[index + 1] === word);
}

/** The words of a table's cell. */
export function list(words: string): string[] {
  return words.trim().split(/\s+/).filter(Boolean);
}
