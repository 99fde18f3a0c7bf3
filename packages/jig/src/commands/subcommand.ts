import { misuse, type Output } from "@jig/core/internal";

export interface Subcommand {
  help: string;
  run: (args: string[]) => Promise<Output>;
}

/** The one optional argument, DIR. */
export function folderArgument(command: string, [folder = ".", extra]: string[]): string {
  if (extra !== undefined)
    throw misuse(`jig ${command} takes one folder, and got more`, `See \`jig ${command} --help\`.`);
  return folder;
}
