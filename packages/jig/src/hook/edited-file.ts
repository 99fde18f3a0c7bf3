// Loaded late through this file, so that the hook's bundle takes this function and not the whole library.
export { checkEditedFile } from "@jig/workflow/internal";
