import { posix } from "node:path";
import { sha256 } from "@jig/core";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { subcommand } from "../run/launchers.ts";
import { broke, valuesOf } from "../run/output.ts";
import type { Linter } from "../table.ts";

/** By package, then by analyzer: its findings, or why it failed. */
const vetReport = z.record(
  z.string(),
  z.record(
    z.string(),
    z.union([z.array(z.object({ posn: z.string(), message: z.string() })), z.object({ error: z.string() })]),
  ),
);

/** Trouble with a module says nothing about the code, though Go reports it at an import. */
export const MODULE_TROUBLE =
  /missing go\.sum entry|: (Get|reading) "?https?:|module lookup disabled|updates to go\.mod needed/;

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
      return found.map(({ posn, message }) => toFinding(code, posn, message));
    });
    const uncompiled = compileErrors(ran.stderr);
    if (ran.code !== 0 && uncompiled.length === 0) throw broke(ran);
    return { findings: [...findings, ...uncompiled], checked: countPackages(job) };
  },
};

/**
 * Go 1.26 caches "no findings" for a package that it vetted only as a dependency, and replays that when the package is
 * asked for. Flags are part of the cache's key, so a harmless one that names the folder keeps other runs' entries out.
 */
function ownCacheEntries({ root, copyOf }: Job): string {
  return `-printf.funcs=jig${sha256(copyOf ?? root).slice(0, 16)}`;
}

/** `-mod=mod` in the user's environment would let Go rewrite go.mod and go.sum. */
export function readOnlyModules(): NodeJS.ProcessEnv {
  const flags = process.env.GOFLAGS;
  return flags === undefined ? {} : { GOFLAGS: flags.replace(/-mod=mod\b/, "-mod=readonly") };
}

/** The folders that `./...` stands for. */
export function countPackages({ sources }: Job): { packages: number } {
  const built = sources.filter((file) => !/(^|\/)([_.]|(testdata|vendor)\/)/.test(file));
  return { packages: new Set(built.map((file) => posix.dirname(file))).size };
}

export function compileErrors(text: string): ToolFinding[] {
  const lines = text.matchAll(/^(?:vet: )?(\S.*?\.go:\d+(?::\d+)?): (.+)$/gm);
  const distinct = new Map([...lines].map(([, place = "", message = ""]) => [place + message, { place, message }]));
  return [...distinct.values()].map(({ place, message }) => toFinding("typecheck", place, message));
}

function toFinding(code: string, place: string, message: string): ToolFinding {
  const [, file, line, column] = /^(.+?):(\d+)(?::(\d+))?$/.exec(place) ?? [];
  return {
    code,
    severity: "error",
    message,
    file,
    line: Number(line) || undefined,
    column: Number(column) || undefined,
  };
}
