import { expect, test } from "vitest";
import { check, nodeProject } from "../projects.fixture.ts";

test("settings that cover other tools' settings, and none of the code, grade nothing", async () => {
  const made = nodeProject({
    "eslint.config.js": 'export default [{ ignores: ["app.js"] }];\n',
    "vite.config.js": "export default {};\n",
    ".prettierrc.cjs": "module.exports = {};\n",
    "src/main.ts": "debugger;\n",
  });
  expect((await check(made)).ungraded).toEqual(["NO_FILES"]);
});
