import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { CannotGrade, runProcess, truncate, withTemporaryFolder } from "@jig/core/internal";
import type { ProjectFiles } from "../project/files.ts";
import { maskSecrets } from "../project/secrets.ts";
import type { ApiUsage } from "./budget.ts";
import { loginSettings } from "./claude-login.ts";
import { stoppedEarly, type ModelReviewer, type Session, type StopDetails } from "./reviewer.ts";
import { askInText, programFailed } from "./text.ts";

/** The fields that we read of a line of `--output-format stream-json`. */
interface Event {
  type?: string;
  subtype?: string;
  message?: { id?: string; model?: string; usage?: ApiUsage; stop_details?: StopDetails | null };
  is_error?: boolean;
  result?: string;
  errors?: string[];
  stop_reason?: string | null;
  usage?: ApiUsage;
}

const FLAGS = [
  ["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
  // No settings file, hook, CLAUDE.md, skill or MCP server is loaded. Unlike --bare, these keep the user's login.
  ["--restricted", "--safe-mode", "--strict-mcp-config", "--disable-slash-commands"],
  ["--tools", "Read,Glob,Grep", "--permission-mode", "dontAsk"],
].flat();

export const claude: ModelReviewer = {
  name: "claude",
  // Its tools are not ours and would read an ignored file or a secret, so it works in a copy that has none.
  ask: (question, session) =>
    withTemporaryFolder((folder) => {
      const copy = join(folder, "project");
      copyReadable(session.files, copy);
      writeFileSync(join(folder, "login.json"), JSON.stringify(loginSettings()), { mode: 0o600 });
      return askInText(question, async (instructions, material) => {
        writeFileSync(join(folder, "instructions.md"), instructions);
        const answer = await runClaude(folder, material, copy, session);
        return answer.replaceAll(`${copy}/`, "");
      });
    }),
};

function copyReadable(files: ProjectFiles, copy: string): void {
  mkdirSync(copy);
  for (const path of files.paths) {
    const { text } = files.read(path);
    if (text === undefined) continue;
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
  }
}

async function runClaude(folder: string, input: string, cwd: string, session: Session): Promise<string> {
  const { budget, model } = session;
  const args = [
    ...FLAGS,
    "--settings",
    join(folder, "login.json"),
    "--system-prompt-file",
    join(folder, "instructions.md"),
    "--max-turns",
    String(budget.limits.maxTurns),
  ];
  // Inside a Claude Code session these describe that session, and not this one.
  const { CLAUDECODE, CLAUDE_PROJECT_DIR, ...inherited } = process.env;
  const turns = new Map<string | undefined, ApiUsage>();
  let result: Event | undefined;
  let details: StopDetails | undefined;
  const readEvents = eventReader((event) => {
    if (event.type === "result") result = event;
    else if (event.type === "assistant") turns.set(event.message?.id, event.message?.usage ?? {});
    details = event.message?.stop_details ?? details;
    if (event.message?.model?.match(/^\w/)) session.answeredBy = event.message.model;
    budget.report(turns, result?.usage ? [result.usage] : [...turns.values()]);
  });
  const run = await runProcess("claude", model === undefined ? args : [...args, `--model=${model}`], {
    cwd,
    input,
    // Otherwise an `@path` in the reviewed text would put that file in the prompt, unmarked.
    env: { ...inherited, CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" },
    timeoutMs: Infinity,
    signal: budget.signal,
    tailBytes: 4096,
    onOutput: (chunk, stream) => stream === "stdout" && readEvents(chunk),
  });
  readEvents(Buffer.from("\n"));
  budget.signal.throwIfAborted();

  if (result === undefined) {
    const advice = "Install or update Claude Code (it must know --restricted), or choose another --reviewer.";
    throw programFailed("claude", run, advice);
  }
  if (result.subtype === "error_max_turns") throw budget.outOfTurns();
  if (result.stop_reason === "refusal") throw stoppedEarly(result.stop_reason, details);
  if (result.is_error || run.kind !== "exited" || run.code !== 0) {
    const reason = truncate(maskSecrets(result.result || result.errors?.join("; ") || result.subtype || ""), 300);
    throw new CannotGrade("REVIEWER_FAILED", `claude failed: ${reason}`, "Check that `claude -p hello` works.");
  }
  if (result.stop_reason && result.stop_reason !== "end_turn") throw stoppedEarly(result.stop_reason);
  return result.result ?? "";
}

/** Takes output in any pieces, and reports each line that is a JSON object. */
function eventReader(onEvent: (event: Event) => void): (chunk: Buffer) => void {
  const decoder = new StringDecoder();
  let rest = "";
  return (chunk) => {
    const lines = (rest + decoder.write(chunk)).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter((candidate) => candidate.startsWith("{"))) {
      try {
        onEvent(JSON.parse(line) as Event);
      } catch {
        // Not an event. A run with no result is reported by the caller.
      }
    }
  };
}
