import { expect, test } from "vitest";
import { loadCases } from "../cases/load.ts";
import { folders } from "./layout.ts";

test("each set holds faults and clean cases, and never two cases of one project", () => {
  const placed = [...folders(loadCases())].map(([one, folder]) => ({ ...one, folder, set: folder.split("/")[0] }));
  for (const set of new Set(placed.map((one) => one.set))) {
    const members = placed.filter((one) => one.set === set);
    expect(new Set(members.map(({ family }) => family)).size).toBe(members.length);
    expect(new Set(members.map(({ kind }) => kind === "fault")).size).toBe(2);
  }
  for (const { folder } of placed) expect(folder).toMatch(/^set-\d\/[0-9a-f]{8}$/);
});
