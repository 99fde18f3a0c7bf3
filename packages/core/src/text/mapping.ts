/** Whether a value parsed from JSON, YAML or TOML has keys and values. A list and a date have none. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
