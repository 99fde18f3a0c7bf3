import { isFile } from "@jig/core/internal";
import { isInWorkspace } from "../linters/cargo-workspace.ts";
import { clippy } from "../linters/clippy.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { peek, tomlSections } from "../projects/peek.ts";
import { pathsUpward } from "../projects/upward.ts";
import { findLaunch } from "../run/launchers.ts";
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
    { name: /^\.?clippy\.toml$/, tool: "clippy", hasDefaults: true },
    {
      name: /^Cargo\.toml$/,
      tool: "cargo",
      hasDefaults: true,
      section: (text) => tomlSections(text, ["lints", "workspace.lints"]),
    },
  ],
  suppression: {
    pattern: /#!?\[\s*(cfg_attr\(.{0,200},\s*)?(allow|expect)\s*\(.*/,
    named:
      /#!?\[\s*(cfg_attr\(.{0,200},\s*)?(allow|expect)\s*\((?![\w\s:,]*\b(warnings|all)\b)(\s*[\w:]+\s*(,|(?=\))))+(\s*reason\s*=)?/g,
    example: '#[allow(dead_code, reason = "…")]',
  },
  // It comes with the language, unless the installation is a minimal one.
  wantsDefaultLinter: (root) =>
    findLaunch(clippy.tool, root) !== undefined ||
    pathsUpward(root, ["clippy.toml", ".clippy.toml"]).some(isFile) ||
    pathsUpward(root, ["Cargo.toml"]).some((path) => peek(path).includes("lints.clippy")),
};
