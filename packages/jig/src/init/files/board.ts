import { posix } from "node:path";
import type { Planner } from "../file.ts";

const EMPTY_BOARD = `# Specs

\`workflow new <slug>\` adds a spec, and \`workflow status-board\` rewrites the table. Its notes are yours.

| Spec | Slice | Status | Notes |
|------|-------|--------|-------|
`;

export const board: Planner = ({ docsRoot }) => [
  { path: posix.join(docsRoot, "specs/README.md"), content: EMPTY_BOARD },
];
