// Loaded late through this file, so that the hook's bundle takes these two and not the whole library.
export { lintEntry, meansCannotFail } from "@jig/checklint/internal";
