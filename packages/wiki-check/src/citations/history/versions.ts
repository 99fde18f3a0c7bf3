import { findGitRoot, readObjects, tryGit } from "@jig/core/internal";
import { Lines, type Extent } from "@jig/syntax/internal";
import { contentOf } from "../reading/content.ts";
import { withReader } from "../reading/reader.ts";
import { isSameCode, type Part, type Reader } from "../reading/reading.ts";

/** How far back in a file's history the audited code is sought, and how many commits are read at once. */
const MOST_COMMITS = 50;
const BATCH = 5;

export interface Commit {
  hash: string;
  parents: string[];
  subject: string;
}

/** A part of a file, with the fingerprint that an audit recorded of it. */
export interface AuditedPart {
  part: Part;
  print: string;
}

/** The newest version of a file in which a part is as the audit saw it. */
export interface AuditedVersion {
  /** The hash of a commit that has it. */
  revision: string;
  text: string;
  extents: Extent[];
  /** The commits that have changed the part since, newest first. */
  commits: Commit[];
  /** The part's fingerprint in the file's last commit. */
  committedPrint: string;
}

interface Sighting {
  print: string;
  extents: Extent[];
}

interface Version {
  text: string;
  sightings: Map<AuditedPart, Sighting>;
}

/**
 * Looks for audited code in a file's history. The record names no commit, so this holds after a rebase or a squash too.
 * A part is left out where git has no such version, as when the audited code was never committed.
 */
export async function findAuditedVersions(
  root: string,
  path: string,
  parts: readonly AuditedPart[],
): Promise<Map<AuditedPart, AuditedVersion>> {
  const history = new FileHistory(root, path, parts, await commitsOf(root, path));
  const found = new Map<AuditedPart, AuditedVersion>();
  for (const part of parts) {
    const version = await history.trace(part);
    if (version) found.set(part, version);
  }
  return found;
}

/** The versions of a file. Each is read and parsed once, for all of the parts. */
class FileHistory {
  private readonly root: string;
  private readonly path: string;
  private readonly parts: readonly AuditedPart[];
  private readonly commits: Commit[];
  private readonly blobs = new Map<Commit, Buffer | undefined>();
  private readonly versions = new Map<Commit, Version>();

  constructor(root: string, path: string, parts: readonly AuditedPart[], commits: Commit[]) {
    this.root = root;
    this.path = path;
    this.parts = parts;
    this.commits = commits;
  }

  /** As `git blame` does, it passes through a commit to any parent that has the same code, so a merge is not blamed. */
  async trace(audited: AuditedPart): Promise<AuditedVersion | undefined> {
    const commits: Commit[] = [];
    let committedPrint: string | undefined;
    for (let [commit] = this.commits; commit;) {
      const { text, sightings } = await this.versionAt(commit);
      const { print = "", extents = [] } = sightings.get(audited) ?? {};
      committedPrint ??= print;
      if (isSameCode(print, audited.print)) return { revision: commit.hash, text, extents, commits, committedPrint };
      const parents: Commit[] = commit.parents.flatMap((hash) => this.commits.filter((other) => other.hash === hash));
      const prints: (string | undefined)[] = [];
      for (const parent of parents) prints.push((await this.versionAt(parent)).sightings.get(audited)?.print);
      if (!prints.includes(print)) commits.push(commit);
      commit = parents[prints.indexOf(print)] ?? parents[0];
    }
    return undefined;
  }

  private async versionAt(commit: Commit): Promise<Version> {
    const known = this.versions.get(commit);
    if (known) return known;
    if (!this.blobs.has(commit)) {
      const batch = this.commits.slice(this.commits.indexOf(commit)).slice(0, BATCH);
      const nameOf = ({ hash }: Commit): string => `${hash}:./${this.path}`;
      const blobs = await readObjects(this.root, batch.map(nameOf));
      for (const other of batch) this.blobs.set(other, blobs.get(nameOf(other)));
    }
    const content = contentOf(this.blobs.get(commit) ?? Buffer.alloc(0));
    const read = (reader: Reader): Version["sightings"] =>
      new Map(this.parts.map((audited) => [audited, sight(audited, reader, content.text)]));
    const version = { text: content.text, sightings: await withReader(this.path, content, read) };
    this.versions.set(commit, version);
    return version;
  }
}

/** The commits that touched a file, newest first. With `--parents`, each names the nearest others as its parents. */
async function commitsOf(root: string, path: string): Promise<Commit[]> {
  if (findGitRoot(root) === undefined) return [];
  const options = [
    `--max-count=${MOST_COMMITS}`,
    "--format=%h %p:%s",
    "--parents",
    "--no-show-signature",
    "--no-follow",
  ];
  const log = (await tryGit(root, ["log", ...options, "--", `:(literal)${path}`])) ?? "";
  return [...log.matchAll(/^([\da-f]+) ([\da-f ]*):(.*)$/gm)].map(([, hash = "", parents = "", subject = ""]) => ({
    hash,
    parents: parents.split(" "),
    subject,
  }));
}

/** Lines have no name to find them by, so in another version they are either the audited ones or absent. */
function sight({ part, print }: AuditedPart, reader: Reader, text: string): Sighting {
  const reading = reader.read(part);
  if (part.kind !== "lines" || isSameCode(reading.print(), print)) {
    return { print: reading.print(), extents: reading.extents };
  }
  const range = reader.findLines(print, part.range.first);
  const extent = range && new Lines(text).extentOf(range);
  return extent ? { print, extents: [extent] } : { print: "absent", extents: [] };
}
