import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { found, run, scan, workflow, WORKFLOW } from "./sources.fixture.ts";

const inSteps = (...steps: string[]) => found({ [WORKFLOW]: workflow(...steps) });

test.each([
  ["npm test || true", "5 FALLBACK_ARM"],
  ["npm ci\npytest || true\nruff check .", "6 FALLBACK_ARM"],
  ["pytest || echo failed\ntest -f coverage.xml", "5 FALLBACK_ARM"],
  ["go test ./... | tee log", "5 MASKED_FAILURE"],
  ["set +e\ncargo +nightly test\ncargo build", "6 MASKED_FAILURE"],
  ["npm run lint && npm test\nnpm run build", "5 MASKED_FAILURE"],
  ["if ! pytest; then echo bad; fi\nmake dist", "5 FALLBACK_ARM"],
  ["uv run ruff check --exit-zero", "5 FORCED_EXIT"],
  ["exit 0\npytest", "6 TAUTOLOGY"],
  ["cd x\ndocker run img sh -c 'pytest || true'", "6 FALLBACK_ARM"],
  ["if [ '${{ matrix.os }}' = linux ]; then\n  ./run_tests.sh ${{ a || 'b' }} || :\nfi", "6 FALLBACK_ARM"],
  ["eslint -f sarif -o out.sarif . || true", "5 FALLBACK_ARM?"],
])("%j is reported", async (script, finding) => {
  expect(await inSteps(run(script))).toEqual([finding]);
});

test.each([
  "npm ci\nnpm run lint\nnpm test",
  "docker rm db || true\npytest",
  "pip install pytest || true",
  "npm install jest || true",
  "eslint --fix . || true",
  "npm run test:setup || true",
  "pytest --version | head -1",
  "test -f a || true",
  "set -o pipefail\npytest | tee log",
  "pytest || pytest --last-failed",
  "pytest || [ $? -eq 5 ]",
  "pytest || { cat log; exit 1; }",
  "set +e\npytest\nrc=$?\ncat log\nexit $rc",
  "pytest | tee log\nexit ${PIPESTATUS[0]}",
  "pytest || failed=1\nruff check || failed=1\nexit ${failed:-0}",
  "for i in 1 2 3; do pytest && exit 0 || echo again; done\nexit 1",
  "mypy . > out.txt || true\npython compare.py out.txt",
  "flake8 --select=E9\nflake8 --exit-zero",
])("%j is not", async (script) => {
  expect(await inSteps(run(script))).toEqual([]);
});

test.each([
  ["", "", "", 1],
  ["bash", "", "", 0],
  ["sh", "bash", "", 1],
  ["", "bash", "sh", 0],
  ["", "", "bash", 0],
  ["bash -l {0}", "", "", 1],
  ["bash -leo pipefail {0}", "", "", 0],
])("a pipe under the shells %j, %j and %j of step, job and workflow", async (step, job, top, count) => {
  const defaults = (shell) => (shell ? { run: { shell } } : undefined);
  const steps = [{ run: "pytest | tee log", shell: step || undefined }];
  const text = JSON.stringify({ defaults: defaults(top), jobs: { a: { defaults: defaults(job), steps } } });
  expect(await found({ [WORKFLOW]: text })).toHaveLength(count);
});

test("other shells are named as not checked, though continue-on-error still counts", async () => {
  const steps = [{ run: "pytest | tee log" }];
  const jobs = {
    a: { "runs-on": "windows-latest", steps },
    b: { "runs-on": "${{ matrix.os }}", strategy: { matrix: { os: ["windows-2022"] } }, steps },
    c: { "runs-on": "${{ matrix.os }}", strategy: { matrix: { os: ["windows-2022", "macos-15"] } }, steps },
    d: { steps: [{ run: "pytest", shell: "cmd", "continue-on-error": true }] },
  };
  const { findings, omissions } = await scan({ [WORKFLOW]: JSON.stringify({ jobs }) });
  expect(findings.map(({ message }) => message.slice(0, 10))).toEqual(['In job "d"', 'In job "c"']);
  expect(omissions.map(({ message }) => message)).toEqual(
    ['"a" runs in pwsh', '"b" runs in pwsh', '"d" runs in cmd'].map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [["run: pytest\ncontinue-on-error: true"], ["5 FORCED_EXIT"]],
  [["run: pytest\ncontinue-on-error: ${{ true }}"], ["5 FORCED_EXIT"]],
  [["uses: golangci/golangci-lint-action@v8\ncontinue-on-error: true"], ["5 FORCED_EXIT"]],
  [["run: pytest\ncontinue-on-error: ${{ matrix.experimental }}"], []],
  [["run: pytest\ncontinue-on-error: false"], []],
  [["run: ./upload.sh\ncontinue-on-error: true"], []],
  [["run: pytest\ncontinue-on-error: true\nid: t", "if: steps.t.outcome == 'failure'\nrun: exit 1"], []],
  [
    ["run: pytest\ncontinue-on-error: true\nid: t", "if: steps.t.outcome == 'failure'\nrun: cat log"],
    ["5 FORCED_EXIT"],
  ],
  [['run: pytest || echo "bad=1" >> $GITHUB_OUTPUT\nid: t', "if: steps.t.outputs.bad\nrun: exit 1"], []],
  [['run: pytest || echo "bad=1" >> $GITHUB_OUTPUT\nid: t'], ["4 FALLBACK_ARM"]],
])("the steps %j give %j", async (steps, findings) => {
  expect(await inSteps(...steps)).toEqual(findings);
});

test("a job's continue-on-error is one finding, and messages quote expressions as they were written", async () => {
  const text = `${workflow("run: tox -e '${{ matrix.env }}'", "run: mypy ${{ inputs.x }}")}    continue-on-error: true\n`;
  expect((await scan({ [WORKFLOW]: text })).findings).toMatchObject([
    {
      line: 6,
      message:
        "In job \"test\": with `continue-on-error: true`, a failure of `tox -e '${{ matrix.env }}'`, `mypy ${{ inputs.x }}` does not fail the run.",
    },
  ]);
});

test("lines are right in folded text, behind an anchor, and with a BOM and CRLF", async () => {
  const steps = workflow("&shared\nrun: >- # note\n  npm ci;\n\n  npm\n  test || true");
  const text = `\ufeff${steps}  again:\n    steps: [*shared]\n`.replaceAll("\n", "\r\n");
  expect(await found({ [WORKFLOW]: text })).toEqual(["8 FALLBACK_ARM"]);
});

test("a composite action is read, and a workflow that GitHub would not run is not", async () => {
  const masked = workflow("run: pytest || true");
  const { findings } = await scan({
    ".github/actions/check/action.yml": "runs:\n  steps:\n    - { run: pytest || true, shell: bash }\n",
    [`template/${WORKFLOW}`]: masked,
    ".github/workflows/old/ci.yml": masked,
  });
  expect(findings).toMatchObject([{ file: ".github/actions/check/action.yml", line: 3 }]);
});

test.each(["jobs: [", "jobs: *nowhere"])("%j is no verdict", async (text) => {
  expect(await scan({ [WORKFLOW]: text })).toMatchObject({
    status: "ungraded",
    ungraded: [{ code: "UNREADABLE", file: WORKFLOW }],
  });
});

test("the command reads CI only when a flag or the settings ask, and runs nothing", async () => {
  const tree = project({ [WORKFLOW]: workflow("run: touch ran; pytest || true", "run: pytest\nshell: pwsh") });
  const codeOf = async (...args) => (await tree.run("checklint", args)).code;
  expect([await codeOf("--scan", "."), await codeOf("--scan", ".", "--also", "plans")]).toEqual([0, 0]);
  expect([await codeOf("--scan", ".", "--also", "cd"), await codeOf("--also", "ci", WORKFLOW)]).toEqual([2, 2]);
  tree.write({ ".jig/config.yaml": "checklint:\n  also: [ci]\n" });
  expect(await codeOf("--scan", ".", "--no-also")).toBe(0);
  const { code, stdout } = await tree.run("checklint", ["--scan", "."]);
  expect(stdout.split("\n")).toEqual([
    `${WORKFLOW}:4: error FALLBACK_ARM In job "test": \`|| true\` forces success, so a failure of \`pytest\` is lost.`,
    `not checked: ${WORKFLOW}:5: job "test" runs in pwsh, which is no POSIX shell`,
    "checklint: 1 error (checked 2 files, 1 command)",
    "1 file with a command to check, 0 clean, 1 faulty, 0 skipped",
    "",
  ]);
  expect([code, tree.exists("ran")]).toEqual([1, false]);
});
