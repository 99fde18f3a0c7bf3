import { expect, test } from "vitest";
import { branch, codes, LOGS, SLICE, sliceText } from "../workflow.fixture.ts";
import { requirementsHash } from "./requirements.ts";
import { parseSlices } from "./slice.ts";

const hashOf = (body) => requirementsHash(parseSlices(SLICE, sliceText({ body }))[0]);

test.each(["CHECK: @", "- [ ] CHECK: @", "**CHECK:** `@`", "- a\n  - b\n    - `CHECK: @`"])(
  "%j is a requirement, even below the logs",
  (line) => {
    expect(hashOf(`${LOGS}\n${line.replace("@", "t")}`)).not.toBe(hashOf(`${LOGS}\n${line.replace("@", "u")}`));
  },
);

test.each(["- [ ] CHECK: t", "[ ] **CHECK:** t"])("ticking %j changes nothing", (line) => {
  for (const body of [`${line}\n${LOGS}`, `${LOGS}\n${line}`]) {
    expect(hashOf(body.replace("[ ]", "[x]"))).toBe(hashOf(body));
  }
});

test("a `[x]` in a command is no tick", () => {
  expect(hashOf(`${LOGS}\n- CHECK: grep [x] f`)).not.toBe(hashOf(`${LOGS}\n- CHECK: grep [ ] f`));
});

test("a log that quotes a CHECK line is no requirement", () => {
  const log = "### Reconciliation log\n\n- [nit] CHECK: t is broad (craft 1a2b3c4d)\n- `CHECK: t` was kept\n";
  expect(hashOf(`${LOGS}\n${log}`)).toBe(hashOf(LOGS));
});

// Users' evidence holds these hashes.
test("the hash stays as it was released", () => {
  const bodies = [LOGS, `${LOGS}\nCHECK: t\n`, `- [x] CHECK: t\n${LOGS}`];
  expect(bodies.map((body) => hashOf(body).slice(0, 16))).toEqual([
    "7ce0ca67405f2558",
    "9bd9babd08712acd",
    "267dbf728d65544f",
  ]);
});

test("the gate runs a CHECK line in a box", async () => {
  const p = branch({ body: "- [ ] CHECK: `test -f made`\n" }, { ".gitignore": "made\n" });
  await p.review();
  expect(codes(await p.move("REVIEWED"))).toEqual(["CHECK_FAILED"]);
  p.write({ made: "" });
  expect(codes(await p.move("REVIEWED"))).toEqual([]);
});
