import { expect, test } from "vitest";
import { faultsIn, page, wikiProject } from "../wiki.fixture.ts";

test("a page may meet its budget but not pass it", async () => {
  expect(await faultsIn("It is very hot.[^a]", {}, "[budget]\npage = 4")).toEqual([]);
  expect(await faultsIn("It is very hot. {missing}", {}, "[budget]\npage = 4")).toEqual(["1 PAGE_BUDGET"]);
});

test("the goals budget counts the collected intents alone, and the goals page has no budget of its own", async () => {
  const pages = {
    goals: page("one two three four five", "goals = false"),
    a: page("", 'status = "draft"'),
    "a/child": page(),
    b: page("", 'audience = "user"'),
    c: page("", "goals = false"),
  };
  const codes = async (goals: number) => {
    const wiki = await wikiProject(pages, {}, `[budget]\npage = 1\ngoals = ${goals}`);
    return (await wiki.check()).findings.map(({ code }) => code);
  };
  expect(await codes(8)).toEqual([]);
  expect(await codes(7)).toEqual(["GOALS_BUDGET"]);
});
