import { misuse } from "@jig/core/internal";
import { blessPicture } from "../bless.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `Look at the picture first. The digest and the reason are stored in images/PICTURES.toml.

Example:
  wiki bless export.png "only a comment changed"`,

  run(args) {
    const { positionals, format, place } = parseCommand("bless", args, {}, 2);
    const [picture, reason] = positionals;
    if (picture === undefined || reason === undefined) {
      throw misuse(
        "bless needs a picture and a reason",
        'For example: wiki bless export.png "only a comment changed".',
      );
    }
    const blessed = blessPicture(place, picture, reason);
    return done(format, [`${blessed.picture} is blessed: ${reason.trim()}`], { pictures: 1 }, blessed);
  },
};
