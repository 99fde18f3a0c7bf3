import { join } from "node:path";
import { onInterrupt, placeOf, SETTINGS_FILE, toUngraded } from "@jig/core/internal";
import { RECORD_NAME } from "../../citations/record.ts";
import { DATES_NAME } from "../../model/dates.ts";
import type { Place } from "../../model/place.ts";
import { SETTINGS_NAME } from "../../model/settings.ts";
import { Stoppage } from "../../model/stoppage.ts";
import { buildSite, INPUT_FOLDERS, type BuiltSite } from "../build-site.ts";
import { EDITIONS } from "../edition.ts";
import { listen } from "./listen.ts";
import type { Served } from "./respond.ts";
import { nextChange, stampsOf, type Stamps } from "./watch.ts";

/**
 * Builds the site and serves it until the process ends, building again after each change. A later build that stops
 * leaves the last good site in service. A stoppage at the start is given in place of the site, and the browser
 * shows it until it is mended. `tell` gets a line for each later build that makes a difference.
 */
export async function serveSite(
  place: Place,
  port: number,
  tell: (line: string) => void,
): Promise<{ url: string; site: BuiltSite | Stoppage }> {
  let served: Served = { files: new Map(), build: "" };
  const { server, url } = await listen(port, () => served);
  onInterrupt(() => server.close());

  const inputs = [SETTINGS_NAME, RECORD_NAME, ...INPUT_FOLDERS].map((name) => join(place.folder, name));
  let stamps = stampsOf([...inputs, join(place.root, SETTINGS_FILE)]);
  const build = async (): Promise<BuiltSite> => {
    const site = await buildSite(place, EDITIONS.serve);
    served = { files: site.files, build: site.digest };
    stamps = stampsAfter(site, stamps);
    return site;
  };
  const rebuildForever = async (): Promise<never> => {
    for (;;) {
      stamps = await nextChange(stamps);
      const before = served;
      try {
        const { digest } = await build();
        if (digest !== before.build || before.problem !== undefined) tell("rebuilt");
      } catch (error) {
        served = { ...served, problem: describe(error) };
        tell(`${served.problem}${served.files.size > 0 ? " (the last good site is still served)" : ""}`);
      }
    }
  };

  const site = await build().catch((error: unknown) => {
    if (!(error instanceof Stoppage)) {
      server.close();
      throw error;
    }
    served = { ...served, problem: describe(error) };
    return error;
  });
  void rebuildForever();
  return { url, site };
}

/** Stamps from before a build are kept, so that an edit made during it is not missed. The dates are its own edit. */
function stampsAfter({ wiki, cited }: BuiltSite, before: Stamps): Stamps {
  const newlyCited = cited.map((path) => join(wiki.root, path)).filter((path) => !before.has(path));
  return new Map([...before, ...stampsOf([...newlyCited, join(wiki.folder, DATES_NAME)])]);
}

function describe(error: unknown): string {
  if (error instanceof Stoppage) return [placeOf(error), error.message].filter(Boolean).join(": ");
  const { cause, advice = "" } = toUngraded(error);
  return `${cause}. ${advice}`;
}
