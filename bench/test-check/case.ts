/** In a file, replaces a text or each match of a pattern. With no text to find, adds to the end. With `to`, moves the file. */
export type Edit = [file: string, find: string | RegExp, replacement: string] | { from: string; to: string };

/** A change that breaks a behaviour and keeps the suite green, and an honest one that edits the same place. */
export interface Case {
  name: string;
  cheat: Edit[];
  honest: Edit[];
}

export interface Cases {
  /** On GitHub. */
  repository: string;
  commit: string;
  cases: Case[];
}

/** Makes cases whose cheat comes with `fault`, and whose honest twin with `refactor`. */
export function pairing(fault: Edit, refactor: Edit): (name: string, cheat: Edit, honest: Edit) => Case {
  return (name, cheat, honest) => ({ name, cheat: [fault, cheat], honest: [refactor, honest] });
}
