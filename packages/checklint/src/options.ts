import type { Settings } from "@jig/core/internal";
import type { SourceKind } from "./types.ts";

export const SOURCE_KINDS: readonly SourceKind[] = ["plans", "ci"];

export const DEFAULT_TIMEOUT_MS = 600_000;

/** The options that a project's settings ask for, so that the command and the gate agree. */
export function optionsFromSettings({ checklint = {} }: Settings): {
  shell: boolean;
  strict: boolean;
  timeoutMs: number;
} {
  const { shell = false, strict = false, timeout } = checklint;
  return { shell, strict, timeoutMs: timeout === undefined ? DEFAULT_TIMEOUT_MS : timeout * 1000 };
}
