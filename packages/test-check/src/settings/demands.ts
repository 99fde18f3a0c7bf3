// What a runner's settings ask of a run, whatever the runner and the format.
import { globMatcher } from "@jig/core/internal";
import type { Entry } from "./entries.ts";

/** An entry, with the file that it is in. */
export interface Setting extends Entry {
  file: string;
}

const NAME_FILTER =
  /^(k|m|t|g|f|grep|fgrep|deselect|testNamePattern|test-name-pattern|test-skip-pattern|run|skip|shard)$/;
const FILTER_SWITCH = /^(invert|test-only|onlyChanged|changed|lf|last-failed)$/;
const EXCLUSION = /^(ignore|ignore-glob|exclude|(test|module)PathIgnorePatterns|norecursedirs|collect_ignore(_glob)?)$/;
const INCLUSION = /^(paths|spec|include|testMatch|testRegex|testPathPatterns?|roots|testpaths|python_files)$/;
const EXCUSE =
  /^(passWithNoTests|pass-on-failing-test-suite|dangerouslyIgnoreUnhandledErrors|dry-run|collect-only|co|no-run|suppress-no-test-exit-code|ignores-failure)$/;
const THRESHOLD = /^(lines|statements|branches|functions|fail[_-]under|cov-fail-under)$/;

/** Each condition that picks tests by name or mark. */
export function filtersIn(settings: Setting[]): Map<string, Setting> {
  const picks = ofTests(settings)
    .filter(isOn)
    .filter((one) => FILTER_SWITCH.test(keyOf(one)) || (NAME_FILTER.test(keyOf(one)) && String(one.values) !== "true"));
  const offTargets = settings.filter(
    (one) => one.path[0] === "cargo" && /^(test|autotests)$/.test(keyOf(one)) && !isOn(one),
  );
  return new Map([
    ...picks.flatMap((one) =>
      one.values.flatMap((value = "…") =>
        value.split(" and ").map((term) => [value === "true" ? keyOf(one) : term, one] as const),
      ),
    ),
    ...offTargets.map((one) => [one.path.join("."), one] as const),
  ]);
}

/** Each setting that lets a run pass with no tests, or with failures. */
export function excusesIn(settings: Setting[]): Map<string, Setting> {
  return new Map(
    ofTests(settings)
      .filter((one) => EXCUSE.test(keyOf(one)) && isOn(one))
      .map((one) => [keyOf(one), one]),
  );
}

/** The least coverage, by what is measured and where. */
export function thresholdsIn(settings: Setting[]): Map<string, Setting & { least: number }> {
  const isOff = settings.some((one) => keyOf(one) === "check-coverage" && !isOn(one));
  const entries = (isOff ? [] : settings).flatMap((one) => {
    const measures =
      keyOf(one) === "100"
        ? ["lines", "statements", "branches", "functions"]
        : THRESHOLD.test(keyOf(one))
          ? [keyOf(one).replace(/.*fail.under/, "lines")]
          : [];
    const least = keyOf(one) === "100" ? 100 : Number(one.values[0]);
    const scope = one.path.filter((key) => /[/*]/.test(key));
    return one.path.includes("watermarks") || !isOn(one)
      ? []
      : measures.map((measure) => [[...scope, measure].join(" "), { ...one, least }] as const);
  });
  return new Map(entries);
}

/** Returns the setting that keeps a test file from running, if any. The path is from the settings' folder. */
export async function obstacleFinder(settings: Setting[]): Promise<(path: string) => Setting | undefined> {
  const own = ofTests(settings);
  const withTest = async (one: Setting, isLenient: boolean): Promise<[Setting, (path: string) => boolean]> => [
    one,
    await patternTest(one, isLenient),
  ];
  const exclusions = await Promise.all(
    own.filter((one) => EXCLUSION.test(keyOf(one))).map((one) => withTest(one, false)),
  );
  const inclusions = await Promise.all(
    own.filter((one) => INCLUSION.test(keyOf(one))).map((one) => withTest(one, true)),
  );
  // A step that names no path runs everything, and mocha adds its `spec` to the paths.
  const steps = own.filter((one) => keyOf(one) === "runner").map(({ path }) => path[1]);
  const hasOpenStep = steps.some((step) => !inclusions.some(([{ path }]) => path[1] === step));
  const hasSpec = inclusions.some(([one]) => keyOf(one) === "spec");
  const groupOf = (one: Setting): string => keyOf(one).replace("spec", "paths");
  const groups = [...new Set(inclusions.map(([one]) => groupOf(one)))].filter(
    (group) => group !== "paths" || hasSpec || !hasOpenStep,
  );
  return (path) => {
    const missed = groups
      .map((group) => inclusions.filter(([one]) => groupOf(one) === group))
      .find((members) => !members.some(([, matches]) => matches(path)));
    return (exclusions.find(([, matches]) => matches(path)) ?? missed?.[0])?.[0];
  };
}

export function keyOf({ path }: Entry): string {
  return path.at(-1) ?? "";
}

/** Runners differ on whether a pattern is a glob, a regular expression or a part of the path. An inclusion may be any. */
async function patternTest(setting: Setting, isLenient: boolean): Promise<(path: string) => boolean> {
  if (
    isLenient &&
    setting.values.some(
      (value) => value === undefined || (/\$|\.\.\./.test(value) && !/Regex|Pattern/.test(keyOf(setting))),
    )
  )
    return () => true;
  const patterns = setting.values.flatMap((value) => value?.replace(/^(<rootDir>|\.)(\/|$)/, "").split("::")[0] ?? []);
  const isRegex = /Regex|Pattern/.test(keyOf(setting));
  const matchesGlob = await globMatcher(isRegex ? [] : patterns.filter(Boolean).flatMap((one) => one.split(/\s+/)));
  const matchesText = (path: string, pattern: string): boolean =>
    isRegex ? matchesRegex(`/${path}`, pattern) : isLenient && path.includes(pattern);
  return (path) => matchesGlob(path) || patterns.some((pattern) => matchesText(path, pattern));
}

function matchesRegex(path: string, pattern: string): boolean {
  try {
    // A string in a JavaScript file is read with its escapes as they were typed.
    return new RegExp(pattern.replaceAll("\\\\", "\\")).test(path);
  } catch {
    return false;
  }
}

/** A build's or a coverage report's `include` and `exclude` pick no tests. */
function ofTests(settings: Setting[]): Setting[] {
  const isAboutTests = ({ path, file }: Setting): boolean =>
    /vite(st)?\.config/.test(file)
      ? path.at(-2) === "test"
      : !path.some((key) => /^(coverage|cargo|typecheck|watch)/i.test(key));
  return settings.filter(isAboutTests);
}

function isOn({ values }: Entry): boolean {
  return values.length > 0 && !values.every((value) => /^(false|)$/i.test(value ?? "true"));
}
