import { posix } from "node:path";
import { isWithin, type Extent, type LineRange } from "@jig/syntax/internal";
import { withReader } from "../reading/reader.ts";
import { foundIn } from "../reading/reading.ts";
import type { Citation, Target } from "../survey/citation.ts";
import { isPresent, readTargets } from "../survey/targets.ts";
import { Homes } from "./homes.ts";
import type { ProjectFiles } from "./project-files.ts";

/** How a citation must be written to point at its code again. */
export interface Relocation {
  /** The first takes the cited path's place. Others are added where only some of the symbols have left. */
  paths: [string, ...string[]];
  /** The new numbers of each range of lines, in the citation's order. */
  ranges: LineRange[];
}

/** `differs`: some of the code is not what the audit saw, or was not found. */
export type Verdict = Relocation | "in-place" | "differs";

/** Follows a citation's code to where it is now. */
export class Relocator {
  private readonly files: ProjectFiles;
  private readonly homes: Homes;

  constructor(files: ProjectFiles) {
    this.files = files;
    this.homes = new Homes(files);
  }

  async relocate(citation: Citation): Promise<Verdict> {
    const { status, recorded, cited, targets } = citation;
    if (status === "file") {
      const isInPlace = targets.every(({ state }) => state !== "changed" && state !== "moved");
      return isInPlace ? "in-place" : this.follow(citation, cited.path);
    }
    if (status !== "missing") return "in-place";
    const renamed = await this.files.renamed(cited.path);
    // With no audit, only git's word tells where a file went, and nothing tells where its lines went.
    if (!recorded)
      return renamed !== undefined && cited.ranges.length === 0 ? { paths: [renamed], ranges: [] } : "differs";
    return this.follow(citation, renamed ?? (await this.copyOf(citation)) ?? cited.path);
  }

  /** Where git never had the file: the one that has the audited content, or else the one with the same name. */
  private async copyOf({ cited, recorded }: Citation): Promise<string | undefined> {
    if (await this.files.wasCommitted(cited.path)) return undefined;
    const { base, ext } = posix.parse(cited.path);
    const kin = (await this.files.list()).filter((path) => posix.extname(path) === ext);
    const copies = kin.filter((path) => this.files.read(path).hash === recorded?.content);
    const candidates = copies.length > 0 ? copies : kin.filter((path) => posix.basename(path) === base);
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  /** Each audited part must be unchanged in the file at `path`, or be a definition that is unchanged in another. */
  private async follow(citation: Citation, path: string): Promise<Verdict> {
    const all = await this.targetsIn(citation, path);
    if (all.some(({ state }) => state === "unrecorded")) return "differs";
    const auditedAs = ({ part }: Target): string => citation.recorded?.parts.get(part.key) ?? "";
    const targets = all.filter((target) => isPresent(target.part, foundIn(auditedAs(target))));
    const departed = new Map<Target, string>();
    for (const target of targets.filter(({ hasLeft }) => hasLeft)) {
      const home = await this.homes.find(citation.cited.path, target.part, auditedAs(target));
      if (!home?.isSame) return "differs";
      departed.set(target, home.path);
    }
    const carried = await this.carriedAlong(citation, departed);
    const rest = targets.filter((target) => !departed.has(target));
    const staying = rest.filter(
      (target) => foundIn(auditedAs(target)) === "definition" || !carried.has(target.part.key),
    );
    if (staying.some(({ state }) => state === "changed")) return "differs";

    const [first, ...others] = new Set([...(staying.length > 0 ? [path] : []), ...departed.values()]);
    const rangeOf = ({ part, movedTo }: Target): LineRange[] => (part.kind === "lines" ? [movedTo ?? part.range] : []);
    return first === undefined ? "differs" : { paths: [first, ...others], ranges: staying.flatMap(rangeOf) };
  }

  /** The keys of the names that are used inside the definitions which left, and so went with them. */
  private async carriedAlong(citation: Citation, departed: Map<Target, string>): Promise<Set<string>> {
    const keys = new Set<string>();
    for (const [{ part }, home] of departed) {
      const there = await this.targetsIn(citation, home);
      const outer = there.find((target) => target.part.key === part.key)?.extents ?? [];
      const isInside = (use: Extent): boolean => outer.some((extent) => isWithin(use, extent));
      for (const target of there) if (target.extents.some(isInside)) keys.add(target.part.key);
    }
    return keys;
  }

  /** The citation's parts in some file, held against its record. */
  private targetsIn(citation: Citation, path: string): Promise<Target[]> {
    const content = this.files.read(path);
    return withReader(path, content, (reader) => readTargets({ ...citation, content: content.hash }, reader, false));
  }
}
