/** A fault after which a wiki can be neither checked nor built. It is reported alone, with exit 1. */
export class Stoppage extends Error {
  override readonly name = "Stoppage";
  readonly file: string | undefined;
  readonly line: number | undefined;

  /** `sentence` gives the fault and its remedy. `file` is relative to the project's root. */
  constructor(sentence: string, file?: string, line?: number) {
    super(sentence);
    this.file = file;
    this.line = line;
  }
}
