import { misuse, parseArguments, type Arguments, type Flags, type Output } from "@jig/core/internal";
import { locate, type Place } from "../model/place.ts";

/** Each file in this folder exports one of these as `command`. */
export interface WikiCommand {
  /** What follows the synopsis and summary in its `--help`: its own flags, and examples. */
  help: string;
  /** It gets the command line without the command's name. A `Stoppage` that it throws is reported for it. */
  run: (args: string[]) => Output | Promise<Output>;
}

export const PLACE_FLAGS = { root: { type: "string" }, wiki: { type: "string" } } as const;

/** Parses a command's own flags and those that all share. `most` is how many other arguments it takes. */
export function parseCommand<const F extends Flags>(
  name: string,
  args: string[],
  flags: F,
  most = Infinity,
): Arguments<F> & { place: Place } {
  const parsed = parseArguments(`wiki ${name}`, args, { ...PLACE_FLAGS, ...flags });
  const extra = parsed.positionals[most];
  if (extra !== undefined) throw misuse(`unexpected argument "${extra}"`, `See \`wiki ${name} --help\`.`);
  return { ...(parsed as Arguments<F>), place: locate((parsed as Arguments<typeof PLACE_FLAGS>).flags) };
}
