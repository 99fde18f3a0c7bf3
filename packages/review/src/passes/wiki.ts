import { present } from "@jig/core/internal";
import { judgeDigest, unplaced } from "../summary/digest.ts";
import type { Pass } from "./pass.ts";

/** After a stoppage nothing was checked, so the summary has no counts. */
const STOPPED = /^wiki: 1 error; top codes: STOPPAGE \(1\)\n +(.+)$/;

export const wiki: Pass = {
  name: "wiki",
  question: "Does the code that each sentence cites say what the sentence says?",
  tool: {
    command: "wiki check --format summary",
    judge(summary) {
      const stoppage = STOPPED.exec(summary)?.[1];
      if (stoppage) return { findings: [unplaced("blocker", stoppage)], basis: "The wiki could not be read." };
      const ruling = judgeDigest("wiki", summary);
      return (
        ruling && { ...ruling, basis: `${ruling.basis} No sentence was held against its code: that takes a model.` }
      );
    },
    async run({ project }) {
      const { checkWiki } = await import("@jig/wiki-check/internal");
      return present(await checkWiki({ root: project.root }), "summary").stdout ?? "";
    },
  },
  material: async (scene, changed) => (await import("./wiki/material.ts")).wikiMaterial(scene, changed),
};
