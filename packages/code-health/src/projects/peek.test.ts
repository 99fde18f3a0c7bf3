import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { isInWorkspace } from "../linters/cargo-workspace.ts";
import { tomlSections } from "./peek.ts";

const SETTINGS = '[tool.ruff]\nselect = ["E"]\n';

test.each([
  ["tool = { ruff = { select = [\n'E', # why\n] } }", true],
  [`[project]\nreadme = """\n[tool.ruff]\nfix = true\n"""\n${SETTINGS}`, true],
  ['[tool.ruff]\nselect = ["F"]\n', false],
  [`${SETTINGS}[project`, false],
  ["", false],
])("%j has the same lint settings: %s", (text, isSame) => {
  expect(tomlSections(text, ["tool.ruff"]) === tomlSections(SETTINGS, ["tool.ruff"])).toBe(isSame);
});

test.each([
  ["[workspace]", true],
  ['[workspace]\nexclude = [\n  # "a",\n]', true],
  ['workspace = { exclude = ["a"] }', false],
  ["[package]", false],
])("%j holds the crate a: %s", (manifest, isHeld) => {
  const { root, path } = project({ "Cargo.toml": manifest, "a/Cargo.toml": "[package]" });
  expect(isInWorkspace(root, path("a"))).toBe(isHeld);
});
