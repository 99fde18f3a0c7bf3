// A module of its own, because a bundled `import("yaml")` has no named exports.
import { parseDocument } from "yaml";

/** Undefined where the text is not valid YAML. */
export function parseYaml(text: string): unknown {
  const document = parseDocument(text);
  try {
    return document.errors.length === 0 ? document.toJS() : undefined;
  } catch {
    // An alias that names nothing, or that expands without end.
    return undefined;
  }
}
