import type { Ungraded } from "./report/report.ts";

const BRAND = Symbol.for("jig.CannotGrade");

/** Thrown where no verdict can be reached. The CLI layer turns it into exit 2. */
export class CannotGrade extends Error {
  override readonly name = "CannotGrade";
  readonly code: string;
  readonly advice: string;
  readonly file: string | undefined;

  /** `cause` says what went wrong, without a full stop; `advice` is a sentence that says what to do. */
  constructor(code: string, cause: string, advice: string, file?: string) {
    super(cause);
    this.code = code;
    this.advice = advice;
    this.file = file;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Each library entry is bundled with its own copy of this class, so `instanceof` goes by a mark that they share. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== CannotGrade) return super[Symbol.hasInstance](value);
    return value instanceof Error && BRAND in value;
  }
}

/** Describes anything thrown as an entry of a report's `ungraded` list. */
export function toUngraded(error: unknown): Ungraded {
  if (error instanceof CannotGrade) {
    const { code, message, advice, file } = error;
    return { code, cause: message, advice, ...(file === undefined ? {} : { file }) };
  }
  if (error instanceof Error && "syscall" in error) {
    return { code: "IO_ERROR", cause: error.message, advice: "Check the path, its permissions and the free space." };
  }
  return { code: "INTERNAL", cause: messageOf(error), advice: "This is a bug in jig; JIG_DEBUG=1 shows where." };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
