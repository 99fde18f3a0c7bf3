import { expect, test } from "vitest";
import { gate, LINT_FAULT, settings, shop } from "./gate.fixture.ts";

const ONLY_LINT = settings("gate: { tools: [code-health] }\n");
const waive = (repo, id, reason = "Loose on purpose.") => repo.run("jig", ["waive", id, "--reason", reason]);

async function waived() {
  const repo = shop(ONLY_LINT).write(LINT_FAULT);
  const [id] = (await gate(repo)).ids;
  expect((await waive(repo, id)).code).toBe(0);
  return { repo, id, file: `.jig/waivers/${id}.md` };
}

test.concurrent("a waiver lifts one error, in plain view, while its code is unchanged", async () => {
  const { repo, id, file } = await waived();
  expect(repo.read(file)).toContain("Why: Loose on purpose.");
  repo.write({
    "src/same.js": `// Compares.\n${LINT_FAULT["src/same.js"]}`,
    [file]: `\ufeff${repo.read(file).replaceAll("\n", "\r\n")}`,
  });
  const { code, stdout } = await repo.run("jig", ["gate"]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      new RegExp(
        `^jig gate: pass, 1 waived .*\n\nWaived\n  \\[${id}\\] src/same.js:2 .*\n    by .*: Loose on purpose\\.\n`,
      ),
    ),
  ]);
  repo.write({ "src/other.js": LINT_FAULT["src/same.js"] });
  expect((await gate(repo)).ids).toHaveLength(1);
  repo.remove("src/other.js");
  repo.write({ "src/same.js": "export const same = (a, c) => a == c;\n" });
  const [next] = (await gate(repo)).ids;
  expect((await waive(repo, next)).stdout).toContain(`removed the expired waiver ${file}`);
  expect(repo.exists(file)).toBe(false);
});

test.concurrent("a waiver that is on the base lifts nothing, and can be given anew", async () => {
  const { repo, id } = await waived();
  repo.remove("src/same.js");
  const base = repo.commit();
  repo.write(LINT_FAULT);
  expect((await gate(repo, ["--base", base])).ids).toEqual([id]);
  await waive(repo, id, "Loose again.");
  expect((await gate(repo, ["--base", base])).code).toBe(0);
});

test.concurrent("an error that only CI has shown is found by running the gate", async () => {
  const repo = shop(ONLY_LINT).write(LINT_FAULT);
  const [id] = (await gate(repo, [], { CI: "true" })).ids;
  expect([(await waive(repo, id)).code, (await gate(repo)).code]).toEqual([0, 0]);
});

test.concurrent("a waiver for one loosening covers no other", async () => {
  const repo = shop(ONLY_LINT);
  const excluding = (globs) => repo.write(settings(`gate: { tools: [code-health] }\nexclude: [${globs}]\n`));
  await waive(repo, (await gate(excluding("vendor/"))).ids[0]);
  expect([(await gate(repo)).code, (await gate(excluding("vendor/, src/"))).ids.length]).toEqual([0, 1]);
});

test.concurrent("bad input is refused, and writes nothing", async () => {
  const repo = shop(ONLY_LINT).write(LINT_FAULT);
  const [id] = (await gate(repo)).ids;
  const results = [await waive(repo, id, " "), await waive(repo, "../../x"), await waive(repo, "00000000")];
  expect(results.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect([results[2].stderr, repo.exists(".jig/waivers")]).toEqual([expect.stringContaining(id), false]);
  repo.write({ [`.jig/waivers/${id}.md`]: "Fine by me.\n" });
  expect(await gate(repo)).toMatchObject({ code: 2, report: { ungraded: [{ code: "BAD_WAIVERS" }] } });
});
