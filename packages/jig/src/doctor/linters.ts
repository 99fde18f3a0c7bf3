import { findTools, type ToolStatus } from "@jig/code-health/internal";
import { item, type Examiner, type Item } from "./item.ts";

export const linters: Examiner = async (root) => {
  const tools = await findTools(root);
  if (tools.length > 0) return tools.map(describe);
  return [item("linters", "linter", false, "No ecosystem is recognized here. Name your linter in .jig/lint-command.")];
};

function describe({ role, name, projects, found, install }: ToolStatus): Item {
  const scope =
    projects.join() === "." ? "" : ` (for ${projects.slice(0, 3).join(", ")}${projects.length > 3 ? ", …" : ""})`;
  const where = found && (found.downloads ? `${found.label}, which downloads it on first use` : found.program) + scope;
  return item(`${role}s`, name, where, install + scope);
}
