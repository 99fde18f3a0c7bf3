import { messageOf } from "@jig/core/internal";
import type { ProjectFiles } from "../project/files.ts";
import { glob } from "./glob.ts";
import { grep } from "./grep.ts";
import { readFile } from "./read-file.ts";
import { parseInput } from "./schema.ts";
import type { Tool } from "./tool.ts";

export const TOOLS: readonly Tool[] = [readFile, glob, grep];

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** Runs one call of the model's. Whatever is wrong with it is the model's to hear, and ends no review. */
export async function callTool(name: string, input: unknown, files: ProjectFiles): Promise<ToolResult> {
  try {
    const tool = TOOLS.find((candidate) => candidate.name === name);
    if (tool === undefined) throw new Error(`There is no tool named ${name}. You can only read, search and submit.`);
    const parsed = parseInput(tool.input, input);
    if ("faults" in parsed) throw new Error(parsed.faults.join(" "));
    return { text: await tool.run(parsed.value, files), isError: false };
  } catch (error) {
    return { text: messageOf(error), isError: true };
  }
}
