# always_run covers a commit that only deletes. The file names only tell ci/pre-commit.js a commit from --all-files.
- id: code-health
  name: code-health
  description: Fails on linter findings that this commit brings.
  entry: ci/pre-commit.js code-health
  language: script
  always_run: true
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: checklint
  name: checklint
  description: Fails on a check that cannot fail, where this commit brings it.
  entry: ci/pre-commit.js checklint
  language: script
  always_run: true
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: wiki-check
  name: wiki check
  description: Fails on any fault of the wiki, citations of changed code included.
  entry: ci/pre-commit.js wiki-check
  language: script
  always_run: true
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: workflow-verify
  name: workflow verify
  description: Fails on a slice that this commit moves past the gate without evidence.
  entry: ci/pre-commit.js workflow-verify
  language: script
  always_run: true
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
