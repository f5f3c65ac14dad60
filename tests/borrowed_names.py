"""The names that a chapter's visible cells read after a hidden cell has set or changed them."""

import ast
import symtable

CHANGING = {"append", "extend", "insert", "update", "add", "pop", "remove", "sort", "fit"}
OWN_SCOPE = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda, ast.FunctionDef)


def borrowed_names(cells):
    """`cells` has each cell's source, and whether it is on the page."""
    from_hidden, borrowed = set(), set()
    for source, is_on_page in cells:
        for statement in ast.parse(source).body:
            if is_on_page:
                is_block = isinstance(statement, ast.For | ast.With)  # it sets names, then reads
                own = bound(statement) if is_block else set()
                borrowed |= (read(statement) - own) & from_hidden
                from_hidden -= bound(statement)
            else:
                from_hidden |= bound(statement) | changed(statement)
    return borrowed


def read(statement):
    """The global names that it reads, at any depth."""
    # Inside a function, Python's own table tells a comprehension's names from the outer ones.
    inner = ast.parse("def cell(): pass")
    inner.body[0].body = [ast.Global(sorted(bound(statement) | {"_unused"})), statement]
    tables, names = [symtable.symtable(ast.unparse(inner), "cell", "exec")], set()
    for table in tables:
        tables += table.get_children()
        names |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    if isinstance(statement, ast.AugAssign):
        names |= bound(statement)
    return names


def bound(statement):
    names = set()
    for node in top_level(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
    return names


def changed(statement):
    names = set()
    for node in top_level(statement):
        is_part = isinstance(node, ast.Subscript | ast.Attribute)
        if is_part and (isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") in CHANGING):
            while isinstance(node, ast.Subscript | ast.Attribute):
                node = node.value
            names |= {node.id} if isinstance(node, ast.Name) else set()
    return names


def top_level(node):
    yield node
    if not isinstance(node, (*OWN_SCOPE, ast.ClassDef)):
        for child in ast.iter_child_nodes(node):
            yield from top_level(child)
