name: jig
description: Gates a push or pull request with jig gate. Until gate.tools is set, on code health, its review, the wiki and each slice's evidence.

inputs:
  anthropic-api-key:
    description: The reviewer's key. Without one, as in a fork's pull request, no model is asked.
    default: ""
  base:
    description: The ref to compare with. By default the pull request's target branch, or the commit before the push.
    default: ""
  working-directory:
    description: The project's folder.
    default: .
  wiki:
    description: The wiki's folder, if it is not docs/wiki.
    default: ""
  run-checks:
    description: Whether to run each slice's CHECK line, as well as lint it.
    default: "false"
  review:
    description: Where gate.tools is set, "false" asks no model. It is for the job that runs the branch's code.
    default: "true"
  reports:
    description: Where gate.tools is set, the output folder of such a job. None of the branch's code is then run.
    default: ""

outputs:
  folder:
    description: The folder that holds the reports and the reviews.
    value: ${{ runner.temp }}/jig

runs:
  using: composite
  steps:
    - name: Build jig
      shell: bash
      run: node "$GITHUB_ACTION_PATH/bin/jig" --version
    - name: Run the gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ANTHROPIC_API_KEY: ${{ inputs.anthropic-api-key }}
        JIG_BASE: ${{ inputs.base }}
        JIG_OUT: ${{ runner.temp }}/jig
        JIG_REPORTS: ${{ inputs.reports }}
        JIG_REVIEW: ${{ inputs.review }}
        JIG_RUN_CHECKS: ${{ inputs.run-checks }}
        JIG_WIKI: ${{ inputs.wiki }}
      run: bash "$GITHUB_ACTION_PATH/ci/gate.sh" "$JIG_BASE"
