import { ruff } from "../linters/ruff.ts";
import { complexity } from "../probes/complexity/probe.ts";
import { ruffComplexity } from "../probes/complexity/ruff.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { pyright } from "../probes/pyright.ts";
import { tomlSections } from "../projects/peek.ts";
import type { Ecosystem } from "../table.ts";

export const python: Ecosystem = {
  name: "python",
  manifest: "pyproject.toml",
  sources: /\.(pyi?|ipynb)$/,
  allowsLooseSources: true,
  linters: [],
  defaultLinter: ruff,
  probes: [complexity([ruffComplexity]), pyright, duplication],
  settings: [
    { name: /^(\.?ruff\.toml|pyrightconfig\.json|\.ignore)$/ },
    { name: /^pyproject\.toml$/, section: (text) => tomlSections(text, ["tool.ruff", "tool.pyright"]) },
  ],
  suppression:
    /#\s*((ruff|flake8):\s*)?noqa\b.*|#\s*(type|pyright):\s*ignore\b.*|#\s*(ruff|pylint):\s*(disable|ignore|file-ignore)\b.*/i,
};
