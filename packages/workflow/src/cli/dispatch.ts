import { misuse, suggest, type Output } from "@jig/core/internal";
import { FLAGS } from "../specs/passes.ts";
import { reviewNeeded } from "./review-needed.ts";

type Run = (args: string[]) => Output | Promise<Output>;

/** Each is loaded only when it is used, so that a flag query starts quickly. */
const COMMANDS: Record<string, () => Promise<Run>> = {
  transition: async () => (await import("./transition.ts")).run,
  verify: async () => (await import("./verify.ts")).run,
  status: async () => (await import("./status.ts")).run,
  waive: async () => (await import("./waive.ts")).run,
  new: async () => (await import("./new.ts")).run,
  "status-board": async () => (await import("./board.ts")).write,
  "check-board": async () => (await import("./board.ts")).check,
};

const QUERIES = new Map(FLAGS.map((flag) => [`${flag.replaceAll("_", "-")}-needed`, flag]));

export async function dispatch(args: string[]): Promise<Output> {
  const position = commandPosition(args);
  const name = args[position];
  const rest = args.toSpliced(position, 1);
  if (name === undefined) throw misuse("no command was given", "See `workflow --help`, or try `workflow status`.");
  const flag = QUERIES.get(name);
  if (flag !== undefined) return reviewNeeded(name, flag, rest);
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (load) return (await load())(rest);
  if (name === "stale") {
    const advice = "Evidence is fresh by content here, not by age: see `workflow status` and `workflow verify`.";
    throw misuse("the Python jig's `stale` is not provided", advice);
  }
  throw misuse(`unknown command "${name}"`, suggest(name, [...Object.keys(COMMANDS), ...QUERIES.keys()]));
}

/** The format may be given before the command. */
function commandPosition(args: string[]): number {
  return args.findIndex((word, index) => !word.startsWith("-") && args[index - 1] !== "--format");
}
