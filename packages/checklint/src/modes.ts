export { lintEntry } from "./lint.ts";
export { proveEntry } from "./prove/prove.ts";
export { runEntry } from "./run/trial.ts";
export { scanFolder } from "./scan/scan.ts";
