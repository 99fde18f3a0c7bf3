import type { Dialect } from "../dialect.ts";
import { go } from "./go.ts";
import { javascript } from "./javascript.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";

const DIALECTS: readonly Dialect[] = [javascript, python, go, rust];

export function dialectOf(path: string): Dialect | undefined {
  return DIALECTS.find(({ extensions }) => extensions.test(path));
}
