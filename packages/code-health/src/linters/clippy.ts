import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isInside, relativePath, sha256, withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import { peek } from "../projects/peek.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { subcommand } from "../run/launchers.ts";
import { broke, valuesOf } from "../run/output.ts";
import type { Analysis, Linter } from "../table.ts";
import { isInWorkspace, isWorkspace, mirrorWorkspace, workspaceOf } from "./cargo-workspace.ts";

const place = z.object({
  file_name: z.string(),
  line_start: z.number(),
  line_end: z.number(),
  column_start: z.number(),
  is_primary: z.boolean(),
});

const diagnostic = z.object({
  level: z.string(),
  message: z.string(),
  code: z.nullable(z.object({ code: z.string() })),
  spans: z.array(place),
});

const cargoEvent = z.object({
  manifest_path: z.string(),
  target: z.object({ src_path: z.string() }),
  message: z.optional(diagnostic),
  filenames: z.optional(z.array(z.string())),
});

const DID_NOT_COMPILE = 101;

export const clippy: Linter = {
  tool: {
    name: "cargo clippy",
    launchers: [subcommand("cargo-clippy")],
    install: "Install Rust, then `rustup component add clippy`.",
  },
  // 101 also means a denied lint.
  crashCodes: [],
  analyze: (job) => withTemporaryFolder((folder) => analyze(job, folder)),
};

async function analyze(job: Job, folder: string): Promise<Analysis> {
  const workspace = workspaceOf(job.root);
  const mirror = mirrorWorkspace(workspace, folder);
  const crate = join(mirror, relative(workspace, job.root));
  const members = isWorkspace(job.root) ? ["--workspace"] : [];
  const args = ["--manifest-path", join(crate, "Cargo.toml"), ...members, "--keep-going", "--message-format=json"];
  const target = buildFolder(job);
  const ran = await job.run(args, [0, DID_NOT_COMPILE], { CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target });

  const events = valuesOf(cargoEvent, ran.stdout).filter(({ manifest_path }) => isInside(crate, manifest_path));
  // A file that two targets share is reported for each.
  const distinct = new Map(events.map(({ message }) => [JSON.stringify(message), message]));
  const inProject = (file: string): string =>
    isInside(mirror, file) ? resolve(workspace, relative(mirror, resolve(mirror, file))) : file;
  const findings = [...distinct.values()].flatMap((message) => (message ? toFindings(message, inProject) : []));
  const errors = findings.filter(({ severity }) => severity === "error");
  const inSettings = errors.find(({ file }) => file?.endsWith("clippy.toml"));
  if (inSettings) throw broke({ ...ran, stderr: inSettings.message });
  if (ran.code !== 0 && errors.length === 0) throw broke(ran);

  const reached = new Set(events.map((event) => relativePath(crate, event.target.src_path)));
  const isCutShort =
    errors.some(({ code }) => /^(rustc|E\d+)$/.test(code)) ||
    (errors.length > 0 && targetsOf(job).some((file) => !reached.has(file)));
  return {
    findings,
    checked: { crates: new Set(events.map(({ manifest_path }) => manifest_path)).size },
    // Cargo names no output of a target that has an error.
    covered:
      errors.length > 0
        ? undefined
        : events.flatMap(({ filenames = [] }) => filenames.flatMap(sourcesOf)).map(inProject),
    whyUncovered: "cargo clippy reads only libraries and programs, with their default features",
    cutShort: isCutShort ? "stopped at an error, and did not reach all the code that depends on it" : undefined,
  };
}

/** The compiler lists the files that it read beside what it wrote, each as a rule of Make with nothing after the colon. */
function sourcesOf(output: string): string[] {
  const folder = dirname(output);
  const stem = basename(output).replace(/\.\w+$/, "");
  const names = [stem, stem.replace(/^lib/, ""), `build_script_build-${basename(folder).split("-").at(-1)}`];
  const rules = names.flatMap((name) => peek(join(folder, `${name}.d`)).match(/^.+(?=:$)/gm) ?? []);
  return rules.map((path) => path.replaceAll("\\ ", " "));
}

/** The libraries and programs that lie where Cargo looks for them by default. */
function targetsOf(job: Job): string[] {
  return job.sources.filter((file) => {
    const [, folder] = /^(.*?)src\/(?:lib|main|bin\/[^/]+)\.rs$/.exec(file) ?? [];
    return folder === "" || (folder !== undefined && isInWorkspace(job.root, join(job.root, folder)));
  });
}

/** Kept between runs, or each would build every dependency again. Cargo goes by file times, so the base has its own. */
function buildFolder({ root, copyOf }: Job): string {
  const name = sha256(copyOf ?? root).slice(0, 16) + (copyOf === undefined ? "" : "-base");
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "jig", "cargo", name);
}

function toFindings(
  { level, message, code, spans }: z.infer<typeof diagnostic>,
  inProject: (file: string) => string,
): ToolFinding[] {
  const span = spans.find(({ is_primary }) => is_primary);
  // With neither a place nor a code it is a tally, such as "3 warnings emitted".
  if ((level !== "error" && level !== "warning") || (span === undefined && code === null)) return [];
  return [
    {
      code: code?.code ?? "rustc",
      severity: level,
      message,
      file: span && inProject(span.file_name),
      line: span?.line_start,
      column: span?.column_start,
      endLine: span?.line_end,
    },
  ];
}
