// Whether an assertion is reached, and whether its failure would be heard.
import type { Shape } from "@jig/syntax/internal";
import type { Dialect } from "./dialect.ts";
import { field, findAll, isCall, partsOf, tokensOf } from "./shapes.ts";

/** Something between the top of a file and an assertion. `at` tells which test or helper it lies in. */
export interface Obstacle {
  /**
   * - `caught`: its failure is swallowed.
   * - `bypassed`: it is never reached.
   * - `condition`: it is reached only sometimes.
   * - `nesting`: it is in a loop or a function, which may never run.
   */
  kind: "caught" | "bypassed" | "condition" | "nesting";
  at: number;
}

const FUNCTION =
  /^(arrow_function|function_(expression|declaration|definition|item)|func_literal|lambda|closure_expression|method_\w+)$/;
const LOOP = /^(for|for_in|while|loop)_(statement|expression)$/;
const BLOCK = /^(statement_block|block|statement_list)$/;
const NEVER = /^(false|False|0|None|null)$/;

export function obstaclesTo(node: Shape, above: readonly Shape[], dialect: Dialect): Obstacle[] {
  const innermost = above.findLastIndex(({ type }) => FUNCTION.test(type));
  return above.flatMap((parent, index): Obstacle[] => {
    const child = above[index + 1] ?? node;
    const kind = dialect.catches(parent, child) ? "caught" : kindOf(parent, child, node);
    const exits = index > innermost && BLOCK.test(parent.type) ? exitsBefore(parent, child, dialect) : [];
    return kind ? [{ kind, at: parent.start }, ...exits] : exits;
  });
}

function kindOf(parent: Shape, child: Shape, assertion: Shape): Obstacle["kind"] | undefined {
  if (FUNCTION.test(parent.type) || (LOOP.test(parent.type) && child.field === "body")) return "nesting";
  const condition = field(parent, "condition");
  // The `if` around a `throw` is the assertion's own condition.
  if (condition && child !== condition && child.field !== "initializer" && assertion.type !== "throw_statement") {
    return child.field === "consequence" && NEVER.test(tokensOf(condition).join()) ? "bypassed" : "condition";
  }
  const isShortCircuit = /^(&&|\|\||and|or)$/.test(field(parent, "operator")?.text ?? "") && child.field === "right";
  return isShortCircuit ? "condition" : undefined;
}

/** A `return` before an assertion, or an `if` that only returns. */
function exitsBefore(block: Shape, child: Shape, dialect: Dialect): Obstacle[] {
  return partsOf(block)
    .filter(({ end }) => end <= child.start)
    .flatMap((statement): Obstacle[] => {
      if (isExit(statement)) return [{ kind: "bypassed", at: statement.start }];
      const branch = field(statement, "consequence") ?? field(statement.children[0], "consequence");
      if (findAll(branch, isExit).length === 0) return [];
      // `if (error) return done(error)` reports a failure, and `if (isWindows) t.Skip()` a skip.
      const reports = findAll(
        branch,
        (one) =>
          isCall(one) &&
          (dialect.isSkipCall(one) || tokensOf(one).some((token) => /err|fail|fatal|reject/i.test(token))),
      );
      return reports.length > 0 ? [] : [{ kind: "condition", at: statement.start }];
    });
}

function isExit({ type, children }: Shape): boolean {
  return (
    /^(return|continue)_statement$/.test(type) ||
    (type === "expression_statement" && /^(return|continue)_expression$/.test(children[0]?.type ?? ""))
  );
}
