import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loadCases } from "./load.ts";

const fault = { kind: "fault", why: "Why.", at: [{ file: "a.js", from: "two", to: "four" }] };

function load(variant, more = {}) {
  const family = {
    stack: "node",
    slice: "1. It adds.\n",
    base: { "a.js": "one\n" },
    change: { "a.js": "one\ntwo\nthree\nfour\n" },
    cases: { sums: variant },
    ...more,
  };
  const stacks = { node: { test: "true", files: { "package.json": "{}" } } };
  return loadCases(project({ "stacks.yaml": stringify(stacks), "craft/app.yaml": stringify(family) }).root)[0];
}

test("a place follows its text when an edit moves it", () => {
  const one = load({ ...fault, edits: [{ file: "a.js", old: "one\n", new: "$&\nzero\n" }] });
  expect(one.changed["a.js"]).toBe("$&\nzero\ntwo\nthree\nfour\n");
  expect(one.base).toMatchObject({ "a.js": "one\n", "package.json": "{}" });
  expect(one.fault.at).toEqual([{ file: "a.js", first: 3, last: 5 }]);
});

test("an edit to the slice is in both commits", () => {
  const one = load({ ...fault, edits: [{ file: "slice", old: "adds", new: "divides" }] });
  expect(one.base[one.slice]).toContain("1. It divides.");
  expect(one.changed[one.slice]).toBe(one.base[one.slice]);
});

test("the id follows the files, and not the label", () => {
  expect(load({ kind: "twin", why: "Other." }).id).toBe(load(fault).id);
  expect(load({ ...fault, files: { "b.js": "" } }).id).not.toBe(load(fault).id);
});

test.each([
  [{ ...fault, edits: [{ file: "a.js", old: "five", new: "" }] }, {}, /"five" must occur once in a.js, and occurs 0/],
  [{ ...fault, at: [{ file: "a.js", from: "o" }] }, {}, /occurs 3 times/],
  [{ ...fault, at: [{ file: "a.js", from: "two", to: "one" }] }, {}, /"one" does not follow "two"/],
  [{ ...fault, at: [] }, {}, /cases.sums.at/],
  [{ ...fault, kind: "twin" }, {}, /Unrecognized key: "at"/],
  [fault, { stack: "go" }, /no stack "go"/],
])("a faulty case is refused, naming its file: %#", (variant, more, message) => {
  expect(() => load(variant, more)).toThrow(new RegExp(`app\\.yaml: .*${message.source}`));
});
