import type { Ecosystem } from "../table.ts";
import { go } from "./go.ts";
import { node } from "./node.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";

export const ECOSYSTEMS: Ecosystem[] = [python, node, go, rust];
