import { isMapping, shellQuote } from "@jig/core/internal";
import { parse } from "smol-toml";
import type { Folder, Installer, Step } from "../installer.ts";

/** The extras and groups that hold what tests and linters need. Asking for all would meet those that conflict. */
const FOR_CHECKS = /^(dev|develop|development|tests?|testing|lint|linting)$/;

const REQUIREMENTS = /^(requirements([-_/](base|dev|tests?|testing|lint))?|(dev|tests?)[-_]requirements)\.txt$/;

export const python: Installer = {
  language: "Python",
  manifest: /^(pyproject\.toml|setup\.py|requirements([-_]\w+)?\.txt)$/,
  lockFiles: ["uv.lock", "poetry.lock"],

  install(folder) {
    const table = readTables(folder.read("pyproject.toml"));
    const namesIn = (path: string): string[] => Object.keys(table(path) ?? {}).filter((name) => FOR_CHECKS.test(name));
    const flags = (flag: string, names: string[]): string => names.map((name) => ` ${flag} ${name}`).join("");
    const extras = namesIn("project.optional-dependencies");
    const groups = namesIn("dependency-groups");
    const actions = [setUpPython(folder)];

    if (folder.has("uv.lock")) {
      return {
        actions: [...actions, { uses: "astral-sh/setup-uv@v7" }],
        commands: [`uv sync --locked${flags("--extra", extras)}${flags("--group", groups)}`],
      };
    }
    if (folder.has("poetry.lock") || table("tool.poetry")) {
      const chosen =
        flags("--extras", [...extras, ...namesIn("tool.poetry.extras")]) +
        flags("--with", [...groups, ...namesIn("tool.poetry.group")]);
      return {
        actions,
        commands: ["pipx install poetry", `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${chosen}`],
      };
    }
    const isPackage = folder.has("setup.py") || (table("project") ?? table("build-system")) !== undefined;
    const wanted =
      (isPackage ? ` --editable ${shellQuote(extras.length > 0 ? `.[${extras.join(",")}]` : ".")}` : "") +
      flags("--group", groups) +
      flags(
        "--requirement",
        folder.files.filter((file) => REQUIREMENTS.test(file)),
      );
    const commands = ["python -m venv --upgrade-deps .venv", `.venv/bin/pip install${wanted}`];
    return { actions, commands: wanted === "" ? [] : commands };
  },
};

function setUpPython({ has, fromTop }: Folder): Step {
  const version: Step["with"] = has(".python-version")
    ? { "python-version-file": fromTop(".python-version") }
    : { "python-version": "3.x" };
  return { uses: "actions/setup-python@v6", with: version };
}

/** Looks tables up by their dotted names. A file that cannot be read has none, and its installer will say why. */
function readTables(text: string): (path: string) => object | undefined {
  try {
    const document: unknown = parse(text);
    return (path) => {
      const found = path.split(".").reduce((table, key) => (isMapping(table) ? table[key] : undefined), document);
      return isMapping(found) ? found : undefined;
    };
  } catch {
    return () => undefined;
  }
}
