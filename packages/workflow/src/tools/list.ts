// One line a tool.
export { tool as checklint } from "@jig/checklint/tool";
export { tool as codeHealth } from "@jig/code-health/tool";
export { tool as testCheck } from "@jig/test-check/tool";
export { tool as wiki } from "@jig/wiki-check/tool";
