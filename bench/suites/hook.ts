import { cpSync } from "node:fs";
import { join } from "node:path";
import { installRoot } from "@jig/core/internal";
import { BARE_NODE, medians, ours, ratio, type Job, type Suite } from "../measure.ts";

export const suite: Suite = (cwd) => {
  cpSync(join(installRoot(), "examples", "invoices"), cwd, { recursive: true });
  const hook = (event: object): Job => ({ argv: ours("jig", "hook"), cwd, input: JSON.stringify({ cwd, ...event }) });
  const stop = (message: string): Job => hook({ hook_event_name: "Stop", last_assistant_message: message });
  const file_path = join(cwd, "docs/specs/012-invoices/slice-02-csv-export.md");
  const times = medians(
    {
      node: BARE_NODE,
      plain: stop("The export is done."),
      sound: stop("The export is done.\n\nCHECK: npm test"),
      edit: hook({ hook_event_name: "PostToolUse", tool_input: { file_path, new_string: "- [x] Ticked." } }),
    },
    41,
  );
  return [
    ratio("`jig hook`, a message with no CHECK line / `node -e 0`", times.plain, times.node, { atMost: 2 }),
    ratio("`jig hook`, a message with a sound CHECK line / `node -e 0`", times.sound, times.node, { atMost: 2 }),
    ratio("`jig hook`, an edit to a slice / `node -e 0`", times.edit, times.node, { atMost: 2 }),
  ];
};
