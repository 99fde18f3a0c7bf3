- id: code-health
  name: code-health
  description: Fails on linter findings that this commit brings.
  entry: bin/code-health check --base HEAD --no-advisory
  language: script
  pass_filenames: false

- id: checklint
  name: checklint
  description: Fails on a CHECK line that cannot fail.
  entry: bin/checklint --scan .
  language: script
  pass_filenames: false

- id: wiki-check
  name: wiki check
  description: Fails on any fault of the wiki, citations of changed code included.
  entry: bin/wiki check
  language: script
  pass_filenames: false

- id: workflow-verify
  name: workflow verify
  description: Fails on a slice that this commit moves past the gate without evidence.
  entry: bin/workflow verify --base HEAD
  language: script
  pass_filenames: false
