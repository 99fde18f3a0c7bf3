// What go vet and golangci-lint have in common.
import { join, posix } from "node:path";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { onPath } from "../run/launchers.ts";
import { valuesOf } from "../run/output.ts";
import type { Analysis } from "../table.ts";

/** Trouble with a module says nothing about the code, though Go reports it at an import. */
export const MODULE_TROUBLE =
  /missing go\.sum entry|: (Get|reading) "?https?:|module lookup disabled|updates to go\.mod needed/;

/** `-mod=mod` in the user's environment would let Go rewrite go.mod and go.sum. */
export function readOnlyModules(): NodeJS.ProcessEnv {
  const flags = process.env.GOFLAGS;
  return flags === undefined ? {} : { GOFLAGS: flags.replace(/-mod=mod\b/, "-mod=readonly") };
}

const names = z.optional(z.array(z.string()));
const listedPackage = z.object({
  Dir: z.string(),
  GoFiles: names,
  CgoFiles: names,
  TestGoFiles: names,
  XTestGoFiles: names,
});

/** The files that this platform builds, with these tags. Undefined where Go cannot say. */
export async function builtFiles(job: Job, tags: string[] = []): Promise<string[] | undefined> {
  const launch = onPath("go", job.root);
  if (launch === undefined || job.copyOf !== undefined) return undefined;
  const args = ["list", "-e", "-find", "-json", ...(tags.length > 0 ? [`-tags=${tags.join()}`] : []), "./..."];
  const { code, stdout } = await job.run(args, "any", readOnlyModules(), { launch });
  const filesOf = ({ Dir, ...lists }: z.infer<typeof listedPackage>): string[] =>
    Object.values(lists)
      .flat()
      .map((name) => join(Dir, name));
  return code === 0 ? valuesOf(listedPackage, stdout).flatMap(filesOf) : undefined;
}

export function goAnalysis({ sources }: Job, findings: ToolFinding[]): Analysis {
  // The folders that `./...` stands for.
  const built = sources.filter((file) => !/(^|\/)([_.]|(testdata|vendor)\/)/.test(file));
  const checked = { packages: new Set(built.map((file) => posix.dirname(file))).size };
  const compiles = findings.every(({ code }) => code !== "typecheck");
  return { findings, checked, cutShort: compiles ? undefined : "stopped at code that does not compile" };
}

export function compileErrors(text: string): ToolFinding[] {
  const lines = text.matchAll(/^(?:vet: )?(\S.*?\.go:\d+(?::\d+)?): (.+)$/gm);
  const distinct = new Map([...lines].map(([, place = "", message = ""]) => [place + message, { place, message }]));
  return [...distinct.values()].map(({ place, message }) => findingAt("typecheck", place, message));
}

export function findingAt(code: string, place: string, message: string): ToolFinding {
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
