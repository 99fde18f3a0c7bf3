import { repository } from "@jig/testing";

const suite = (...more) => `import assert from "node:assert/strict";
import test from "node:test";
import { add } from "../src/add.js";

test("adds two numbers", () => assert.equal(add(1, 2), 3));
${more.join("\n")}`;

/** A project with one function, and one test that passes. */
export function adder() {
  return repository({
    "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
    "src/add.js": "export const add = (a, b) => a + b;\n",
    "test/add.test.js": suite(),
  });
}

export const BROKEN = { "src/add.js": "export const add = (a, b) => a - b;\n" };

export const FIXED = {
  "src/add.js": "export const add = (a, b = 0) => a + b;\n",
  "test/add.test.js": suite('test("adds one number", () => assert.equal(add(1), 1));\n'),
};
