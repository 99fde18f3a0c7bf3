// Takes the mutants of one language from the first runs to their verdicts.
import { memoize } from "@jig/core/internal";
import { idOf } from "../../run/suite.ts";
import type { TestResult } from "../../runners/runner.ts";
import { Chooser, type Knowledge } from "../choose/chooser.ts";
import { isProbe, type Mutant } from "../plan/mutant.ts";
import { isWellFormed } from "../plan/render.ts";
import { Confirmation } from "./confirm.ts";
import { identityOf, type Fingerprints } from "./fingerprints.ts";
import { Judge, type Outcome } from "./judge.ts";
import type { Lanes } from "./lanes.ts";
import type { Memory } from "./memory.ts";
import { repeatFailures, type Sighting } from "./repeat.ts";
import type { Runs } from "./runs.ts";

export interface Judged {
  mutant: Mutant;
  verdict: Exclude<Outcome["verdict"], "survived"> | "unnoticed";
  /** The file in which a test for it most likely belongs. */
  testFile?: string;
  /** The verdict is an earlier run's. */
  isRecalled?: boolean;
}

export interface Equipment {
  known: Knowledge;
  lanes: Lanes;
  runs: Runs;
  memory: Memory;
  prints: Fingerprints;
  /** Proves that the tests load the copy, and gives the mutants for which they do not. */
  findUnloaded: (survivors: readonly Mutant[]) => Promise<Set<Mutant>>;
  onProgress?: (step: string) => void;
}

type Tried = Outcome & { isRecalled?: boolean; isConfirmed?: boolean };

export class Hunt {
  readonly #with: Equipment;
  readonly #chooser: Chooser;
  readonly #judge: Judge;
  /** By the mutant's identity, since two pieces that depend on each other make one mutant. */
  readonly #judged = new Map<string, Judged>();
  readonly #survivors = new Map<string, Mutant>();
  readonly #sightings = new Map<string, Sighting>();
  readonly #repeated = new Set<string>();
  readonly #prints = new Map<string, string>();

  constructor(equipment: Equipment) {
    this.#with = equipment;
    this.#chooser = new Chooser(equipment.known);
    this.#judge = new Judge(equipment.runs, equipment.lanes, this.#chooser);
  }

  get unreliable(): TestResult[] {
    return [...this.#judge.unreliable];
  }

  async run(mutants: readonly Mutant[]): Promise<Judged[]> {
    await this.#explore(mutants);
    while (this.#sightings.size + this.#survivors.size > 0)
      await (this.#sightings.size > 0 ? this.#repeat() : this.#confirm());
    return [...this.#judged.values()];
  }

  /** Every run ends before an error is passed on, so that none is left in a copy that is being removed. */
  async #explore(mutants: readonly Mutant[] = []): Promise<void> {
    const results = await Promise.allSettled(
      mutants.map(async (mutant) => this.#follow(mutant, await this.#tryOnce(keyOf(mutant), mutant))),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  async #follow(mutant: Mutant, { verdict, by, sighting, isRecalled, isConfirmed }: Tried): Promise<void> {
    const { givesWay, next = {} } = mutant;
    const identity = identityOf(mutant);
    if (by) this.#chooser.noteKiller(mutant, by);
    const way = verdict === "survived" ? "ifUnnoticed" : "ifNoticed";
    const isCounted = verdict === "left" || (givesWay !== way && givesWay !== "always");
    if (isCounted && !this.#judged.has(identity)) {
      if (sighting && !this.#repeated.has(identity)) this.#sightings.set(identity, { ...sighting, mutant });
      else if (verdict === "survived" && !isConfirmed) this.#survivors.set(identity, mutant);
      else if (!sighting) this.#record(mutant, verdict, isRecalled);
    }
    this.#reserveTime();
    this.#with.onProgress?.(`mutants: ${this.#judged.size + this.#sightings.size + this.#survivors.size} tried`);
    if (verdict !== "left")
      await this.#explore([...(next[way] ?? []), ...((verdict === "unviable" && next.ifUnviable) || [])]);
  }

  /** What has been tried must be brought to a verdict before the budget ends. */
  #reserveTime(): void {
    const { runs, known } = this.#with;
    const suitesMs = known.pools.reduce((sum, { trial }) => sum + trial.branch.durationMs, 0);
    const confirmingMs = this.#survivors.size > 0 && runs.leftMs > suitesMs ? suitesMs * 1.5 : 0;
    runs.reservedMs = confirmingMs + this.#sightings.size * runs.shortRunMs;
  }

  async #repeat(): Promise<void> {
    const sightings = [...this.#sightings.values()];
    for (const identity of this.#sightings.keys()) this.#repeated.add(identity);
    this.#sightings.clear();
    const outcomes = await repeatFailures(sightings, {
      runs: this.#with.runs,
      judge: this.#judge,
      chooser: this.#chooser,
    });
    for (const [mutant, outcome] of outcomes) {
      this.#keep(mutant, outcome);
      await this.#follow(mutant, outcome);
    }
  }

  readonly #tryOnce = memoize(async (key: string, mutant: Mutant): Promise<Tried> => {
    const { memory, prints } = this.#with;
    if (mutant.kind === "function" && isProbe(mutant) && this.#chooser.isMuchUsed(mutant))
      return { verdict: "noticed" };
    const kept = memory.recall(key);
    const killer = this.#chooser.poolOf(mutant).byId.get(kept?.by ?? "");
    if (killer && kept?.print === prints.of(mutant, [killer]))
      return { verdict: "noticed", by: killer, isRecalled: true };
    const print = prints.of(mutant, this.#chooser.related(mutant).flat());
    this.#prints.set(key, print);
    if (kept?.print === print && kept.verdict !== "noticed")
      return { verdict: kept.verdict, isRecalled: true, isConfirmed: kept.confirmed === prints.ofAll() };
    if (!(await isWellFormed(mutant))) return { verdict: "unviable" };
    if (killer) this.#chooser.noteKiller(mutant, killer);
    const selection = this.#chooser.likeliest(mutant, this.#judge.isUsable);
    const outcome = await this.#judge.glance(mutant, selection);
    if (!outcome.sighting || isProbe(mutant)) this.#keep(mutant, outcome);
    return outcome;
  });

  async #confirm(): Promise<void> {
    const { runs, known, findUnloaded, onProgress } = this.#with;
    const survivors = [...this.#survivors.values()];
    this.#survivors.clear();
    onProgress?.(`mutants: confirming ${survivors.length} with the whole suite`);
    // A noticed mutant shows that its file is loaded.
    const proven = new Set(
      [...this.#judged.values()].flatMap(({ verdict, mutant }) => (verdict === "noticed" ? [mutant.code] : [])),
    );
    const doubtful = survivors.filter(({ code }) => !proven.has(code));
    const unloaded = doubtful.length > 0 ? await findUnloaded(doubtful) : new Set<Mutant>();
    const loaded = survivors.filter((mutant) => !unloaded.has(mutant));
    const overturned = await new Confirmation(runs, this.#judge).of(loaded, known.pools);
    for (const mutant of unloaded) overturned.set(mutant, { verdict: "left" });
    for (const mutant of survivors) {
      const outcome = overturned.get(mutant) ?? { verdict: "survived" };
      // A test that would have met it may be one that cannot be trusted.
      const isInDoubt = outcome.verdict === "survived" && this.#chooser.meets(mutant, this.unreliable);
      if (!isInDoubt) this.#keep(mutant, outcome, true);
      if (outcome.verdict === "survived") this.#record(mutant, isInDoubt ? "flaky" : "survived");
    }
    await Promise.all([...overturned].map(([mutant, outcome]) => this.#follow(mutant, outcome)));
  }

  #record(mutant: Mutant, verdict: Outcome["verdict"], isRecalled?: boolean): void {
    if (this.#judged.has(identityOf(mutant))) return;
    const testFile = verdict === "survived" ? this.#chooser.homeOfTest(mutant) : undefined;
    this.#judged.set(identityOf(mutant), {
      mutant,
      verdict: verdict === "survived" ? "unnoticed" : verdict,
      testFile,
      isRecalled,
    });
  }

  #keep(mutant: Mutant, { verdict, by }: Outcome, isConfirmed = false): void {
    const { memory, prints } = this.#with;
    const key = keyOf(mutant);
    if (verdict === "noticed" && by) memory.keep(key, { verdict, by: idOf(by), print: prints.of(mutant, [by]) });
    if (verdict === "survived" || verdict === "unviable")
      memory.keep(key, {
        verdict,
        print: this.#prints.get(key) ?? "",
        confirmed: isConfirmed ? prints.ofAll() : undefined,
      });
  }
}

/** A failure that only decides what to try next is not repeated, and so is kept apart from those that are. */
function keyOf(mutant: Mutant): string {
  return `${identityOf(mutant)}${isProbe(mutant) ? " once" : ""}`;
}
