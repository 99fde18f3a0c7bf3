import { plural } from "@jig/core/internal";

/** The reasons not to trust a citation, with what the site says of each: on its number, its reference and its page. */
export const DOUBTS = {
  changed: {
    label: "whose code has changed",
    badge: "changed since the audit",
    title: "May be out of date.",
    sentence: (count: number): string =>
      `The code behind ${plural(count, "citation")} has changed since the last audit`,
  },
  missing: {
    label: "whose code is missing",
    badge: "cited code is missing",
    title: "May be wrong.",
    sentence: (count: number): string => `The code behind ${plural(count, "citation")} is missing from the project`,
  },
  unaudited: {
    label: "which has not been audited",
    badge: "not audited",
    title: "Not all audited.",
    sentence: (count: number): string => `The last audit did not cover ${plural(count, "citation")}`,
  },
};

export type Doubt = keyof typeof DOUBTS;
