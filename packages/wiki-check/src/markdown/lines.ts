import type { StateBlock } from "markdown-it";

/** A line of the block being parsed, without its indent or the marks of the quotes and lists around it. */
export function lineText(state: StateBlock, line: number): string {
  return state.src.slice(lineStart(state, line), state.eMarks[line]);
}

export function lineStart(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

/** How far a line is indented within its block. From 4 on, it is code. */
export function indentOf(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** Whether a block that opens with this text can start on the line. */
export function opensWith(state: StateBlock, line: number, opening: string): boolean {
  return state.src.startsWith(opening, lineStart(state, line)) && indentOf(state, line) < 4;
}
