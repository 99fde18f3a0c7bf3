import { isMapping } from "@jig/core/internal";
import { parse } from "smol-toml";

/** A package.json. */
export interface Manifest extends Record<string, unknown> {
  scripts: Record<string, string>;
}

/** One that cannot be parsed is empty: the package manager will say what is wrong with it. */
export function readManifest(text: string): Manifest {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = {};
  }
  const manifest = isMapping(value) ? value : {};
  const scripts = Object.entries(isMapping(manifest.scripts) ? manifest.scripts : {});
  return { ...manifest, scripts: Object.fromEntries(scripts.map(([name, script]) => [name, String(script)])) };
}

/** Likewise for TOML. */
export function parseToml(text: string): Record<string, unknown> {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch {
    return {};
  }
}

/** The table at a dotted key, or an empty one. */
export function tableAt(document: Record<string, unknown>, key: string): Record<string, unknown> {
  return key.split(".").reduce((table, name) => (isMapping(table[name]) ? table[name] : {}), document);
}
