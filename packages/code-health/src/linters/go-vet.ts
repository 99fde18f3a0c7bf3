import { sha256 } from "@jig/core/internal";
import * as z from "zod/mini";
import type { Job } from "../run/job.ts";
import { subcommand } from "../run/launchers.ts";
import { broke, valuesOf } from "../run/output.ts";
import type { Linter } from "../table.ts";
import { builtFiles, compileErrors, findingAt, goAnalysis, MODULE_TROUBLE, readOnlyModules } from "./go.ts";

/** By package, then by analyzer: its findings, or why it failed. */
const vetReport = z.record(
  z.string(),
  z.record(
    z.string(),
    z.union([z.array(z.object({ posn: z.string(), message: z.string() })), z.object({ error: z.string() })]),
  ),
);

export const goVet: Linter = {
  tool: {
    name: "go vet",
    launchers: [subcommand()],
    install: "Install Go.",
  },
  crashCodes: [2],
  async analyze(job) {
    const ran = await job.run(["-json", ownCacheEntries(job), "./..."], [0, 1], readOnlyModules());
    if (/matched no packages/.test(ran.stderr)) return { findings: [], checked: { packages: 0 } };
    if (MODULE_TROUBLE.test(ran.stderr)) throw broke(ran);
    // Before Go 1.26 the report went to stderr.
    const analyzers = valuesOf(vetReport, `${ran.stdout}\n${ran.stderr}`)
      .flatMap((report) => Object.values(report))
      .flatMap((byAnalyzer) => Object.entries(byAnalyzer));
    const findings = analyzers.flatMap(([code, found]) => {
      if (!Array.isArray(found)) throw broke({ ...ran, stderr: found.error });
      return found.map(({ posn, message }) => findingAt(code, posn, message));
    });
    const uncompiled = compileErrors(ran.stderr);
    if (ran.code !== 0 && uncompiled.length === 0) throw broke(ran);
    const whyUncovered = "go vet reads only what this platform builds with no tags";
    return { ...goAnalysis(job, [...findings, ...uncompiled]), covered: await builtFiles(job), whyUncovered };
  },
};

/**
 * Go 1.26 caches "no findings" for a package that it vetted only as a dependency, and replays that when the package is
 * asked for. Flags are part of the cache's key, so a harmless one that names the folder keeps other runs' entries out.
 */
function ownCacheEntries({ root, copyOf }: Job): string {
  return `-printf.funcs=jig${sha256(copyOf ?? root).slice(0, 16)}`;
}
