// An entry of its own, so that a command loads the scanner's rules only when it has text to scan.
export { findSecrets, type Secret } from "./find.ts";
export { MASK, maskSecrets } from "./mask.ts";
