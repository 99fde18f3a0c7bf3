import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { STATES } from "../index.ts";
import { ALL_PASSES, BLOCKER, filesWith, LOGS, SLICE, SOURCE, tools } from "../workflow.fixture.ts";

const NEEDS = { REVIEWED: ["compliance", "craft"], RECONCILED: ALL_PASSES, DONE: ALL_PASSES };

const weighted = (weight, fields) => ({ weight, arbitrary: fc.record(fields) });
const is = fc.constant;
const step = fc.oneof(
  weighted(2, {
    kind: is("edit"),
    file: fc.constantFrom("src/a.js", "src/old.js"),
    text: fc.constantFrom("1", "2", undefined),
  }),
  weighted(1, { kind: is("criterion") }),
  weighted(1, { kind: is("commit") }),
  weighted(4, {
    kind: is("review"),
    passes: fc.oneof(is(ALL_PASSES), fc.subarray(ALL_PASSES)),
    outcome: fc.constantFrom("pass", "pass", "blocker", "fail"),
  }),
  weighted(2, { kind: is("waive") }),
  weighted(5, { kind: is("move"), to: fc.constantFrom(...Object.keys(NEEDS)) }),
  weighted(1, { kind: is("move"), to: fc.constantFrom(...STATES.slice(0, 4)) }),
);

const PLACES = {
  "a branch": () => {
    const made = repository(filesWith({ body: LOGS }));
    made.git("switch", "--quiet", "--create", "feature");
    return made;
  },
  "no git": () => ({ ...project(filesWith({ body: LOGS })), commit() {} }),
};

// The oracle knows nothing of hashes or git: it keeps a copy of what each review saw.
test.concurrent.each([
  ["a branch", 10],
  ["no git", 60],
])(
  "with %s, a gated state is reached exactly when evidence is fresh and passes or is waived",
  async (place, numRuns) => {
    const seen = { cleared: 0, refused: 0 };
    const walk = async (steps) => {
      const p = tools(PLACES[place]());
      p.write({ "src/csv.js": SOURCE });
      const work = { "src/a.js": undefined, "src/old.js": "old", criteria: 0, reopenings: 0 };
      const [reviews, waived] = [new Map(), new Set()];
      let status = "IN_PROGRESS";
      for (const { kind, file, text, passes, outcome, to } of steps) {
        if (kind === "edit") {
          if (text !== undefined) p.write({ [file]: text });
          else if (p.exists(file)) p.remove(file);
          work[file] = text;
        }
        if (kind === "criterion") p.edit(SLICE, "Fields", `Fields ${++work.criteria}`);
        if (kind === "commit") p.commit();
        for (const pass of passes ?? []) {
          const input = outcome === "blocker" ? { findings: [BLOCKER] } : { verdict: outcome };
          reviews.set(pass, {
            outcome,
            saw: JSON.stringify(work),
            id: (await p.review([pass], input)).findings[0]?.id,
          });
        }
        for (const [pass, { id }] of kind === "waive" ? reviews : [])
          if (id) await p.waive(id).then(() => waived.add(pass));
        if (kind !== "move") continue;
        const isMet = (NEEDS[to] ?? []).every((pass) => {
          const review = reviews.get(pass);
          return review?.saw === JSON.stringify(work) && (review.outcome === "pass" || (review.id && waived.has(pass)));
        });
        expect((await p.move(to)).moved).toBe(isMet);
        if (to in NEEDS) seen[isMet ? "cleared" : "refused"]++;
        if (status in NEEDS && !(to in NEEDS)) work.reopenings++;
        if (isMet) status = to;
        expect(p.read(SLICE)).toContain(`status: ${status}\n`);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 20 }), walk), {
      numRuns,
      endOnFailure: true,
    });
    expect(Math.min(seen.cleared, seen.refused)).toBeGreaterThan(2);
  },
);
