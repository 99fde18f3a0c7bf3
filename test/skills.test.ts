import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

const SKILLS = readdirSync(join(ROOT, "skills"));

function read(file) {
  const [, frontMatter, body] = /^---\n([^]*?)\n---\n([^]*)$/.exec(readFileSync(join(ROOT, file), "utf8"));
  return { fields: parse(frontMatter), body };
}

test("the plugin has its skills", () => {
  expect(SKILLS).toEqual([
    "checklint",
    "code-health",
    "independent-review",
    "pr-review",
    "security-review",
    "spec-workflow",
    "tdd-loop",
    "wiki-check",
  ]);
});

test.each(SKILLS)("%s is in the Agent Skills format, and names no skill that we do not ship", (name) => {
  const { fields, body } = read(`skills/${name}/SKILL.md`);
  expect(fields.name).toBe(name);
  expect(fields.description).toMatch(/Use when.*Not for/);
  expect(fields.description.length).toBeLessThanOrEqual(1024);
  expect(["name", "description", "license", "compatibility", "metadata", "allowed-tools"]).toEqual(
    expect.arrayContaining(Object.keys(fields)),
  );
  expect(SKILLS).toEqual(expect.arrayContaining([...body.matchAll(/`([\w-]+)` skill/g)].map((match) => match[1])));
});

test("the reviewer can only read", () => {
  expect(read("agents/reviewer.md").fields).toMatchObject({ name: "reviewer", tools: "Read, Glob, Grep" });
});
