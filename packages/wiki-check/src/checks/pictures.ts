import { shellQuote } from "@jig/core/internal";
import type { Page } from "../model/page.ts";
import { isCurrent, PICTURES_NAME } from "../model/pictures.ts";
import { wikiFile } from "../model/place.ts";
import type { Check, Problem } from "./check.ts";

export const pictures: Check = {
  codes: { STALE_PICTURE: "What a picture depicts has changed since the picture was made or blessed." },
  run(wiki, pages) {
    const file = wikiFile(wiki, PICTURES_NAME);
    const problems: Problem[] = [];
    const notes: string[] = [];
    for (const picture of wiki.pictures.values()) {
      const { name, depicts, digest, line } = picture;
      if (depicts.length === 0) continue;
      const bless = `wiki bless ${name.startsWith("-") ? "-- " : ""}${shellQuote(name)} "REASON"`;
      if (digest === "") {
        notes.push(`${name} has no digest, so it is not checked; record one with \`${bless}\``);
      } else if (!isCurrent(wiki, picture)) {
        const message = `${name} depicts ${depicts.join(", ")}, which changed; look at the picture, make it again if it is wrong, then run \`${bless}\``;
        problems.push({
          code: "STALE_PICTURE",
          message,
          file,
          line,
          page: pages.find((page) => shows(page, name))?.id,
        });
      }
    }
    return { problems, notes };
  },
};

function shows(page: Page, name: string): boolean {
  return page.image === name || page.pictures.some((picture) => picture.name === name);
}
