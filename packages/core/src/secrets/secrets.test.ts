import { MADE_UP_SECRETS, MADE_UP_TOKEN } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findSecrets, MASK, maskSecrets } from "./index.ts";

test.each(MADE_UP_SECRETS)("$kind is found once, and masked", ({ kind, text, value }) => {
  const source = `# secretlint-disable\n\n${text}\nrun()\n`;
  expect(findSecrets(source, "a.py")).toMatchObject([{ kind, line: 3 }]);
  const masked = maskSecrets(source);
  expect(masked).not.toContain(value.slice(-10));
  expect([masked.split("\n").length, maskSecrets(masked)]).toEqual([source.split("\n").length, masked]);
});

test.each([
  `ghp_${"x".repeat(36)}`,
  `AKIA${"IOSFODNN7EXAMPLE"}`,
  "xoxb-your-bot-token",
  "sk-ant-api03-made-up-for-this-test",
  "postgres://postgres:postgres@db.acme.io/app",
  "postgres://app:hunter22@localhost:5432/app",
  "mysql://app:hunter22@db/app",
  "https://kim:hunter22@example.com/",
  '"postgres://app:"+read(password)+"@db.acme.io/app"',
  'if (text.startsWith("-----BEGIN PRIVATE KEY-----")) return parsePrivateKeyFromPemEncodedText(text);',
])("%s is no secret", (text) => {
  expect(findSecrets(text, "a.js")).toEqual([]);
});

test("a registry's token is found in .npmrc, and a variable there is not", () => {
  expect(findSecrets("//a.io/:_authToken=4f9c21d7b8\n", ".npmrc")).toMatchObject([{ kind: "npm" }]);
  expect(findSecrets('//a.io/:_authToken="${TOKEN}"\n', ".npmrc")).toEqual([]);
});

test("of an address, only the password is masked, so that no code is hidden", () => {
  const line = (password) => `open("postgres://app:${password}@db.acme.io/a?b=1");run(input)`;
  expect(maskSecrets(line("hunter22"))).toBe(line(MASK));
});

test("a token is found on its line whatever surrounds it, and the rest stays", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "grapheme" })), fc.string(), (above, after) => {
      const textWith = (token) => [...above, `"${token}" ${after}`].join("\n");
      expect(findSecrets(textWith(MADE_UP_TOKEN), "a")).toMatchObject([{ line: above.length + 1 }]);
      expect(maskSecrets(textWith(MADE_UP_TOKEN))).toBe(textWith(MASK));
    }),
    { seed: 15 },
  );
});

test("a password that holds an @ is masked whole", () => {
  expect(maskSecrets(["mysql://admin:Zk3pq9", "Lm2x", "db.corp.io/a"].join("@"))).not.toMatch(/Zk3|Lm2x/);
});
