// What sibling packages import. Users get only index.ts, so a name that is added here does not become a promise.
export * from "./index.ts";
export { sarifFindings, sarifReport } from "./override/sarif.ts";
