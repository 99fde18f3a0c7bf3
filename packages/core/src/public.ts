// The names that users are promised.
export { present, type Output } from "./cli/output.ts";
export { runCli, type Command } from "./cli/run-cli.ts";
export { CannotGrade, toUngraded } from "./errors.ts";
export { VERSION } from "./install.ts";
export { describeFinding, describeOutcome, describeUngraded } from "./report/describe.ts";
export { compareFindings, isError, placeOf, type Finding, type Severity } from "./report/finding.ts";
export type { Omission, View } from "./report/format.ts";
export type { Format } from "./report/formats/index.ts";
export { toJson } from "./report/formats/json.ts";
export { createReport, EXIT, type ExitCode, type Report, type Status, type Ungraded } from "./report/report.ts";
export { loadSettings, parseSettings, SETTINGS_FILE, type LoadedSettings } from "./settings/load.ts";
export type { Settings } from "./settings/types.ts";
