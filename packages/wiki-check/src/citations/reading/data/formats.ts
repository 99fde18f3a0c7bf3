import type { DataParser } from "./document.ts";

/** The files whose keys can be cited. Each parser is loaded only when it is needed. */
const FORMATS: [RegExp, () => Promise<{ parseData: DataParser }>][] = [
  [/\.jsonc?$/i, () => import("./json.ts")],
  [/\.ya?ml$/i, () => import("./yaml.ts")],
  [/\.toml$/i, () => import("./toml.ts")],
];

export function isDataFile(path: string): boolean {
  return FORMATS.some(([name]) => name.test(path));
}

export async function dataParserFor(path: string): Promise<DataParser | undefined> {
  return (await FORMATS.find(([name]) => name.test(path))?.[1]())?.parseData;
}
