import { isFile } from "@jig/core/internal";
import { ruff } from "../linters/ruff.ts";
import { complexity } from "../probes/complexity/probe.ts";
import { ruffComplexity } from "../probes/complexity/ruff.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { pyright } from "../probes/pyright.ts";
import { peek, tomlSections } from "../projects/peek.ts";
import { pathsUpward } from "../projects/upward.ts";
import { PYTHON_LISTS } from "../run/pins.ts";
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
    { name: /^\.?ruff\.toml$/, tool: "ruff", hasDefaults: true },
    {
      name: /^pyproject\.toml$/,
      tool: "ruff",
      hasDefaults: true,
      section: (text) => tomlSections(text, ["tool.ruff", "tool.pyright"]),
    },
    { name: /^pyrightconfig\.json$/, tool: "pyright" },
    { name: /^\.ignore$/, tool: "ignore", hasDefaults: true },
  ],
  suppression: {
    pattern:
      /#\s*((ruff|flake8):\s*)?noqa\b.*|#\s*(type|pyright):\s*ignore\b.*|#\s*(ruff|pylint):\s*(disable|ignore|file-ignore)\b.*/i,
    named:
      /((ruff|flake8):\s*)?noqa\s*:([\s,]*[A-Z]+\d+)+|(type|pyright|ruff):\s*(disable|ignore|file-ignore)\s*\[\s*\w[^\]]*\]|pylint:\s*disable(-next)?\s*=\s*(?!all\b)[\w-]+(\s*,\s*[\w-]+)*/gi,
    example: "# noqa: F401 - the reason",
  },
  wantsDefaultLinter: usesRuff,
};

/** It has settings for ruff, or lists it among its tools. */
function usesRuff(root: string): boolean {
  return (
    pathsUpward(root, ["ruff.toml", ".ruff.toml"]).some(isFile) ||
    pathsUpward(root, PYTHON_LISTS).some((path) =>
      /^[^#\n]*(?<![\w-])ruff(-check|-pre-commit)?(?![\w-])/m.test(peek(path)),
    )
  );
}
