import { SETTINGS_FILE, type Finding } from "@jig/core/internal";
import { parseTime } from "../evidence/evidence.ts";
import { checkLinesOf } from "../gate/check-line.ts";
import { finding } from "../gate/codes.ts";
import { isDependency, placeOfStatus } from "../gate/gate.ts";
import type { Policy } from "../gate/policy.ts";
import type { Slice } from "../specs/slice.ts";

/** What a slice is held to, which may be more than it asks for itself. */
export interface Demands {
  /** With the stricter dependencies and time of reopening. Its flags stay its own, since its evidence has hashed them. */
  slice: Slice;
  flags: string[];
  /** The version of the slice whose CHECK line counts. */
  checked: Slice;
  findings: Finding[];
}

export function stricterPolicy(ours: Policy, base: Policy): { policy: Policy; findings: Finding[] } {
  const loosenings = [
    ...without(base.passes, ours.passes).map((pass) => `drops ${pass} from gate.passes`),
    ...without(ours.exclude, base.exclude).map((glob) => `adds ${glob} to exclude`),
    base.strict && !ours.strict && "turns gate.strict off",
    base.requireModel && !ours.requireModel && "turns gate.require_model off",
    base.checklint.strict && !ours.checklint.strict && "turns checklint.strict off",
    ours.checklint.shell && !base.checklint.shell && "turns checklint.shell on",
  ];
  const policy: Policy = {
    passes: [...new Set([...ours.passes, ...base.passes])],
    strict: ours.strict || base.strict,
    requireModel: ours.requireModel || base.requireModel,
    exclude: ours.exclude.filter((glob) => base.exclude.includes(glob)),
    isExcluded: (path) => ours.isExcluded(path) && base.isExcluded(path),
    checklint: {
      ...ours.checklint,
      strict: ours.checklint.strict || base.checklint.strict,
      shell: ours.checklint.shell && base.checklint.shell,
    },
  };
  const findings = loosenings.flatMap((what) =>
    what
      ? finding("LOOSENED", `this branch ${what}; it is judged by the base's settings`, { file: SETTINGS_FILE })
      : [],
  );
  return { policy, findings };
}

/** Adds to a slice's own demands those of its earlier versions. */
export function stricterDemands(slice: Slice, earlier: readonly Slice[]): Demands {
  const flags = without(
    earlier.flatMap((version) => version.flags),
    slice.flags,
  );
  // One that is malformed, such as a bare spec number, could never be met: the branch is right to correct it.
  const dependencies = without(
    earlier.flatMap((version) => version.dependencies).filter(isDependency),
    slice.dependencies,
  );
  const checked = [slice, ...earlier].find((version) => checkLinesOf(version).length > 0) ?? slice;
  const reopenedAt = [slice, ...earlier]
    .flatMap((version) => version.reopenedAt ?? [])
    .sort((a, b) => parseTime(b) - parseTime(a))[0];
  const dropped = [
    ...flags,
    ...dependencies.map((name) => `its dependency on ${name}`),
    ...(checked === slice ? [] : ["its CHECK line"]),
    ...(reopenedAt === slice.reopenedAt ? [] : ["review_reopened_at"]),
  ];
  return {
    slice: { ...slice, dependencies: [...slice.dependencies, ...dependencies], reopenedAt },
    flags: [...slice.flags, ...flags],
    checked,
    findings: dropped.map((what) =>
      finding("LOOSENED", `${slice.id} no longer has ${what}; the base's version still applies`, placeOfStatus(slice)),
    ),
  };
}

function without(values: readonly string[], others: readonly string[]): string[] {
  return [...new Set(values)].filter((value) => !others.includes(value));
}
