import { needs, project, repository } from "@jig/testing";
import { describe, expect } from "vitest";
import { check, RUST } from "../projects.fixture.ts";

const withClippy = needs("cargo", "cargo-clippy");
const denied = (name) => `pub fn ${name}(a: i32) -> bool {\n    a == a\n}\n`;
const WARNED = "pub fn one() -> i32 {\n    return 1;\n}\n";
const crate = (name, more = "") => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

describe.concurrent("cargo clippy", () => {
  withClippy("writes neither Cargo.lock nor target/, and sees edits past its build cache", async () => {
    const made = project({ ...RUST, "src/lib.rs": WARNED });
    const before = made.snapshot();
    const expected = { code: 0, found: ["src/lib.rs:2 clippy::needless_return"] };
    expect([await check(made), await check(made)]).toMatchObject([expected, expected]);
    expect(made.snapshot()).toEqual(before);
    expect(await check(made.write({ "src/lib.rs": denied("f") }))).toMatchObject({ code: 1 });
    expect((await check(made.write(RUST))).text).toBe("cargo clippy: clean — no findings\n  checked 1 crate");
  });

  withClippy("checks a workspace as one, a member alone, and an excluded crate apart", async () => {
    const made = repository({
      "Cargo.toml": '[workspace]\nresolver = "2"\nmembers = ["a", "b"]\nexclude = [\n  "c",\n]\n',
      "Cargo.lock": "version = 3\n",
      "a/Cargo.toml": crate("a"),
      "a/src/lib.rs": WARNED,
      "b/Cargo.toml": crate("b", '[dependencies]\na = { path = "../a" }\n'),
      "b/src/lib.rs": denied("f"),
      "c/Cargo.toml": crate("c", '[dependencies]\na = { path = "../a" }\n'),
      "c/src/lib.rs": denied("g"),
    });
    const before = made.snapshot();
    const all = await check(made, { all: true });
    expect(all.report.projects.map(({ path }) => path)).toEqual([".", "c"]);
    expect(all.found).toEqual([
      "a/src/lib.rs:2 clippy::needless_return",
      "b/src/lib.rs:2 clippy::eq_op",
      "c/src/lib.rs:2 clippy::eq_op",
    ]);
    expect((await check(made, { target: "b" })).found).toEqual(["src/lib.rs:2 clippy::eq_op"]);
    expect(made.snapshot()).toEqual(before);
  });

  withClippy("gates on what is new, as the base moves", async () => {
    const made = repository({ ...RUST, "src/lib.rs": denied("f") });
    made.write({ "src/lib.rs": `#[allow(unused)]\n${denied("f")}${denied("g")}` });
    const { found, advice } = await check(made, { base: "main" });
    expect([found, advice("suppressions").length]).toEqual([["src/lib.rs:6 clippy::eq_op"], 1]);
    made.commit();
    made.write({ "README.md": "" });
    expect((await check(made, { base: "main" })).lines[0]).toBe("cargo clippy: no new findings, 2 old");
  });

  withClippy("does not pass a change to a program that an old error in its library hides", async () => {
    const made = repository({ ...RUST, "src/lib.rs": denied("f"), "src/main.rs": "fn main() {}\n" });
    made.write({ "src/main.rs": `fn main() {}\n${denied("g")}` });
    expect((await check(made, { base: "main" })).ungraded).toEqual(["LINTER_STOPPED"]);
  });

  withClippy.each([
    ["a syntax error", { "src/lib.rs": "fn (" }, { code: 1 }],
    ["a broken manifest", { "Cargo.toml": "[package" }, { ungraded: ["LINTER_BROKE"] }],
    [
      "a build script that fails",
      { "build.rs": "fn main() { std::process::exit(1) }" },
      { ungraded: ["LINTER_BROKE"] },
    ],
    ["broken settings", { "clippy.toml": "no-such-key = 1\n" }, { ungraded: ["LINTER_BROKE"] }],
  ])("grades %s", async (_, files, expected) => {
    expect(await check(project({ ...RUST, ...files }))).toMatchObject(expected);
  });
});
