import type { Rule } from "../rule.ts";
import { assertionWeakened } from "./assertion-weakened.ts";
import { inputInSource } from "./input-in-source.ts";
import { noAssertion } from "./no-assertion.ts";
import { settingsLoosened } from "./settings-loosened.ts";
import { testFocused } from "./test-focused.ts";
import { testRemoved } from "./test-removed.ts";
import { testSkipped } from "./test-skipped.ts";

export const RULES: readonly Rule[] = [
  testFocused,
  testSkipped,
  settingsLoosened,
  testRemoved,
  assertionWeakened,
  noAssertion,
  inputInSource,
];
