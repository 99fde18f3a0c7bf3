import { expect, test } from "vitest";
import { found, scan } from "./sources.fixture.ts";

test.each([
  ["a:\n  script:\n    - npm ci\n    - npm test || true\n    - npm run build", ["4 FALLBACK_ARM"]],
  ["a:\n  script:\n    - pytest | tee log\n    - echo done", []],
  ["default:\n  before_script: [set +o pipefail]\na:\n  script: pytest | tee log", ["4 MASKED_FAILURE"]],
  ["before_script: [set +o pipefail]\na:\n  inherit: { default: false }\n  script: pytest | tee log", []],
  ["a:\n  script: pytest\n  allow_failure: true", ["3 FORCED_EXIT"]],
  ["a:\n  script: ./deploy.sh\n  allow_failure: true", []],
  ["a:\n  script: pytest\n  allow_failure: true\n  when: manual", []],
  ["a:\n  script: pytest\n  allow_failure: { exit_codes: 5 }", []],
  ["a:\n  script: pytest\n  allow_failure: { exit_codes: [1, 5] }", ["3 FORCED_EXIT"]],
  ["a:\n  script: pytest\n  rules:\n    - { if: $A, allow_failure: true }\n    - if: $B", []],
  ["a:\n  script: pytest\n  rules:\n    - { if: $A, allow_failure: true }\n    - when: never", ["4 FORCED_EXIT"]],
  ["a:\n  script: make\n  after_script:\n    - pytest", ["4 FORCED_EXIT"]],
  [".t:\n  allow_failure: true\na:\n  extends: .t\n  script: pytest", ["2 FORCED_EXIT"]],
  [".t: &t\n  allow_failure: true\na:\n  <<: *t\n  script: pytest", ["2 FORCED_EXIT"]],
  [".t: &t\n  allow_failure: true\na:\n  allow_failure: false\n  <<: *t\n  script: pytest", []],
  [".t:\n  script: [pytest || true]\na:\n  script: [!reference [.t, script]]\nb:\n  extends: .t", ["2 FALLBACK_ARM"]],
  [".off:\n  script: pytest || true", []],
  ["spec:\n  inputs: {}\n---\na:\n  script: pytest $[[ inputs.x ]] || true", ["5 FALLBACK_ARM"]],
])("%j gives %j", async (text, findings) => {
  expect(await found({ ".gitlab-ci.yml": text })).toEqual(findings);
});

test("a loop of templates, or aliases that explode, get no verdict", async () => {
  const levels = Array.from({ length: 10 }, (_, n) => `.a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(", ")}]`);
  for (const text of [
    "a: { extends: b }\nb: { extends: a }",
    `.a0: &a0 x\n${levels.join("\n")}\nb: { script: *a10 }`,
  ]) {
    expect((await scan({ ".gitlab-ci.yml": text })).ungraded).toMatchObject([{ code: "UNREADABLE" }]);
  }
});
