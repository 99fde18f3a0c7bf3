import { VERSION } from "@jig/core/internal";
import { expect, test } from "vitest";
import { SETTINGS, settings, wikiProject } from "../wiki.fixture.ts";

const [major, minor] = VERSION.split(".").map(Number);

async function findingsAt(line: string) {
  const wiki = await wikiProject({}, { [SETTINGS]: settings(["goals"]).replace(/^version.*/m, line) });
  return (await wiki.check()).findings;
}

test("another patch release passes", async () => {
  expect(await findingsAt(`version = "${major}.${minor}.99"`)).toEqual([]);
});

test.each([`"${major}.${minor + 1}.0"`, `"${major}.${minor}0.0"`, `"${major + 1}.${minor}.0"`, '""', '"latest"', ""])(
  "%s is refused, naming wiki sync",
  async (value) => {
    expect(await findingsAt(value && `version = ${value}`)).toMatchObject([
      {
        code: "VERSION_MISMATCH",
        file: SETTINGS,
        line: value ? 8 : 7,
        message: expect.stringContaining("`wiki sync`"),
      },
    ]);
  },
);
