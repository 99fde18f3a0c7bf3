// The version of a tool that a project asks for.
import { basename, join } from "node:path";
import { isMapping } from "@jig/core/internal";
import { dependenciesOf, peek, peekJson } from "../projects/peek.ts";
import { foldersUpward, pathsUpward } from "../projects/upward.ts";

export interface Pin {
  /** Whole, as `0.6.9`, or only the part that a range holds fixed, as `9`. */
  version: string;
  file: string;
}

export const PYTHON_LISTS = [
  "pyproject.toml",
  "requirements.txt",
  "requirements-dev.txt",
  "dev-requirements.txt",
  "requirements/dev.txt",
  "requirements/lint.txt",
  "Pipfile",
  "tox.ini",
  ".pre-commit-config.yaml",
];

const VERSION = String.raw`(\d+\.\d+\.\d+)`;

export function pythonPin(name: string, root: string): Pin | undefined {
  const ways = [
    String.raw`^name = "${name}"\nversion = "${VERSION}"`,
    String.raw`^[^#\n]*(?<![\w-])${name}(?:\s*==\s*| = "(?:==)?)${VERSION}`,
    String.raw`/${name}-pre-commit\S*\s+rev:\s*(?:\S+\s+# frozen:\s*)?["']?v?${VERSION}`,
  ];
  const pattern = new RegExp(ways.join("|"), "m");
  for (const path of pathsUpward(root, ["uv.lock", "poetry.lock", "pdm.lock", ...PYTHON_LISTS])) {
    const version = pattern.exec(peek(path))?.slice(1).find(Boolean);
    if (version) return { version, file: basename(path) };
  }
  return undefined;
}

export function nodePin(name: string, root: string): Pin | undefined {
  const folder = foldersUpward(root).find((one) => name in dependenciesOf(one));
  if (folder === undefined) return undefined;
  const { packages } = peekJson(join(folder, "package-lock.json"));
  const locked = isMapping(packages) ? packages[`node_modules/${name}`] : undefined;
  if (isMapping(locked) && typeof locked.version === "string")
    return { version: locked.version, file: "package-lock.json" };
  const range = String(dependenciesOf(folder)[name]);
  const fixed = /^\^([1-9]\d*)(?:\.\w+)*$|^[~^](\d+\.\d+)(?:\.\w+)?$|^(\d+(?:\.\d+)*)$/.exec(range);
  const version = fixed?.slice(1).find(Boolean);
  return version === undefined ? undefined : { version, file: "package.json" };
}

export function meetsPin(version: string, pin: Pin): boolean {
  return `${version}.`.startsWith(`${pin.version}.`);
}
