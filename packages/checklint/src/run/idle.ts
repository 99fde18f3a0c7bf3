/** How a tool says that it had nothing to work on, and, where it may run several times, that it had something. */
const SIGNS: { tool: string; none: RegExp; some?: RegExp }[] = [
  { tool: "pnpm", none: /^(No projects matched the filters|None of the (selected )?packages has a ).*/m },
  { tool: "nx", none: /No (tasks were run|projects? with target .*)/ },
  { tool: "turbo", none: /No tasks were executed as part of this run/ },
  { tool: "lerna", none: /No packages found with the lifecycle script.*/ },
  { tool: "bun", none: /No packages matched the filter|^Ran 0 tests across/m },
  { tool: "ruff", none: /No Python files found under the given path/, some: /\b[1-9]\d* files? already formatted/ },
  { tool: "black", none: /No Python files are present to be formatted/ },
  { tool: "pyright", none: /No source files found/ },
  { tool: "bandit", none: /Total lines of code: 0$/m },
  { tool: "biome", none: /^Checked 0 files/m, some: /^Checked [1-9]/m },
  { tool: "oxlint", none: /No files found to lint|Finished in \S+ on 0 files/, some: /Finished in \S+ on [1-9]/ },
  { tool: "semgrep", none: /Ran \d+ rules? on 0 files/ },
  { tool: "rubocop", none: /^0 files inspected/m, some: /^[1-9]\d* files? inspected/m },
  { tool: "markdownlint", none: /^Linting: 0 file/m },
  { tool: "go", none: /matched no packages/, some: /^ok +\t/m },
  { tool: "pre-commit", none: /\(no files to check\)Skipped/, some: /\.Passed$/m },
  { tool: "rspec", none: /^(0 examples, 0 failures|(\d+) examples?, 0 failures, \2 pending)$/m },
  { tool: "phpunit", none: /^No tests executed!/m },
  { tool: "dotnet", none: /No test (matches the given testcase filter|is available)/, some: /^Passed!/m },
  { tool: "maven", none: /No tests to run|Tests are skipped/, some: /Tests run: [1-9]/ },
  { tool: "ctest", none: /No tests were found/ },
  { tool: "the test runner", none: /^1\.\.0$/m, some: /^ok \d/m },
];

/** What a tool said, if it said that it examined nothing. */
export function findIdleTool(output: string, command: string): string | undefined {
  // pnpm names each script that it starts, and says nothing where no package has one called `test`.
  const isFiltered = /^pnpm .*(?<= )(--filter|-F|-r|--recursive)\b(?!.* exec ).* (t|test)\b/.test(command);
  if (
    isFiltered &&
    !/ (-s|--silent|--reporter|--loglevel)\b|[>|]/.test(command) &&
    /^(Scope: .*)?$/.test(output.trim())
  )
    return "pnpm started no script";
  for (const { tool, none, some } of SIGNS) {
    const [words] = none.exec(output) ?? [];
    if (words !== undefined && !some?.test(output)) return `${tool} says "${words.trim().slice(0, 200)}"`;
  }
  // It says so of each folder that has nothing to do, so only where that is all it says.
  return /^g?make: Nothing to be done for .*$/.exec(output.trim())?.[0];
}
