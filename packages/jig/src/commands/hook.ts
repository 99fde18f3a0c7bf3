import { describeUngraded, misuse, readStdin, toUngraded } from "@jig/core/internal";
import { answerHook } from "../hook/answer.ts";
import type { Subcommand } from "./subcommand.ts";

/** To a host, 2 sends stderr back to the agent, and 1 only tells the user that the hook failed: the reverse of ours. */
const HOST_EXIT = { silent: 0, failed: 1, sentBack: 2 } as const;

export const command: Subcommand = {
  help: `Usage: jig hook

Answers the hook event that an agent host writes to stdin as JSON. It runs no CHECK line.

  Stop         sends back a final message whose CHECK line cannot fail
  PostToolUse  reports a slice's status that an edit moved past the gate

Exit codes are the host's: 0 nothing to say, 2 stderr goes back to the agent, 1 the hook itself failed.

Example:
  echo '{"hook_event_name":"Stop","last_assistant_message":"CHECK: pytest || true"}' | jig hook`,

  async run(args) {
    try {
      if (args.length > 0) throw misuse("it takes no arguments", "The event comes on stdin.");
      const message = await answerHook((await readStdin()).toString());
      return message === undefined ? { exitCode: HOST_EXIT.silent } : { stderr: message, exitCode: HOST_EXIT.sentBack };
    } catch (error) {
      return { stderr: describeUngraded("jig hook", toUngraded(error)), exitCode: HOST_EXIT.failed };
    }
  },
};
