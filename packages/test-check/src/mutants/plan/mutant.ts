import type { LineRange } from "@jig/syntax/internal";
import type { Patch } from "../../reading/dialect.ts";
import type { Code } from "../code/code.ts";

/** What a mutant does to one file. */
export interface Alteration {
  code: Code;
  patches: readonly Patch[];
  /** Where it puts the base's text back: that side, and the names in the text, which may need their imports again. */
  restores?: { from: Code; names: ReadonlySet<string> };
}

/** One way to take a part of the change away. */
export interface Mutant {
  kind: "piece" | "function" | "condition";
  code: Code;
  line: number;
  /** The function that it is in. */
  name?: string;
  /** What is done to the code, to follow "No test fails when". */
  deed: string;
  /** The first line of the code as the branch has it, and as the mutant does. */
  shown: { now?: string; instead?: string };
  alterations: Alteration[];
  /** A test must run one of these lines to meet it. Absent for code that runs as its file loads. */
  reach?: LineRange[];
  /** It puts back all that changed in its function. */
  isWholePiece?: boolean;
  /** What to try after it. */
  next?: { ifNoticed?: Mutant[]; ifUnnoticed?: Mutant[]; ifUnviable?: Mutant[] };
  /** With these outcomes it only decides what is tried next, and is neither counted nor reported. */
  givesWay?: "ifNoticed" | "ifUnnoticed" | "always";
}

/** Whether a failure on it is never counted, and so need not be made sure of. */
export function isProbe({ givesWay }: Mutant): boolean {
  return givesWay === "ifNoticed" || givesWay === "always";
}

/** Whether any test ran a line. Undefined where that is not known. */
export type WasRun = (file: string, lines: LineRange) => boolean | undefined;
