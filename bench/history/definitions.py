"""Prints, as JSON, a hash of each definition in the Python files named. It shares no code with jig."""

import ast
import hashlib
import json
import sys
from collections import defaultdict

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Plain(ast.NodeTransformer):
    """Drops docstrings, which are comments to us, and the `u` of a string."""

    def visit_Expr(self, node):
        is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        return None if is_text else self.generic_visit(node)

    def visit_Constant(self, node):
        return ast.Constant(node.value)


def definitions(node, owner=""):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, FUNCTIONS):
            yield f"{owner}{child.name}()", child
        elif isinstance(child, ast.ClassDef):
            yield owner + child.name, child
            yield from definitions(child, f"{child.name}.")
        elif isinstance(child, (ast.Assign, ast.AnnAssign)):
            for target in getattr(child, "targets", None) or [child.target]:
                if isinstance(target, ast.Name):
                    yield owner + target.id, child
        else:
            yield from definitions(child, owner)


def hashes(path):
    dumps = defaultdict(list)
    with open(path, "rb") as source:
        for name, node in definitions(Plain().visit(ast.parse(source.read()))):
            dumps[name].append(ast.dump(node))
    # A name without `()` stands for the functions of that name too.
    for name in [name for name in dumps if f"{name}()" in dumps]:
        dumps[name] += dumps[f"{name}()"]
    return {name: hashlib.sha256(repr(sorted(all)).encode()).hexdigest() for name, all in dumps.items()}


json.dump({path: hashes(path) for path in sys.argv[1:]}, sys.stdout)
