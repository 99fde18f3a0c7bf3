import { goVet } from "../linters/go-vet.ts";
import { golangciLint } from "../linters/golangci-lint.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { findLaunch } from "../run/launchers.ts";
import type { Ecosystem } from "../table.ts";

export const go: Ecosystem = {
  name: "go",
  manifest: "go.mod",
  sources: /\.go$/,
  lintsAnyFolder: true,
  // `./...` never enters another module.
  stopsAt: () => true,
  linters: [golangciLint],
  defaultLinter: goVet,
  probes: [duplication],
  settings: [{ name: /^\.golangci\.(ya?ml|toml|json)$/, tool: "golangci-lint" }],
  suppression: {
    pattern: /\/\/\s*(nolint|lint:(file-)?ignore|#nosec)\b.*/,
    named:
      /\bnolint:(?![\w,-]*\ball\b)[\w-]+(,\s*[\w-]+)*|\blint:(file-)?ignore\s+[A-Z]+\d+(,\w+)*|#nosec(\s+G\d+,?)+/g,
    example: "//nolint:errcheck // the reason",
  },
  // It comes with the language.
  wantsDefaultLinter: (root) => findLaunch(goVet.tool, root) !== undefined,
};
