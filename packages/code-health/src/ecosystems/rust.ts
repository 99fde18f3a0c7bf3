import { isInWorkspace } from "../linters/cargo-workspace.ts";
import { clippy } from "../linters/clippy.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { tomlSections } from "../projects/peek.ts";
import type { Ecosystem } from "../table.ts";

export const rust: Ecosystem = {
  name: "rust",
  manifest: "Cargo.toml",
  sources: /\.rs$/,
  stopsAt: (outer, inner) => !isInWorkspace(outer, inner),
  buildsAsOne: true,
  linters: [],
  defaultLinter: clippy,
  probes: [duplication],
  settings: [
    { name: /^\.?clippy\.toml$/ },
    { name: /^Cargo\.toml$/, section: (text) => tomlSections(text, ["lints", "workspace.lints"]) },
  ],
  suppression: /#!?\[\s*(cfg_attr\(.{0,200},\s*)?(allow|expect)\s*\(.*/,
};
