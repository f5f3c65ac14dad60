"""Python's syntax tree as plain data, without what can't change a result.

Comments, docstrings, annotations and imports are left out. Empty fields are too, since those are
what a new release of Python adds.
"""

import ast
from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
IGNORED_FIELDS = {"annotation", "returns", "type_comment", "type_params", "simple", "kind", "ctx"}
FIELD_MARKS = ("ClassVar", "InitVar", "KW_ONLY")  # annotations that a dataclass acts on


def statements(body: list[Any], has_fields: bool = False) -> list[Any]:
    """Those that do something. In a class that `has_fields`, an annotation declares one."""
    kept = []
    for node in body:
        if isinstance(node, ast.AnnAssign) and not has_fields:
            node = node.value and ast.Assign([node.target], node.value)
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if node and not is_text and not isinstance(node, (*IMPORTS, ast.Pass)):
            kept.append(node)
    return kept


def plain(node: Any, used: list[tuple[str, ...]]) -> Any:
    """Also adds to `used` each name that the code has, with its attributes: np, random, choice."""
    if isinstance(node, list):
        return [plain(item, used) for item in node]
    if not isinstance(node, ast.AST):
        return node
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if name := dotted(node):
        used.append(name)
        return ["Name", *name]
    fields = {key: value for key, value in ast.iter_fields(node) if key not in IGNORED_FIELDS}
    for key in ("body", "orelse", "finalbody"):
        if isinstance(fields.get(key), list):
            fields[key] = statements(fields[key], _has_fields(node))
    if isinstance(node, ast.AnnAssign):
        fields["marks"] = [mark for mark in FIELD_MARKS if mark in ast.dump(node.annotation)]
    if isinstance(node, ast.JoinedStr):  # some releases add empty pieces to an f-string
        fields["values"] = [part for part in node.values if getattr(part, "value", None) != ""]
    filled = {key: value for key, value in sorted(fields.items()) if value not in (None, [])}
    return [type(node).__name__, {key: plain(value, used) for key, value in filled.items()}]


def dotted(node: ast.AST) -> tuple[str, ...]:
    """The parts of a name such as `np.random.choice`. None, if it is another expression."""
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and (*owner, node.attr)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _has_fields(node: ast.AST) -> bool:
    """Whether it may be a dataclass or a named tuple."""
    if not isinstance(node, ast.ClassDef):
        return False
    return bool(node.decorator_list) or any("NamedTuple" in dotted(base) for base in node.bases)
