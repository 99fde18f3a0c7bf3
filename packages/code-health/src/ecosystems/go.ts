import { goVet } from "../linters/go-vet.ts";
import { golangciLint } from "../linters/golangci-lint.ts";
import { duplication } from "../probes/duplication/probe.ts";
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
  settings: [{ name: /^\.golangci\.(ya?ml|toml|json)$/ }],
  suppression: /\/\/\s*(nolint|lint:(file-)?ignore|#nosec)\b.*/,
};
