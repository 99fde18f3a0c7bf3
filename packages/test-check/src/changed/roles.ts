// Which side of a change a file is on: the tests, or what they test.
import { posix } from "node:path";
import { dialectOf } from "../reading/dialects/index.ts";

/**
 * - `test`: a test, or a helper, snapshot or other data of tests.
 * - `settings`: a runner's settings. `manifest` has some among other things.
 * - `prose`: documentation.
 */
export type Role = "test" | "settings" | "manifest" | "prose" | "source";

export const COMMAND_FILE = ".jig/test-command";

const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|spec|e2e|__mocks__|__snapshots__|testdata|(__)?fixtures(__)?|test[-_]?(util|helper|support)s?)\//i;
const TEST_NAME =
  /^(conftest\.py|setupTests\.\w+|(vitest|jest|mocha)[.-](setup|hooks)\.\w+|test[-_.]?(setup|util|helper|support)s?\.\w+)$|\.(snap|ambr|golden)$|\.(fixture|mock)\.\w+$/i;
const SETTINGS =
  /^((vitest|vite|jest)\.(config|workspace)\.\w+|\.mocharc\.\w+|\.(nyc|c8)rc(\.\w+)?|nyc\.config\.\w+|\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc|mocha\.opts)$/;
const MANIFEST = /^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml)$/;
const PROSE = /\.(md|mdx|rst|adoc|png|jpe?g|gif)$|(^|\/)(LICEN[CS]E|AUTHORS|CHANGE(S|LOG)|\.github\/)/;

const UNREAD_LANGUAGE = /\.(java|kt|scala|rb|php|cs|c|cc|cpp|swift|dart|exs?|sh|bats|lua|vue|svelte)$/;
const TOOLING =
  /(^|\/)(scripts?|docs?|examples?|bench(es|marks?)?|fuzz|\.[^/]+)\/|^((packages|crates)\/[^/]+\/)?(tools?|build)\/|(^|\/)(\.[^/]*|[^/]*\.config\.\w+|setup\.py|noxfile\.py)$|(?<!src\/(.*\/)?)(^|\/)build\.(rs|[cm]?js)$|\.d\.[cm]?ts$/;

/** A name such as `helpers` is too common to tell by itself. */
const MAYBE_HELPER = /helper|assert|matcher|support|expect|check|util/i;

/** `text` is the file's at the base, or else today's. */
export function roleOf(path: string, text = ""): Role {
  const name = posix.basename(path);
  if (TEST_FOLDER.test(path) && !MANIFEST.test(name) && !SETTINGS.test(name)) return "test";
  if (SETTINGS.test(name) || path === COMMAND_FILE || path.endsWith(`/${COMMAND_FILE}`)) return "settings";
  if (MANIFEST.test(name)) return "manifest";
  const dialect = dialectOf(path);
  if (TEST_NAME.test(name) || dialect?.testFiles.test(path)) return "test";
  // Vitest's in-source tests and a library's own helpers for its users' tests are source.
  if (dialect?.helperSign?.test(text) && MAYBE_HELPER.test(path)) return "test";
  return PROSE.test(path) ? "prose" : "source";
}

/** Code that builds, starts or shows off the project, and that its tests are not about. */
export function isTooling(path: string): boolean {
  return TOOLING.test(path);
}

/** Code in a language that we do not read. */
export function isUnreadCode(path: string): boolean {
  return UNREAD_LANGUAGE.test(path);
}

export function isTestFile(path: string): boolean {
  return dialectOf(path)?.testFiles.test(path) ?? false;
}

export function mayBeHelper(path: string, text: string): boolean {
  const isNamedSo =
    MAYBE_HELPER.test(posix.basename(path)) || /(^|\/)(helpers?|support|matchers?|assertions?)\//.test(path);
  return dialectOf(path) !== undefined && isNamedSo && /\b(assert|expect)\b/.test(text);
}
