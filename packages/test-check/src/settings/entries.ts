// A settings file of any format, as a flat list of keys and values.
import { posix } from "node:path";
import { isMapping } from "@jig/core/internal";
import type { Shape } from "@jig/syntax/internal";
import { parse as parseToml } from "smol-toml";
import { COMMAND_FILE } from "../changed/roles.ts";
import { readManifest, tableAt, type Manifest } from "../projects/manifests.ts";
import { commandLineIn, stepsOf, wordsOf } from "../projects/scripts.ts";
import { field, findAll, isLiteral, partsOf, valueOf, walk } from "../reading/shapes.ts";
import { parseSource } from "../reading/test-file.ts";

export interface Entry {
  /** The key, after those of the tables around it. A command's flag is `cli`, the step's number and the flag. */
  path: string[];
  /** Undefined for a value that only running the file would tell. */
  values: (string | undefined)[];
}

const RUNNER_WORD = /(^|\/)(vitest|jest|_?mocha|pytest|unittest)(\.[cm]?js)?$|^--test$|^test$/;

/** Flags that take no value, so that the word after one is a path. */
const SWITCH =
  /^(-[a-z]{2,}|-[ixqsvu]|--(no-.*|invert|recursive|exit|bail|run|coverage|check-leaks|watch|ci|verbose|silent|typecheck|parallel|runInBand|passWithNoTests|forceExit|strict-\w+|check-coverage|100|all|locked|workspace|all-\w+|lib|doc|experimental-.*))$/;

/** Undefined for a file that cannot be parsed. */
export async function readEntries(path: string, text: string): Promise<Entry[] | undefined> {
  const name = posix.basename(path);
  if (text === "") return [];
  if (path.endsWith(COMMAND_FILE)) return commandEntries([commandLineIn(text) ?? ""]);
  if (name === "mocha.opts") return commandEntries([`mocha ${text.replaceAll("\n", " ")}`]);
  if (/\.([cm]?[jt]s|py)$/.test(name)) return codeEntries((await parseSource(path, text))?.root);
  if (/\.(ini|cfg)$|coveragerc/.test(name)) return withOptions(iniEntries(text));

  const document = await parseDocument(name, text).catch(() => undefined);
  if (!isMapping(document)) return undefined;
  if (name === "package.json") return manifestEntries(readManifest(text));
  if (!name.endsWith(".toml")) return flatten(document, /nyc|c8/.test(name) ? ["coverage"] : []);
  const { pytest = tableAt(document, "tool.pytest"), lib, test, package: crate } = document;
  return withOptions(flatten({ pytest, coverage: tableAt(document, "tool.coverage"), cargo: { lib, test, crate } }));
}

async function parseDocument(name: string, text: string): Promise<unknown> {
  if (name === "package.json") return JSON.parse(text);
  if (name.endsWith(".toml")) return parseToml(text, { integersAsBigInt: "asNeeded" });
  // YAML takes in JSON. Mocha allows comments there.
  const { parse } = await import("./yaml.ts");
  return parse(/\.jsonc?$/.test(name) ? text.replace(/^\s*\/\/.*/gm, "") : text, { logLevel: "error" }) ?? {};
}

function manifestEntries(manifest: Manifest): Entry[] {
  const { jest, mocha, nyc, c8, scripts } = manifest;
  return [
    ...flatten({ jest, mocha }),
    ...flatten(nyc ?? c8, ["coverage"]),
    ...commandEntries(stepsOf(scripts, "test")),
  ];
}

function commandEntries(steps: string[]): Entry[] {
  const doesNothing = steps.length > 0 && steps.every((step) => /^(echo\b[^;|]*|true|exit 0|:)$/.test(step));
  if (doesNothing) return [{ path: ["cli", "no-run"], values: steps }];
  return steps.flatMap((step, index) => {
    const words = wordsOf(step);
    const at = words.findIndex((word) => RUNNER_WORD.test(word));
    if (at < 0) return flagEntries(words.slice(1), ["coverage"]);
    const own = words.slice(at + 1).filter((word) => !/^(run|discover|\{test\}|--)$/.test(word));
    const end = own.findIndex((word) => /^(\|\|?|;)$|;$/.test(word));
    const place = ["cli", String(index)];
    return [
      { path: [...place, "runner"], values: [words[at]] },
      ...(end < 0 ? [] : [{ path: [...place, "ignores-failure"], values: [own.slice(end).join(" ")] }]),
      ...flagEntries(words.slice(1, at), ["coverage"]),
      ...flagEntries(
        [
          ...words.slice(0, at).filter((word) => word.startsWith("--test-")),
          ...own.slice(0, end < 0 ? undefined : end),
        ],
        place,
      ),
    ];
  });
}

function flagEntries(words: string[], place: string[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < words.length; index++) {
    const [, flag, given] = /^(--?[\w.-]+)(?:=(.*))?$/s.exec(words[index] ?? "") ?? [];
    const takesNext =
      flag !== undefined &&
      given === undefined &&
      !(SWITCH.test(flag) && !/^-(run|skip)$/.test(flag)) &&
      !words[index + 1]?.startsWith("-");
    const value = flag === undefined ? words[index] : (given ?? (takesNext ? words[++index] : undefined) ?? "true");
    entries.push({ path: [...place, ...(flag?.replace(/^-+/, "").split(".") ?? ["paths"])], values: [value] });
  }
  return entries;
}

/** pytest's `addopts` holds flags. */
function withOptions(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) => {
    if (entry.path.at(-1) !== "addopts") return [entry];
    const words = entry.values.length === 1 ? wordsOf(entry.values[0] ?? "") : entry.values.map(String);
    return flagEntries(words, ["cli", "addopts"]);
  });
}

function flatten(value: unknown, path: string[] = []): Entry[] {
  if (isMapping(value)) return Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));
  const items = [value ?? []].flat();
  if (items.some(isMapping)) return items.flatMap((item) => flatten(item, path));
  return value === undefined || value === null ? [] : [{ path, values: items.map(String) }];
}

function iniEntries(text: string): Entry[] {
  const sections = text
    .split(/^(?=\[)/m)
    .filter((section) => /^\[(tool:)?(pytest|coverage:\w+|report)\]/.test(section));
  return sections
    .flatMap((section) => [...section.matchAll(/^([\w-]+)\s*[=:](.*(?:\n[ \t]+.*)*)/gm)])
    .map(([, key = "", value = ""]) => ({
      path: [key],
      values: key === "addopts" ? [value.replace(/^\s*[#;].*/gm, "")] : value.split(/\s+/).filter(Boolean),
    }));
}

/** The pairs of a JavaScript settings file, and the assignments of a `conftest.py`. */
function codeEntries(root: Shape | undefined): Entry[] {
  const entries: Entry[] = [];
  const keyOf = (node: Shape): string[] =>
    /^(pair|assignment)$/.test(node.type) ? [(field(node, "key") ?? field(node, "left"))?.text ?? ""] : [];
  if (root === undefined) return [];
  walk(root, (node, above) => {
    const value = keyOf(node).length > 0 ? (field(node, "value") ?? field(node, "right")) : undefined;
    if (value === undefined || findAll(value, ({ type }) => type === "pair").length > 0) return;
    const items = /^(array|list)$/.test(value.type) ? partsOf(value) : [value];
    entries.push({
      path: [...above, node].flatMap(keyOf),
      values: items.map((item) => (isLiteral(item) ? valueOf(item) : undefined)),
    });
  });
  return entries;
}
