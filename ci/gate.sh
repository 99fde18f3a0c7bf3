#!/usr/bin/env bash
# jig's gate for a push or a pull request, on any CI system. Run it in the project, once its linters are installed.
#
#     gate.sh [BASE]
#
# Exits 0 when every step is clean, 1 when any found a fault, and otherwise 2 when any could not grade.
set -uo pipefail

bin=$(cd "$(dirname "${BASH_SOURCE[0]}")/../bin" && pwd)
out=${JIG_OUT:-$(mktemp -d)}
mkdir -p "$out" || exit 2
format=text
[ "${GITHUB_ACTIONS:-}" = true ] && format=github

result=0
record() { if [ "$1" = 1 ] || [ "$result" = 1 ]; then result=1; elif [ "$1" != 0 ]; then result=2; fi; }

# Linters run the branch's own code, so only the reviewer is handed the key.
keyless() { env -u ANTHROPIC_API_KEY -u ANTHROPIC_AUTH_TOKEN node "$bin/$1" "${@:2}"; }

commit() { git rev-parse --verify --quiet --end-of-options "$1^{commit}"; }

# The branch that a pull request goes into. A clone of one branch does not have it yet.
target_branch() {
  git fetch --quiet --no-tags origin "+refs/heads/$1:refs/remotes/origin/$1" 2>/dev/null
  commit "refs/remotes/origin/$1" || commit "$1"
}

# Where the branch stood before this push. A new branch and a forced push have no such ancestor.
previous_commit() {
  local before=${CI_COMMIT_BEFORE_SHA:-}
  if [ -f "${GITHUB_EVENT_PATH:-}" ]; then
    before=$(node -p 'JSON.parse(fs.readFileSync(process.env.GITHUB_EVENT_PATH, "utf8")).before ?? ""')
  fi
  if before=$(commit "$before") && git merge-base --is-ancestor "$before" HEAD; then echo "$before"; else commit HEAD~1; fi
}

give_up() {
  echo "jig: could not grade — $1" >&2
  exit 2
}

shallow=$(git rev-parse --is-shallow-repository) || give_up "this is no git repository. Run it in a checkout."
if [ "$shallow" = true ]; then
  git fetch --quiet --no-tags --unshallow origin ||
    give_up "the clone is shallow and its history could not be fetched. Check out with fetch-depth: 0."
fi

target=${GITHUB_BASE_REF:-${CI_MERGE_REQUEST_TARGET_BRANCH_NAME:-}}
if [ -n "${1:-}" ]; then
  base=$(commit "$1" || target_branch "$1") || give_up "git knows no commit \"$1\". Check the base's name."
elif [ -n "$target" ]; then
  base=$(target_branch "$target") || give_up "the branch \"$target\" could not be fetched. Check out with fetch-depth: 0."
else
  base=$(previous_commit)
fi
echo "jig: ${base:+comparing with }${base:-this is the first commit, so everything is checked}"

# Findings alone do not fail the run: the reviewer decides. With no key, as in a fork's pull request, `rules` does.
keyless code-health check ${base:+--base "$base"} --format "$format" --summary-out "$out/code-health.txt"
if [ $? -le 1 ]; then
  node "$bin/review" code-health --summary-file - --force --out "$out/code-health.md" --format "$format" \
    ${base:+--base "$base" --settings-from "$base"} <"$out/code-health.txt"
  record $?
else
  record 2
fi

wiki=${JIG_WIKI:-docs/wiki}
if [ -n "${JIG_WIKI:-}" ] || [ -f "$wiki/wiki.toml" ] || [ -d "$wiki/pages" ]; then
  keyless wiki check --wiki "$wiki" --format "$format"
  record $?
fi

[ "${JIG_RUN_CHECKS:-}" = true ] && run_checks=--run-checks || run_checks=
# With no base, verify audits the specs, and refuses a project that has none.
if [ -n "$base" ] || [ -d docs/specs ] || [ -f scaffold.json ]; then
  keyless workflow verify ${base:+--base "$base"} ${run_checks:+"$run_checks"} --format "$format"
  record $?
fi

exit "$result"
