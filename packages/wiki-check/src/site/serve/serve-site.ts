import { join } from "node:path";
import { placeOf, SETTINGS_FILE, toUngraded } from "@jig/core";
import { readdirSync } from "node:fs";
import type { Place } from "../../model/place.ts";
import { Stoppage } from "../../model/stoppage.ts";
import { buildSite, INPUT_FOLDERS, type BuiltSite } from "../build-site.ts";
import { EDITIONS } from "../edition.ts";
import { listen } from "./listen.ts";
import type { Served } from "./respond.ts";
import { stampOf } from "./stamps.ts";

const SHORTEST_PAUSE = 200;

/**
 * Builds the site and serves it until the process ends, building again after each change. A later build that stops
 * leaves the last good site in service. `tell` gets a line for each build that makes a difference.
 */
export async function serveSite(
  place: Place,
  port: number,
  tell: (line: string) => void,
): Promise<{ url: string; site: BuiltSite }> {
  const stampOfInputs = (cited: string[]): string =>
    stampOf([...inputsOf(place), ...cited.map((path) => join(place.root, path))]);
  // Taken before each build, so that an edit made during one is not missed.
  let stamp = stampOfInputs([]);
  const first = await buildSite(place, EDITIONS.build);
  let cited = first.cited;
  let served: Served = { files: first.files, build: first.digest };
  const { url } = await listen(port, () => served);

  const rebuild = async (): Promise<void> => {
    try {
      const site = await buildSite(place, EDITIONS.build);
      if (site.digest !== served.build || served.problem !== undefined) tell("rebuilt");
      served = { files: site.files, build: site.digest };
      cited = site.cited;
    } catch (error) {
      served = { ...served, problem: describe(error) };
      tell(`${served.problem} (the last good site is still served)`);
    }
  };
  const watch = async (): Promise<void> => {
    const start = performance.now();
    const latest = stampOfInputs(cited);
    // Looking over a large wiki may take a twentieth of the time, and no more.
    const pause = Math.max(SHORTEST_PAUSE, 20 * (performance.now() - start));
    if (latest !== stamp) await rebuild();
    stamp = latest;
    setTimeout(watch, pause);
  };
  void watch();
  return { url, site: first };
}

function inputsOf({ root, folder }: Place): string[] {
  let records: string[] = [];
  try {
    records = readdirSync(folder).filter((name) => /^[^.].*\.(toml|json)$/.test(name));
  } catch {
    // The folder is gone for now, as on another branch. The build will say so.
  }
  return [join(root, SETTINGS_FILE), ...[...records, ...INPUT_FOLDERS].map((name) => join(folder, name))];
}

function describe(error: unknown): string {
  if (error instanceof Stoppage) return [placeOf(error), error.message].filter(Boolean).join(": ");
  const { cause, advice = "" } = toUngraded(error);
  return `${cause}. ${advice}`;
}
