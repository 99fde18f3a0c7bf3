import { auditPages } from "../audit.ts";
import { page, wikiProject } from "../wiki.fixture.ts";

/** A page whose line 6 is one sentence, and whose footnote starts on line 8. */
export function citingPage(footnote: string) {
  return page(`It starts.[^a]\n\n[^a]: ${footnote}`);
}

/** A project with these files, whose page `boot` has this footnote. */
export async function citing(footnote: string, files: Record<string, string> = {}, moreSettings = "") {
  const wiki = await wikiProject({ boot: citingPage(footnote) }, files, moreSettings);
  return Object.assign(wiki, {
    audit: () => auditPages(wiki.place, "all"),
    codes: async () => (await wiki.check()).findings.map(({ code }) => code),
    messages: async () => (await wiki.check()).findings.map(({ message }) => message),
    async cite(other: string) {
      wiki.write({ "docs/wiki/pages/boot.md": citingPage(other) });
      await wiki.recordDates();
    },
    startGit() {
      wiki.git("init", "--quiet", "--initial-branch=main");
      wiki.commit("start");
    },
  });
}
