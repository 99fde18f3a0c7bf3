/** Runs `checklint --json` on one line, given on stdin. */
export async function check(folder, command: string, flags: string[], options = {}) {
  const { code, json, stderr } = await folder.run("checklint", ["--json", ...flags, "-"], {
    input: `CHECK: ${command}\n`,
    ...options,
  });
  const codes = [...json.findings, ...json.ungraded].map((entry) => entry.code);
  return { code, codes, stderr, ...json };
}
