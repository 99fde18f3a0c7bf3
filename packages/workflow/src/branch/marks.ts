// Gives each finding an id that outlasts edits elsewhere, and ties it to the code that it is about.
import { memoize, sha256, textOf, type Change, type Finding } from "@jig/core/internal";
import { isProjectPath } from "../evidence/format.ts";
import { keyOfWork } from "./keys.ts";

/** The code that a finding is about: some lines of a file, wherever they move to; a whole file; or the whole change. */
export interface Pin {
  file?: string;
  lines?: number;
  hash: string;
}

export interface BranchFinding extends Finding {
  /** What `jig waive` takes. */
  id: string;
  /** The tool that found it, or `review`, `workflow` or `gate`. */
  tool: string;
  /** For a review's finding. */
  pass?: string;
  /** It was an error, and is a warning for this waiver. */
  waived?: { by: string; reason: string; file: string };
}

export interface Marked {
  finding: BranchFinding;
  pin: Pin;
  /** A hash of what a tool said, so that a waiver does not cover a finding that has grown. */
  said?: string;
}

/** A review's finding comes with its id, and a test's with the test's name. */
export type Unmarked = Finding & Pick<BranchFinding, "tool" | "pass"> & { id?: string; test?: string };

/** Their wording changes from run to run. */
const UNSTEADY = ["TEST_FAILED", "BLOCKER", "NOT_PASSED", "CITED_CODE_CHANGED"];

export class Marker {
  readonly #change: Change;

  constructor(change: Change) {
    this.#change = change;
  }

  async mark(findings: readonly Unmarked[]): Promise<Marked[]> {
    const seen = new Map<string, number>();
    const marked: Marked[] = [];
    for (const finding of findings) {
      const { tool, pass, code, file, test, message } = finding;
      const pin = await this.pinOf(finding);
      const said = UNSTEADY.includes(code) ? undefined : sha256(message).slice(0, 16);
      const name = JSON.stringify([tool, pass, code, file, test ?? (pin.lines ? pin.hash : said)]);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      marked.push({
        finding: { ...finding, id: finding.id ?? sha256(`${name} ${seen.get(name)}`).slice(0, 8) },
        pin,
        said,
      });
    }
    return marked;
  }

  async pinOf({ file, line, endLine = line, code }: Pick<Finding, "file" | "line" | "endLine" | "code">): Promise<Pin> {
    if (file === undefined || !isProjectPath(file)) return { hash: await this.#wholeChange() };
    // Its message says all that was loosened, and another edit to the file is no concern of its waiver.
    if (code === "SETTINGS_LOOSENED") return { file, hash: "" };
    const lines = line === undefined ? [] : (await this.linesOf(file)).slice(line - 1, Math.max(line, endLine ?? line));
    const hasText = lines.some((text) => text.trim() !== "");
    return hasText
      ? { file, lines: lines.length, hash: hashLines(lines) }
      : { file, hash: await this.#change.checkout.hashOf(file) };
  }

  /** Whether the code is still as it was. */
  async holds({ file, lines, hash }: Pin): Promise<boolean> {
    if (file === undefined) return hash === (await this.#wholeChange());
    if (!isProjectPath(file)) return false;
    if (lines === undefined) return hash === "" || this.#change.checkout.hasHash(file, hash);
    const all = await this.linesOf(file);
    return all.some((_, index) => hashLines(all.slice(index, index + lines)) === hash);
  }

  readonly linesOf = memoize(async (file: string) => textOf(await this.#change.checkout.read(file)).split("\n"));

  readonly #wholeChange = memoize(async () => (await keyOfWork(this.#change)).content);
}

function hashLines(lines: readonly string[]): string {
  return sha256(lines.map((line) => line.trim()).join("\n"));
}
