import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { globMatcher, relativePath, withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import { peek, peekJson } from "../../projects/peek.ts";
import type { Place } from "../../report.ts";
import { nodeTool } from "../../run/launchers.ts";
import { reportOf } from "../../run/output.ts";
import type { Analyzer } from "../../table.ts";
import { groupClones } from "./groups.ts";
import { isHandwritten } from "./handwritten.ts";

const copy = z.object({ name: z.string(), start: z.number(), end: z.number() });

const jscpdReport = z.object({
  duplicates: z.array(z.object({ firstFile: copy, secondFile: copy })),
  statistics: z.object({ total: z.object({ percentage: z.number() }) }),
});

export const jscpd: Analyzer = {
  tool: nodeTool("jscpd"),
  analyze: (job) =>
    withTemporaryFolder(async (folder) => {
      // Only the keys that say what a clone is: others write reports and baselines into the project.
      const { minLines, minTokens, mode, ignore } = peekJson(join(job.root, ".jscpd.json"));
      const isIgnored = await globMatcher(Array.isArray(ignore) ? ignore.map(String).filter(Boolean) : []);
      const files = job.sources.filter((file) => !isIgnored(file) && isHandwritten(job.root, file));
      if (files.length === 0) return { findings: [], checked: { files: 0 } };
      // In a settings file, since a command line would not hold the paths of a large project.
      const settings = join(folder, "jscpd.json");
      const path = files.map((file) => join(job.root, file));
      writeFileSync(settings, JSON.stringify({ minLines, minTokens, mode, path }));
      const ran = await job.run(
        ["--config", settings, "--reporters", "json", "--output", folder, "--silent", "--absolute"],
        [0],
      );
      const { duplicates, statistics } = reportOf(jscpdReport, {
        ...ran,
        stdout: peek(join(folder, "jscpd-report.json")),
      });
      const place = ({ name, start, end }: z.infer<typeof copy>): Place => ({
        // A clone in one part of a component is named `App.vue:typescript`.
        file: relativePath(job.root, name.replace(/(\.\w+):[\w-]+$/, "$1")),
        line: start,
        endLine: Math.max(start, end),
      });
      return {
        findings: groupClones(duplicates.map(({ firstFile, secondFile }) => [place(firstFile), place(secondFile)])),
        checked: { files: files.length },
        percent: Number(statistics.total.percentage.toFixed(2)),
      };
    }),
};
