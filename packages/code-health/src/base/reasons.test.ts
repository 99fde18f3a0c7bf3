import { expect, test } from "vitest";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { whatItLacks } from "./reasons.ts";

const lacks = (name, text) =>
  whatItLacks(text.split("\n"), ECOSYSTEMS.find((ecosystem) => ecosystem.name === name).suppression);

test.each([
  ["python", "import os  # noqa"],
  ["python", "import os  # noqa F401 is fine here"],
  ["python", "x = f('#')  # type: ignore  # it's fine, isn't it"],
  ["python", "x = 1  # noqa: E501 long  # type: ignore"],
  ["python", "# ruff: noqa"],
  ["python", '"""  # noqa'],
  ["python", "# pylint: disable=all because"],
  ["node", "// eslint-disable-next-line -- old code"],
  ["node", "/* eslint-disable */ run(all)"],
  ["node", 'get("http://a"); // eslint-disable-line'],
  ["node", "// @ts-nocheck for now"],
  ["node", "// @ts-ignore it works"],
  ["node", "// biome-ignore lint: old code"],
  ["go", "f() //nolint // fine"],
  ["go", "f() //nolint:all // fine"],
  ["rust", "#![allow(warnings)] // old code"],
  ["rust", '#[allow(clippy::all, reason = "old code")]'],
])("%s: %s names no rule", (name, text) => {
  expect(lacks(name, text)).toBe("names no rule");
});

test.each([
  ["python", "import os  # noqa: F401"],
  ["python", "import os  # noqa:F401,E402 E501"],
  ["python", "x = 1  # type: ignore[misc]  # noqa: E501  # pragma: no cover"],
  ["python", "x = 1  # noqa: E501 TODO"],
  ["node", "// eslint-disable-next-line no-console, @scope/rule-name"],
  ["node", "// eslint-disable-next-line no-console --"],
  ["node", "/* eslint-disable-line no-console */ run(all)"],
  ["node", '/* eslint no-console: "off" */'],
  ["node", "<!-- eslint-disable-next-line vue/no-v-html -->"],
  ["node", "// @ts-expect-error"],
  ["node", "// biome-ignore lint/style/useConst: <explanation>"],
  ["go", "f() //nolint:errcheck,gosec"],
  ["rust", "#[allow(dead_code, clippy::too_many_lines)]\nfn unused() {}"],
  ["rust", '#[allow(dead_code, reason = "")] fn unused() {}'],
  ["rust", '#[cfg_attr(feature = "std", allow(dead_code))]'],
])("%s: %s gives no reason", (name, text) => {
  expect(lacks(name, text)).toBe("gives no reason");
});

test.each([
  ...ECOSYSTEMS.map(({ name, suppression }) => [name, suppression.example.replace(/the reason|…/, "it is meant")]),
  ["python", "import os  # noqa: F401  # réexporté"],
  ["python", "x = f()  # type: ignore[arg-type]  # the stub is wrong"],
  ["python", 'assert strip("x  # noqa") == "x"'],
  ["node", "/* eslint-disable no-console --\n   a command line */"],
  ["node", "// @ts-expect-error: the types lag"],
  ["node", "// biome-ignore lint/style/useConst: set by the loader"],
  ["node", "// prettier-ignore"],
  ["node", "const header = '/* eslint-disable */';"],
  ["go", "//lint:ignore SA1019 the new call needs Go 1.22"],
  ["go", "f() // #nosec G304 -- a constant"],
  ["rust", "#[allow(dead_code)] // for the FFI"],
  ["rust", '#[expect(\n    dead_code,\n    reason = "for the FFI"\n)]'],
])("%s: %s lacks nothing", (name, text) => {
  expect(lacks(name, text)).toBeUndefined();
});
