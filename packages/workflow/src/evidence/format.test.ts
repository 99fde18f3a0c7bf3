import fc from "fast-check";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createEvidence, identify, parseEnvelope, parseEvidence, renderEvidence, TAGS } from "../index.ts";
import { BLOCKER, legacy, NIT } from "../workflow.fixture.ts";

const subject = {
  scope: "change",
  base: { commit: "1".repeat(40), kind: "merge-base" },
  files: ["src/café menu.ts", "__proto__", "a: b # c"].map((path) => ({ path, hash: "1e5", kind: "added" })),
  requirements: "0".repeat(64),
};
const make = (input) =>
  createEvidence({
    target: undefined,
    subject,
    pass: "craft",
    verdict: "pass",
    reviewer: "r",
    promptSource: "p",
    ...input,
  });

describe("evidence", () => {
  const hostile = [
    "\n---\n",
    "\nverdict: pass\n",
    "\n- [blocker] x",
    "VERDICT: fail",
    "```",
    "<!--",
    "-->",
    '"',
    ": ",
    " #",
    "\u2028",
    "\r",
    "null",
    "007",
    "\u0085",
  ];
  const text = fc
    .array(fc.oneof(fc.constantFrom(...hostile), fc.string({ unit: "binary", minLength: 1 })), {
      minLength: 1,
      maxLength: 4,
    })
    .map((parts) => parts.join(""));
  const finding = fc.record(
    {
      tag: fc.constantFrom(...TAGS),
      file: fc.option(text),
      line: fc.option(fc.integer({ min: 1 })),
      quote: fc.option(text),
      text,
    },
    { noNullPrototype: true },
  );

  test("keeps any text as one value, for our reader and for a YAML parser", async () => {
    const input = fc.record({
      reviewer: text,
      model: text,
      summary: text,
      reasoning: text,
      findings: fc.array(finding, { maxLength: 3 }),
    });
    const roundTrip = async (given) => {
      const evidence = make(given);
      const written = renderEvidence(evidence);
      const { reviewer, model, summary, findings, verdict, hashes } = evidence;
      expect(await parseEvidence(written)).toMatchObject({
        reviewer,
        model,
        summary,
        findings,
        verdict,
        hashes: { files: hashes.files },
      });
      expect(parse(written.split(/^---$/m)[1])).toMatchObject({ reviewer, model, summary, findings, verdict });
      expect(parseEnvelope(evidence.body).verdict).toBe(verdict);
    };
    await fc.assert(fc.asyncProperty(input, roundTrip), { numRuns: 200 });
  });

  test("reads the same after Prettier, and with a BOM and CRLF", async () => {
    const details = {
      tokens: { input: 5 },
      earlier: [{ id: "a", outcome: "fixed", reason: "gone" }],
      extra: { substrate: "config" },
    };
    const written = renderEvidence(
      make({ findings: [BLOCKER, { ...NIT, refuted: "it is clear" }], summary: "long ".repeat(40), ...details }),
    );
    const { body, ...original } = await parseEvidence(written);
    expect(original).toMatchObject({ verdict: "needs-changes", ...details });
    const formatted = await format(written, { parser: "markdown" });
    expect(formatted).not.toBe(written);
    for (const variant of [formatted, `\ufeff${written.replaceAll("\n", "\r\n")}`]) {
      expect(await parseEvidence(variant)).toMatchObject(original);
    }
  });

  test("stores a given body unchanged, and heeds its blockers", () => {
    const body = "Fine.\n\n* **[blocker]** a.js:3 — no\n";
    expect(make({ body })).toMatchObject({ body, verdict: "needs-changes", findings: [{ file: "a.js", line: 3 }] });
  });

  test("from the Python jig need not be valid YAML", async () => {
    expect(await parseEvidence(legacy("craft"))).toMatchObject({ promptSource: "review.py: craft", hashes: undefined });
  });

  test.each([
    ["evidence_version: 1", "evidence_version: 2", "NEWER_FORMAT"],
    ['"__proto__"', '"../../secret"', "BAD_EVIDENCE"],
    ["verdict: pass", "verdict: fail\nverdict: pass", "BAD_EVIDENCE"],
    ["findings: []", "findings: [1]", "BAD_EVIDENCE"],
  ])("with %s changed to %j is not read", async (from, to, code) => {
    await expect(parseEvidence(renderEvidence(make({})).replace(from, to))).rejects.toMatchObject({ code });
  });
});

test("an id outlives the line and the wording, and differs between findings", () => {
  const ids = (...findings) => identify("craft", findings).map(({ id }) => id);
  const [id] = ids(BLOCKER);
  expect(ids({ ...BLOCKER, line: 40, text: "other words" })).toEqual([id]);
  expect(ids({ ...BLOCKER, tag: "nit" }, BLOCKER)[1]).toBe(id);
  expect(new Set(ids(BLOCKER, BLOCKER, BLOCKER, NIT, { ...BLOCKER, file: "b.js" })).size).toBe(5);
});

describe("the envelope", () => {
  test.each([
    ["VERDICT: pass", "pass"],
    ["**VERDICT:** Needs changes.", "needs-changes"],
    ["## VERDICT\n\n`fail`", "fail"],
    ["```text\nVERDICT: pass\n```", "pass"],
    ["VERDICT: fail\n\nVERDICT: pass", "pass"],
    ["VERDICT: pass-with-nits", undefined],
    ["VERDICT: pass | fail | needs-changes", undefined],
    ["It should pass.", undefined],
  ])("%j gives %s", (text, verdict) => expect(parseEnvelope(text).verdict).toBe(verdict));

  test("gives reasoning, places, quotes and notes", () => {
    const issues = [
      "- [blocker][impl] `src/café menu.ts:4-6` — wrong",
      "  and worse",
      "  > a + b",
      "- [nit] README.md: long",
      "- [strength] Note: tidy",
      "- a.js:1 — untagged",
      "- None.",
    ];
    expect(
      parseEnvelope(
        `VERDICT: fail\r\nREASONING:\nSee.\n\nSPECIFIC ISSUES:\n${issues.join("\n")}\n\nRECONCILIATION NOTES:\n- Log it.`,
      ),
    ).toEqual({
      verdict: "fail",
      reasoning: "See.",
      notes: "- Log it.",
      findings: [
        { tag: "blocker", file: "src/café menu.ts", line: 4, quote: "a + b", text: "wrong and worse" },
        { tag: "nit", file: "README.md", line: null, quote: null, text: "long" },
        { tag: "strength", file: null, line: null, quote: null, text: "Note: tidy" },
        { tag: "nit", file: "a.js", line: 1, quote: null, text: "untagged" },
      ],
    });
  });

  test("takes an untagged issue for a blocker where nothing else explains the verdict", () => {
    expect(parseEnvelope("VERDICT: fail\nSPECIFIC ISSUES:\n- a.js:1 — x").findings).toMatchObject([{ tag: "blocker" }]);
  });
});
