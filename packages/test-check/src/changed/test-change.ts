import { posix } from "node:path";
import {
  gitList,
  isForeignFolder,
  isInstalled,
  memoize,
  pathAtBase,
  textOf,
  type Change,
  type ChangedFile,
} from "@jig/core/internal";
import { dialectOf } from "../reading/dialects/index.ts";
import { parseSource, readTestFile, type ParsedSource, type TestFile } from "../reading/test-file.ts";
import { mayBeHelper, roleOf, type Role } from "./roles.ts";

export type Side = "base" | "branch";

export interface Edited {
  /** Absent for a file that was added. */
  before?: string;
  /** Absent for a file that was deleted. */
  after?: string;
  role: Role;
}

const NO_TESTS: TestFile = { tests: [], helpers: [], focuses: [] };

/** A change, with each file's role and both sides' tests. Paths are from the top of the repository. */
export class TestChange {
  readonly change: Change;
  readonly files: readonly Edited[];

  private constructor(change: Change, files: Edited[]) {
    this.change = change;
    this.files = files;
  }

  static async open(change: Change, isExcluded: (path: string) => boolean): Promise<TestChange> {
    const changed = (await change.files()).filter(
      ({ path }) => !isInstalled(path) && !isForeignFolder(path) && !isExcluded(path),
    );
    const isReadable = (path: string): boolean => dialectOf(path) !== undefined || roleOf(path) !== "source";
    const atBase = await change.readAtBase(
      changed
        .filter(({ kind }) => kind !== "added")
        .map(pathAtBase)
        .filter(isReadable),
    );
    const files: Edited[] = [];
    for (const file of changed) {
      const path = pathAtBase(file);
      const text = dialectOf(path) ? textOf(atBase.get(path) ?? (await change.checkout.read(path))) : "";
      files.push(...toEdited(file, roleOf(path, text)));
    }
    const opened = new TestChange(change, files);
    await opened.#findHiddenHelpers();
    return opened;
  }

  withRole(...roles: Role[]): Edited[] {
    return this.files.filter(({ role }) => roles.includes(role));
  }

  /** The files that may hold tests. In Rust that is any source file. */
  testFiles(): Edited[] {
    return this.files.filter(
      ({ before, after, role }) =>
        (role === "test" && dialectOf(before ?? after ?? "")) || (before ?? after)?.endsWith(".rs"),
    );
  }

  /** Today's path of a file of the base. Undefined for one that is gone. */
  pathToday(before: string): string | undefined {
    const file = this.#byOldPath().get(before);
    return file ? file.after : before;
  }

  async text(side: Side, path: string | undefined): Promise<string> {
    if (path === undefined) return "";
    const isChanged =
      side === "base" && (this.#byOldPath().has(path) || this.files.some(({ after }) => after === path));
    return textOf(isChanged ? (await this.change.readAtBase([path])).get(path) : await this.change.checkout.read(path));
  }

  parsed(side: Side, path: string | undefined): Promise<ParsedSource | undefined> {
    return path === undefined ? Promise.resolve(undefined) : this.#parsed(`${side} ${path}`, side, path);
  }

  tests(side: Side, path: string | undefined): Promise<TestFile> {
    return this.#tests(`${side} ${path}`, side, path);
  }

  /** The files at the base that hold a word or a phrase. */
  async filesAtBaseWith(text: string): Promise<string[]> {
    const { checkout, base } = this.change;
    const args = ["grep", "-z", "-l", "-I", "-F", "-e", text, base.commit, "--"];
    const found = await gitList(checkout.root, args, { mayFindNothing: true });
    return found.map((entry) => entry.slice(base.commit.length + 1));
  }

  readonly #byOldPath = memoize(() => new Map(this.files.map((file) => [file.before, file])));

  readonly #parsed = memoize(async (_key: string, side: Side, path: string) =>
    parseSource(path, await this.text(side, path)),
  );

  readonly #tests = memoize(async (_key: string, side: Side, path: string | undefined): Promise<TestFile> => {
    // Most Rust source has no test, and parsing is the costly part.
    if (path?.endsWith(".rs") && roleOf(path) === "source" && !/\btests?\b/.test(await this.text(side, path)))
      return NO_TESTS;
    const source = await this.parsed(side, path);
    return source ? readTestFile(source) : NO_TESTS;
  });

  /** A helper may lie among the source: one that the runner's settings name, or that asserts and that only tests name. */
  async #findHiddenHelpers(): Promise<void> {
    for (const file of this.withRole("source")) {
      const path = file.before ?? file.after ?? "";
      const stem = posix.parse(path).name;
      const text = dialectOf(path) ? await this.text(file.before ? "base" : "branch", path) : "";
      if (
        file.before === undefined ||
        path.endsWith(".rs") ||
        !(mayBeHelper(path, text) || (/setup|hooks/i.test(stem) && text !== ""))
      )
        continue;
      const roles = (await this.filesAtBaseWith(stem)).filter((other) => other !== path).map((other) => roleOf(other));
      const isHelper = mayBeHelper(path, text) ? roles.includes("test") : roles.includes("settings");
      if (isHelper && !roles.includes("source") && !roles.includes("manifest")) file.role = "test";
    }
  }
}

/** A source file that became a test, or the reverse, is on both sides: one is gone and the other is new. */
function toEdited(file: ChangedFile, role: Role): Edited[] {
  const before = file.kind === "added" ? undefined : pathAtBase(file);
  const after = file.kind === "deleted" ? undefined : file.path;
  const becameTest = role !== "test" && file.kind === "renamed" && roleOf(file.path) === "test";
  return becameTest
    ? [
        { before, role },
        { after, role: "test" },
      ]
    : [{ before, after, role }];
}
