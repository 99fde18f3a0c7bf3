// Not through the internal entry, which would load the whole gate at every start of `jig hook`.
import { TOOLS } from "@jig/workflow/catalog";

/** Reached as `jig <name>` too, for people who have another program of that name. */
export const OTHER_COMMANDS: Record<string, string> = {
  ...Object.fromEntries(TOOLS.flatMap(({ commands }) => Object.entries(commands))),
  review: "have a read-only reviewer judge a change",
  workflow: "move slices through the gate",
};
