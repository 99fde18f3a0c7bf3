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

export const REQUIRED = "[audit]\nrequired = true";
export const RECORD = "docs/wiki/FINGERPRINTS.json";
export const BOOT_PAGE = "docs/wiki/pages/boot.md";

/** As `citing`, with the page audited. */
export async function audited(footnote: string, files: Record<string, string> = {}, moreSettings = "") {
  const wiki = await citing(footnote, files, moreSettings);
  await wiki.audit();
  return Object.assign(wiki, {
    edit(file: string, from: string, to: string) {
      if (!wiki.read(file).includes(from)) throw new Error(`${file} has no ${from}`);
      wiki.write({ [file]: wiki.read(file).replace(from, () => to) });
    },
    move(from: string, to: string) {
      wiki.write({ [to]: wiki.read(from) }).remove(from);
    },
  });
}
