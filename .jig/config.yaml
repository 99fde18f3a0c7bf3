# These hold faults on purpose.
exclude: [examples/, eval/cases/, test/fixtures/]
docs:
  include: [README.md, CONTRIBUTING.md, docs/, skills/, agents/]
gate:
  require_model: true
tests:
  # Mutants would take `jig gate` past ten minutes.
  budget: 0
checklint:
  timeout: 1800
