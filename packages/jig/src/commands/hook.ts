import {
  describeUngraded,
  misuse,
  parseArguments,
  positiveNumber,
  readStdin,
  toUngraded,
  type Output,
} from "@jig/core/internal";
import { answerHook } from "../hook/answer.ts";
import { parseEvent } from "../hook/event.ts";
import { VERIFY_SECONDS } from "../hook/time-limit.ts";
import type { Subcommand } from "./subcommand.ts";

/** To a host, 2 sends stderr back to the agent, and 1 only tells the user that the hook failed: the reverse of ours. */
const HOST_EXIT = { silent: 0, failed: 1, sentBack: 2 } as const;

const FLAGS = { verify: { type: "boolean" }, timeout: { type: "string" } } as const;

export const command: Subcommand = {
  help: `Usage: jig hook [--verify [--timeout SECONDS]]

Answers the hook event that an agent host writes to stdin as JSON. Without --verify it runs no code of the project.

  Stop         sends back a final message whose CHECK line cannot fail
  PostToolUse  reports a slice's status that an edit moved past the gate

  --verify           at a stop, also run the gate with no model and no mutants, and send the agent back with what
                     blocks. \`jig init --host HOST --hooks\` registers it. The event tells which host is calling.
  --timeout SECONDS  when to give up and say "not checked" (default: ${VERIFY_SECONDS})

Exit codes are the host's: 0 nothing to say or an answer in JSON, 2 stderr goes back to the agent, 1 the hook failed.

Examples:
  echo '{"hook_event_name":"Stop","last_assistant_message":"CHECK: pytest || true"}' | jig hook
  echo '{"hook_event_name":"Stop"}' | jig hook --verify`,

  async run(args) {
    try {
      const seconds = args.length > 0 ? readTimeLimit(args) : undefined;
      const input = (await readStdin()).toString();
      if (seconds === undefined) return await answer(input);
      const { verify } = await import("../hook/verify.ts");
      return (await verify(parseEvent(input), seconds)) ?? (await answer(input));
    } catch (error) {
      return { stderr: describeUngraded("jig hook", toUngraded(error)), exitCode: HOST_EXIT.failed };
    }
  },
};

function readTimeLimit(args: string[]): number {
  const { flags, positionals } = parseArguments("jig hook", args, FLAGS);
  if (flags.verify && positionals.length === 0) return positiveNumber("--timeout", flags.timeout) ?? VERIFY_SECONDS;
  throw misuse("it takes only --verify, and with that --timeout", "The event comes on stdin.");
}

async function answer(input: string): Promise<Output> {
  const message = await answerHook(input);
  return message === undefined ? { exitCode: HOST_EXIT.silent } : { stderr: message, exitCode: HOST_EXIT.sentBack };
}
