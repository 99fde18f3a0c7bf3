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

const ASKING_FILES = ["ruff.toml", ".ruff.toml", ...PYTHON_LISTS];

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
  wantsDefaultLinter: (root) =>
    pathsUpward(root, ASKING_FILES).some((path) => isFile(path) && asksForRuff(path, peek(path))),
  askedIn: { files: ASKING_FILES, asks: asksForRuff },
};

/** The file is ruff's settings, or lists ruff among the tools. */
function asksForRuff(file: string, text: string): boolean {
  return file.endsWith("ruff.toml") || /^[^#\n]*(?<![\w-])ruff(-check|-pre-commit)?(?![\w-])/m.test(text);
}
