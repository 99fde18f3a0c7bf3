import { misuse, suggest } from "@jig/core/internal";

/** The way that a slice usually goes. */
const PATH = [
  "DRAFT",
  "READY_FOR_REVIEW",
  "READY_FOR_IMPLEMENTATION",
  "IN_PROGRESS",
  "REVIEWED",
  "RECONCILED",
  "DONE",
] as const;

export const STATES = [...PATH, "DEFERRED", "ABANDONED"] as const;

export type State = (typeof STATES)[number];

export function isState(status: string): status is State {
  return STATES.includes(status as State);
}

export function parseState(word: string): State {
  if (isState(word)) return word;
  throw misuse(`unknown state "${word}"`, suggest(word, STATES));
}

/** Whether a status is `state` or a later one on the path. DEFERRED, ABANDONED and unknown ones have reached none. */
export function hasReached(status: string, state: (typeof PATH)[number]): boolean {
  return PATH.indexOf(status as typeof state) >= PATH.indexOf(state);
}

/** Started, and not yet DONE. */
export function isActive(status: string): boolean {
  return hasReached(status, "IN_PROGRESS") && status !== "DONE";
}

/** The states in which a slice carries a claim. */
export function isWorking(status: string): boolean {
  return status === "READY_FOR_REVIEW" || isActive(status);
}

/** The state after this one, if the slice is on its way. */
export function nextState(status: string): State | undefined {
  return hasReached(status, "DRAFT") ? PATH[PATH.indexOf(status as "DRAFT") + 1] : undefined;
}

/** Whether a slice may move between two states at all, whatever its evidence. */
export function isAllowed(from: string, to: State): boolean {
  if (from === "DEFERRED") return to === "DRAFT" || to === "DEFERRED" || to === "ABANDONED";
  if (from === "ABANDONED") return to === "DRAFT" || to === "ABANDONED";
  return !(from === "DONE" && to === "ABANDONED");
}

/** The status of a spec, from those of its slices. */
export function rollUp(statuses: readonly string[]): State {
  if (statuses.length > 0 && statuses.every((status) => status === "ABANDONED")) return "ABANDONED";
  const live = statuses.filter((status) => status !== "DEFERRED" && status !== "ABANDONED");
  if (live.every((status) => status === "DRAFT")) return "DRAFT";
  return live.every((status) => status === "DONE") ? "DONE" : "IN_PROGRESS";
}
