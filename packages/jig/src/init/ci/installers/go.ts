import type { Installer } from "../installer.ts";

export const go: Installer = {
  language: "Go",
  manifest: /^go\.mod$/,
  lockFiles: ["go.sum"],

  install({ files, read, fromTop }) {
    const settings = files.find((file) => /^\.golangci\.(ya?ml|toml|json)$/.test(file));
    // Each major version of golangci-lint refuses the other's settings.
    const major = settings && /\bversion"?\s*[:=]\s*["']?2\b/.test(read(settings)) ? "/v2" : "";
    const linter = `go install github.com/golangci/golangci-lint${major}/cmd/golangci-lint@latest`;
    return {
      actions: [{ uses: "actions/setup-go@v6", with: { "go-version-file": fromTop("go.mod") } }],
      commands: ["go mod download", ...(settings ? [`GOTOOLCHAIN=auto ${linter}`] : [])],
    };
  },
};
