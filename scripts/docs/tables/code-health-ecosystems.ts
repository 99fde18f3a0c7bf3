import { ECOSYSTEMS } from "../../../packages/code-health/src/ecosystems/index.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = ECOSYSTEMS.map(({ name, manifest, defaultLinter, linters, probes }) => [
    `\`${name}\``,
    `\`${manifest}\``,
    defaultLinter.tool.name,
    linters.map(({ tool }) => tool.name).join(", "),
    probes.map((probe) => probe.name).join(", "),
  ]);
  return table(["Ecosystem", "Manifest", "Linter", "Instead, where set up", "Probes"], rows);
}
