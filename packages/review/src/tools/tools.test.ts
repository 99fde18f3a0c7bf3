import { Checkout } from "@jig/core/internal";
import { project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { openProject } from "../project/files.ts";
import { callTool } from "./index.ts";

const outside = project({ "private.txt": "HIDDEN outside\n" });

describe.each([
  ["in git", repository],
  ["outside git", project],
])("%s", async (_name, make) => {
  const made = make({
    "src/a.js": "\ufeffone\r\ntwo\r\nthree\r\n",
    "app/[id]/café menu.ts": "Two\n",
    "long.txt": `${"a".repeat(60)}!\n${"line\n".repeat(2500)}`,
    "logo.png": Buffer.from([0, 1, 2]),
    ".gitignore": "build/\n",
    ".env.example": "KEY=\n",
    ...Object.fromEntries(
      [".env", "api/.env.production", "tls/server.key", "build/out.js", "vendor/lib.js"].map((name) => [
        name,
        "HIDDEN\n",
      ]),
    ),
  })
    .link("leaves.txt", outside.path("private.txt"))
    .link("folder", outside.root)
    .link("innocent.txt", ".env")
    .link("alias.js", "src/a.js");
  const files = await openProject(new Checkout(made.root), (path) => path.startsWith("vendor/"));
  const call = (name, input) => callTool(name, input, files);

  test.each([
    `../${outside.root.split("/").at(-1)}/private.txt`,
    outside.path("private.txt"),
    made.path("src/a.js"),
    ...[
      "leaves.txt",
      "folder/private.txt",
      "innocent.txt",
      ".env",
      "src/../.env",
      "api/.env.production",
      "tls/server.key",
    ],
    ...[".git/config", "build/out.js", "vendor/lib.js", "logo.png", "src", "missing.js", "", "a\0b"],
  ])("read_file refuses %j", async (path) => {
    expect(await call("read_file", { path })).toEqual({ isError: true, text: expect.stringMatching(/^Cannot read /) });
  });

  test("no search finds what cannot be read", async () => {
    expect((await call("grep", { pattern: "HIDDEN" })).text).toBe("[no line matches]");
    expect((await call("grep", { pattern: ".", path: ".env" })).isError).toBe(true);
    expect((await call("glob", { pattern: "../*" })).isError).toBe(true);
    expect((await call("glob", { pattern: "**" })).text).not.toMatch(/^(\.env$|\.git\/|api|tls|build|vendor)/m);
  });

  test.each([
    ["read_file", { path: "./src/a.js" }, "1\tone\n2\ttwo\n3\tthree"],
    ["read_file", { path: "alias.js", offset: 2, limit: 1 }, "2\ttwo\n[the file has 3 lines; read on with offset 3]"],
    ["read_file", { path: "src/a.js", offset: 9 }, "[the file has 3 lines]"],
    ["read_file", { path: ".env.example" }, "1\tKEY="],
    [
      "read_file",
      { path: "long.txt" },
      expect.stringMatching(/\n2000\tline\n\[the file has 2501 lines; read on with offset 2001\]$/),
    ],
    ["glob", { pattern: "*.ts" }, "app/[id]/café menu.ts"],
    ["grep", { pattern: "^two$", path: "src" }, "src/a.js:2: two"],
    ["grep", { pattern: "two", path: "app/[id]/café menu.ts", ignore_case: true }, "app/[id]/café menu.ts:1: Two"],
    ["grep", { pattern: "line" }, expect.stringMatching(/\nlong.txt:201: line\n\[there are more; /)],
  ])("%s %j", async (name, input, text) => {
    expect(await call(name, input)).toEqual({ isError: false, text });
  });
});

test.each([
  ["(a+)+$", "took too long"],
  ["(", "Invalid regular expression"],
])("grep for %s is a tool error", async (pattern, reason) => {
  const files = await openProject(new Checkout(project({ "a.txt": `${"a".repeat(60)}!` }).root), () => false);
  expect(await callTool("grep", { pattern }, files)).toEqual({ isError: true, text: expect.stringContaining(reason) });
});
