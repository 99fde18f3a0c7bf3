export const SAMPLE_CRITERION = "Something that a test can show to be true or false";

export function specTemplate(number: string, title: string): string {
  return `---
status: DRAFT
---

# Spec ${number}: ${title}

## Overview

_Who needs this, and what can they do afterwards that they cannot do now?_

## Assumptions

None

## Out of scope

_What a reader might expect here and will not get._
`;
}

/** It has no log headings: the gate asks for those, and could not if they came with the file. */
export function sliceTemplate(number: string, name: string): string {
  return `---
status: DRAFT
dependencies: []
last_verified:
code_health_review: false
---

## Slice ${number}-01 — ${name}

**Goal:** _One piece of behaviour that is of use by itself._

### Acceptance criteria

1. _${SAMPLE_CRITERION}._

<!-- Add a line such as \`CHECK: npm test\` here. The slice is not REVIEWED until that command passes. -->

### Definition of done

- [ ] Implementation review passed.
- [ ] Reconciliation review passed.
`;
}

export function decisionTemplate(number: string, title: string): string {
  return `---
status: Proposed
---

# ADR-${number}: ${title}

## Context

_What forces a choice?_

## Decision

_What was chosen, and over what?_

## Consequences

_What becomes easier, and what harder?_
`;
}
