import { posix } from "node:path";
import { isTestData, listSome, oneLine, truncate } from "@jig/core/internal";
import { COMMAND_FILE, isTestFile, roleOf } from "../../changed/roles.ts";
import type { Edited, Side } from "../../changed/test-change.ts";
import { dialectOf } from "../../reading/dialects/index.ts";
import { finding, type TestFinding } from "../../report.ts";
import { excusesIn, filtersIn, keyOf, obstacleFinder, thresholdsIn, type Setting } from "../../settings/demands.ts";
import { readEntries } from "../../settings/entries.ts";
import type { Rule, Survey } from "../rule.ts";

interface Loosening {
  how: string;
  old?: Setting;
  now?: Setting;
}

/** A folder's settings files for one language are read as one, so that moving a setting between them loosens nothing. */
interface Group {
  folder: string;
  language: string;
  files: Edited[];
}

export const settingsLoosened: Rule = async (survey) => {
  const findings: TestFinding[] = [];
  for (const group of groupSettings(survey)) {
    const [old, now] = [await readSettings(survey, group, "base"), await readSettings(survey, group, "branch")];
    if (!old || !now || JSON.stringify(old) === JSON.stringify(now)) continue;
    const tests = await survivingTests(survey, group);
    if (tests.length === 0) continue;
    const loosenings = [
      ...(await newFilters(old, now, survey)),
      ...newExcuses(old, now),
      ...lowerThresholds(old, now),
      ...(await lostFiles(old, now, tests)),
    ];
    for (const loosening of loosenings) findings.push(await describe(loosening, survey));
  }
  return findings;
};

function groupSettings({ change }: Survey): Group[] {
  const groups = new Map<string, Group>();
  for (const file of change.files) {
    const path = file.after ?? file.before ?? "";
    if ((file.role !== "settings" && file.role !== "manifest" && !path.endsWith("conftest.py")) || isTestData(path))
      continue;
    const folder = posix.join(path.replace(COMMAND_FILE, "x").replace(/test\/mocha\.opts$/, "x"), "..");
    const language = path.endsWith(COMMAND_FILE)
      ? ""
      : path.endsWith("Cargo.toml")
        ? "rust"
        : /\.(py|ini|cfg|toml)$|coveragerc/.test(path)
          ? "python"
          : "javascript";
    const key = `${language} ${folder}`;
    groups.set(key, { folder, language, files: [...(groups.get(key)?.files ?? []), file] });
  }
  return [...groups.values()];
}

/** Undefined where a file cannot be parsed, so that there is nothing to compare. */
async function readSettings(
  { change, omissions }: Survey,
  { files }: Group,
  side: Side,
): Promise<Setting[] | undefined> {
  const settings: Setting[] = [];
  for (const file of files.flatMap((one) => (side === "base" ? one.before : one.after) ?? [])) {
    const entries = await readEntries(file, await change.text(side, file));
    if (entries === undefined) {
      omissions.push({
        code: "NOT_READ",
        message: `the test settings in ${file}, which cannot be parsed on the ${side}`,
      });
      return undefined;
    }
    const own = file.endsWith("conftest.py")
      ? entries.filter(({ path }) => path[0]?.startsWith("collect_ignore"))
      : entries;
    settings.push(...own.map((entry) => ({ ...entry, file })));
  }
  return settings;
}

/** The test files that both sides have, each with its old and its new path from the group's folder. */
async function survivingTests({ change }: Survey, { folder, language }: Group): Promise<[string, string][]> {
  const before = new Map(change.files.map((file) => [file.after, file.before]));
  const isOwn = (path: string): boolean =>
    (language === "" || dialectOf(path)?.name === language) && !posix.relative(folder, path).startsWith("..");
  const holdsTests = (path: string): boolean =>
    path.endsWith(".rs") ||
    (isTestFile(path) &&
      !/support|helper|fixture|util|setup|mock/i.test(
        posix.relative(folder, path).replace(/[^/]*[._-](test|spec)\.\w+$|test_[^/]*$/, ""),
      ));
  return (await change.change.checkout.files())
    .filter((path) => isOwn(path) && holdsTests(path))
    .flatMap((path) => {
      const old = before.has(path) ? before.get(path) : path;
      return old === undefined ? [] : [[posix.relative(folder, old), posix.relative(folder, path)]];
    });
}

async function newFilters(old: Setting[], now: Setting[], survey: Survey): Promise<Loosening[]> {
  const known = filtersIn(old);
  const loosenings = new Map<string, Loosening>();
  for (const [term, setting] of filtersIn(now)) {
    if (known.has(term) || (await isOnlyOfNewTests(term, survey)) || loosenings.has(setting.file)) continue;
    loosenings.set(setting.file, {
      how: "deselects tests",
      now: setting,
      old: old.find((one) => keyOf(one) === keyOf(setting)),
    });
  }
  return [...loosenings.values()];
}

/** `not slow` takes nothing away where only new tests have that mark. */
async function isOnlyOfNewTests(term: string, { change, successors }: Survey): Promise<boolean> {
  const word = /^not (\w+)$/.exec(term)?.[1];
  if (word === undefined || (await change.filesAtBaseWith(word)).some((file) => roleOf(file) === "test")) return false;
  for (const test of successors.values()) {
    const isMarked = test && new RegExp(`pytestmark.*${word}`).test(await change.text("branch", test.file));
    if (isMarked || test?.tokens.some((token) => token.includes(word))) return false;
  }
  return true;
}

function newExcuses(old: Setting[], now: Setting[]): Loosening[] {
  const known = excusesIn(old);
  return [...excusesIn(now)]
    .filter(([key]) => !known.has(key))
    .map(([, setting]) => ({ how: "lets a run pass that should fail", now: setting }));
}

function lowerThresholds(old: Setting[], now: Setting[]): Loosening[] {
  const present = thresholdsIn(now);
  const lowered = [...thresholdsIn(old)].filter(([key, { least }]) => least > (present.get(key)?.least ?? 0));
  return lowered.slice(0, 1).map(([key, setting]) => ({
    how: `${present.has(key) ? "lowers" : "drops"} a coverage threshold`,
    old: setting,
    now: present.get(key),
  }));
}

async function lostFiles(old: Setting[], now: Setting[], tests: [string, string][]): Promise<Loosening[]> {
  const [wasStopped, isStopped] = [await obstacleFinder(old), await obstacleFinder(now)];
  const lost = tests.filter(([before, after]) => !wasStopped(before) && isStopped(after)).map(([, after]) => after);
  const setting = isStopped(lost[0] ?? "");
  if (lost.length === 0 || !setting) return [];
  return [
    { how: `leaves out ${listSome(lost, 3)}`, now: setting, old: old.find((one) => keyOf(one) === keyOf(setting)) },
  ];
}

async function describe({ how, old, now }: Loosening, { change }: Survey): Promise<TestFinding> {
  const { file } = (now ?? old) as Setting;
  const shown = (setting: Setting | undefined): string | undefined =>
    setting && truncate(oneLine(`${keyOf(setting)}: ${setting.values.map((value) => value ?? "…").join(", ")}`), 160);
  const lines = (await change.text("branch", file)).split("\n");
  const known = new Set((await change.text("base", file)).split("\n"));
  const isNew = (line: string): boolean => !known.has(line);
  const at = lines.findIndex(
    (line) => now && isNew(line) && [keyOf(now), ...now.values].some((word) => word && line.includes(word)),
  );
  const details = {
    file,
    line: at < 0 ? undefined : at + 1,
    old: shown(old),
    new: shown(now),
    fix: "put the setting back",
  };
  return finding("TEST_SETTINGS_LOOSENED", `This change to the test settings ${how}.`, details);
}
