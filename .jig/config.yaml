# These hold faults on purpose.
exclude: [examples/, eval/cases/, test/fixtures/]
gate:
  require_model: true
checklint:
  timeout: 1800
