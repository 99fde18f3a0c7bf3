// The gate against a model, over random git histories. The model knows lines, and nothing of hashes, hunks or evidence.
import { readdirSync } from "node:fs";
import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { filesWith, LOGS, SLICE, SPEC, tools } from "../workflow.fixture.ts";

const RUNS = Number(process.env.FC_RUNS ?? 6);
const SETTINGS = { ".jig/config.yaml": "gate: { passes: [craft] }\n" };
const is = fc.constant;
const weighted = (weight, kind, fields = {}) => ({ weight, arbitrary: fc.record({ kind: is(kind), ...fields }) });

/** Every line is `key = value`, and each key is used once. The first letter of a key names its file. */
const module = (letter) => Array.from({ length: 24 }, (_, i) => `${letter}${i} = original value\n`).join("");
const letter = fc.constantFrom("a", "b");

function parse(files) {
  const entries = Object.entries(files).map(([name, text]) => {
    const lines = text.trimEnd().split("\n");
    return [text[0], { name, lines: Object.fromEntries(lines.map((line) => line.split(" = "))) }];
  });
  return Object.fromEntries(entries);
}

/** For each file: its lines, and what differs from the base, in words. */
function observe(p) {
  const fork = p.git("merge-base", "HEAD", "main");
  const names = p.git("ls-tree", "--name-only", fork, "lib/").split("\n");
  const base = parse(Object.fromEntries(names.map((name) => [name, p.git("show", `${fork}:${name}`)])));
  const now = parse(
    Object.fromEntries(readdirSync(p.path("lib")).map((name) => [`lib/${name}`, p.read(`lib/${name}`)])),
  );
  const describe = (then = { lines: {} }, file = { lines: {} }) => ({
    content: JSON.stringify(file.lines),
    patch: [
      ...(then.name === file.name ? [] : [`${then.name} → ${file.name}`]),
      ...Object.keys({ ...then.lines, ...file.lines })
        .filter((key) => then.lines[key] !== file.lines[key])
        .map((key) => `${key}: ${then.lines[key]} → ${file.lines[key]}`),
    ].sort(),
  });
  return Object.fromEntries(["a", "b", "c", "w"].map((one) => [one, describe(base[one], now[one])]));
}

function isReviewed(now, seen) {
  return Object.entries(now).every(([file, { content, patch }]) => {
    const isPart = patch.every((edit) => seen[file].patch.includes(edit));
    return isPart && (patch.length === seen[file].patch.length || content === seen[file].content);
  });
}

const nameOf = (p, file) => `lib/${readdirSync(p.path("lib")).find((name) => name.startsWith(file))}`;

function setLine(p, file, slot, value) {
  const name = nameOf(p, file);
  p.write({ [name]: p.read(name).replace(new RegExp(`^${file}${slot} = .*`, "m"), `${file}${slot} = ${value}`) });
}

function onMain(p, edit) {
  const head = p.commit();
  const branch = p.git("branch", "--show-current");
  p.git("checkout", "--quiet", "main");
  edit();
  p.commit();
  p.git("checkout", "--quiet", branch || head);
}

/** A conflict is given up, as a person might. */
function attempt(p, command, ...args) {
  p.commit();
  try {
    p.git(command, "--quiet", ...args);
  } catch {
    p.git(command, "--abort");
  }
}

const MOVES = {
  edit: (p, { file, slot, value }) => setLine(p, file, slot, value),
  add: (p) => (p.exists("lib/c.py") ? p.remove("lib/c.py") : p.write({ "lib/c.py": module("c") })),
  rename: (p, _, n) => p.git("mv", nameOf(p, "b"), `lib/b-${n}.py`),
  commit: (p) => p.commit(),
  mainEdits: (p, { file, slot }, n) => onMain(p, () => setLine(p, file, slot, `fix ${n}`)),
  mainInserts: (p, { file }, n) =>
    onMain(p, () => p.write({ [nameOf(p, file)]: `${file}-top${n} = new\n${p.read(nameOf(p, file))}` })),
  mainRenames: (p, _, n) => onMain(p, () => p.git("mv", nameOf(p, "a"), `lib/a-${n}.py`)),
  merge: (p) => attempt(p, "merge", "--no-edit", "main"),
  mergeOurs: (p) => attempt(p, "merge", "--no-edit", "--strategy=ours", "main"),
  rebase: (p) => attempt(p, "rebase", "main"),
  squash(p) {
    p.git("reset", "--quiet", "--soft", p.git("merge-base", "HEAD", "main"));
    p.commit();
  },
  detach: (p) => p.git("checkout", "--quiet", "--detach"),
  branch: (p, _, n) => p.git("checkout", "--quiet", "-b", `work-${n}`),
};

const branchStep = fc.oneof(
  weighted(2, "edit", {
    file: letter,
    slot: fc.constantFrom(2, 10, 18),
    value: fc.constantFrom("x", "original value"),
  }),
  weighted(4, "mainEdits", { file: letter, slot: fc.constantFrom(4, 8, 20) }),
  weighted(2, "mainInserts", { file: letter }),
  weighted(3, "merge"),
  weighted(3, "rebase"),
  weighted(3, "review"),
  weighted(1, "clone", { depth: fc.constantFrom(undefined, 1, 3) }),
  ...["add", "rename", "commit", "mainRenames", "mergeOurs", "squash", "detach", "branch"].map((kind) =>
    weighted(1, kind),
  ),
);

const clears = async (p) => (await p.move("REVIEWED", { dryRun: true })).status === "clean";

/** What the gate says in a fresh clone, which has none of the commits that a rebase left behind. */
async function clearsInClone(p, depth) {
  p.commit();
  const clone = project();
  const shallow = depth ? [`--depth=${depth}`, "--no-single-branch"] : [];
  clone.git("clone", "--quiet", ...shallow, `file://${p.root}`, ".");
  clone.git("remote", "set-head", "origin", "main");
  return clears(tools(clone)).catch((error) => {
    if (depth && error.code === "NO_MERGE_BASE") return undefined;
    throw error;
  });
}

test.concurrent(
  "on a branch, the gate clears exactly when today's patch was reviewed",
  async () => {
    const seen = { cleared: 0, refused: 0 };
    const walk = async (steps) => {
      const p = tools(
        repository(filesWith({ status: "DRAFT" }, { ...SETTINGS, "lib/a.py": module("a"), "lib/b.py": module("b") })),
      );
      p.git("checkout", "--quiet", "-b", "work");
      await p.move("IN_PROGRESS");
      p.write({ "lib/w.py": module("w") });
      for (const file of ["a", "b"]) setLine(p, file, 10, "x");
      let reviewed;
      for (const [n, step] of [{ kind: "review" }, ...steps].entries()) {
        MOVES[step.kind]?.(p, step, n);
        if (step.kind === "review") reviewed = await p.review(["craft"]).then(() => observe(p));
        if (step.kind.startsWith("main")) continue;
        const verdict = await (step.kind === "clone" ? clearsInClone(p, step.depth) : clears(p));
        if (verdict === undefined) continue;
        expect(verdict, `after step ${n}`).toBe(isReviewed(observe(p), reviewed));
        seen[verdict ? "cleared" : "refused"]++;
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(branchStep, { minLength: 12, maxLength: 16 }), walk), {
      numRuns: RUNS,
      endOnFailure: true,
    });
    expect(Math.min(seen.cleared, seen.refused)).toBeGreaterThan(2);
  },
  60_000 * RUNS,
);

const trunkStep = fc.oneof(
  weighted(4, "work"),
  weighted(3, "commit"),
  weighted(3, "review"),
  weighted(1, "clone", { depth: fc.constantFrom(undefined, 1) }),
  ...["renameSlice", "restart", "detach", "branch"].map((kind) => weighted(1, kind)),
);

test.concurrent(
  "work that begins on the default branch never drops out of the review",
  async () => {
    const seen = { cleared: 0, refused: 0 };
    const walk = async (steps) => {
      const p = tools(repository(filesWith({ status: "DRAFT", body: LOGS }, SETTINGS)));
      await p.move("IN_PROGRESS");
      const written = [];
      let [slice, reviewed] = [SLICE, 0];
      for (const [n, { kind, depth }] of [{ kind: "work" }, ...steps].entries()) {
        if (kind === "work") p.write({ [written[written.push(`src/${n}.js`) - 1]]: `${n}\n` });
        if (kind === "renameSlice") p.git("mv", slice, (slice = `${SPEC}/slice-02-name-${n}.md`));
        for (const to of kind === "restart" ? ["DRAFT", "IN_PROGRESS"] : []) {
          p.commit();
          await p.move(to);
        }
        if (["commit", "detach", "branch"].includes(kind)) MOVES[kind](p, {}, n);
        if (kind === "review") {
          expect(Object.keys((await p.review(["craft"])).hashes.files)).toEqual(written.toSorted());
          reviewed = written.length;
        }
        const verdict = await (kind === "clone" ? clearsInClone(p, depth) : clears(p));
        if (verdict === undefined) continue;
        expect(verdict, `after step ${n}`).toBe(reviewed === written.length);
        seen[verdict ? "cleared" : "refused"]++;
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(trunkStep, { minLength: 10, maxLength: 14 }), walk), {
      numRuns: RUNS,
      endOnFailure: true,
    });
    expect(Math.min(seen.cleared, seen.refused)).toBeGreaterThan(2);
  },
  60_000 * RUNS,
);
