import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import type { Host } from "./host.ts";

/** An event belongs to the first host that can read it. Claude Code is last, since the others borrow its names. */
export const HOSTS: readonly Host[] = [codex, copilot, cursor, gemini, claude];
