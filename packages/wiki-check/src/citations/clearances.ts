import { claimHash, hasChanged, type Claim } from "./claims.ts";
import { abandonedParts, claimsThatLost } from "./faults/abandoned.ts";
import { isSameCode } from "./reading/reading.ts";
import { sentencesOf, type PageRecord, type Reason } from "./record.ts";
import type { Citation } from "./survey/citation.ts";

/** A claim that an audit vouches for, and that the last one did not. */
export interface Clearance {
  claim: Claim;
  /** `code-changed` means that the sentence stayed as it was, which is what calls for a reason. */
  state: "never-audited" | "rewritten" | "newly-cited" | "code-changed";
}

/** What an audit of one page would clear. `claims` are all of the page's, as a check surveys them. */
export function clearancesOf(
  root: string,
  claims: readonly Claim[],
  before: PageRecord | undefined,
  after: PageRecord,
): Clearance[] {
  if (!before) return claims.map((claim) => ({ claim, state: "never-audited" }));
  const audited = sentencesOf(before);
  const prints = [...after.files.values()].flatMap(({ parts }) => [...parts.values()]);
  const isStillWatched = (print: string): boolean => prints.some((other) => isSameCode(print, other));
  const dropped = droppedParts(before, after, isStillWatched);
  const abandoned = abandonedParts(root, claims, before).filter(({ print }) => !isStillWatched(print));
  const bereft = claimsThatLost(abandoned, claims);
  return claims.flatMap((claim): Clearance[] => {
    if (!audited.has(claimHash(claim))) return [{ claim, state: "rewritten" }];
    const citations = citationsOf(claim);
    const added = citations.flatMap(({ cited, targets }) =>
      targets.filter(({ state }) => state === "unrecorded").map(({ part }) => ({ path: cited.path, key: part.key })),
    );
    // Pointing the footnote at the code's new place must not hide that the code differs there.
    const isRepointed = added.some((part) => dropped.some(({ path, key }) => path === part.path || key === part.key));
    if (isRepointed || bereft.includes(claim) || citations.some(hasChanged)) return [{ claim, state: "code-changed" }];
    return added.length > 0 ? [{ claim, state: "newly-cited" }] : [];
  });
}

/** The page's reasons after an audit. An earlier one stays for each sentence that this audit leaves as it was. */
export function reasonsAfter(
  before: PageRecord | undefined,
  after: PageRecord,
  cleared: readonly Clearance[],
  given: Omit<Reason, "sentences"> | undefined,
): Reason[] | undefined {
  const hashes = new Set(cleared.map(({ claim }) => claimHash(claim)));
  const present = sentencesOf(after);
  const earlier = (before?.reasons ?? []).map((reason) => {
    const kept = [...sentencesOf(reason)].filter((hash) => present.has(hash) && !hashes.has(hash));
    return { ...reason, sentences: kept.join(" ") };
  });
  const all = [...earlier, ...(given ? [{ ...given, sentences: [...hashes].join(" ") }] : [])];
  const reasons = all.filter(({ sentences }) => sentences !== "");
  return reasons.length > 0 ? reasons : undefined;
}

function citationsOf({ notes }: Claim): Citation[] {
  return notes.flatMap(({ citations }) => citations);
}

/** What the earlier record holds of files that were edited since, and the new one does not, under that name or any other. */
function droppedParts(
  before: PageRecord,
  after: PageRecord,
  isStillWatched: (print: string) => boolean,
): { path: string; key: string }[] {
  const isKept = (path: string, key: string, print: string): boolean =>
    print === "absent" || after.files.get(path)?.parts.has(key) || isStillWatched(print);
  const edited = [...before.files].filter(([path, { content }]) => after.files.get(path)?.content !== content);
  return edited.flatMap(([path, { parts }]) =>
    [...parts].filter(([key, print]) => !isKept(path, key, print)).map(([key]) => ({ path, key })),
  );
}
