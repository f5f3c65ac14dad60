"""The code behind a class or a function: its definition, and each one that it names in turn.

Imports are followed and then forgotten, so code can move between files. Installed libraries are
known by name alone. Nothing is imported, as importing Paddle or torch takes seconds.
"""

import ast
import json
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import Any

from namebook.runs.syntax import DEFINITIONS, dotted, plain, statements

COMPILER = "namebook.compiled"  # counts as a library: it only says where compiled code is kept


class NotStorableError(Exception):
    """The model has a part, such as a function from a notebook, whose code can't be pinned down."""


class Module:
    """A file's top-level statements, by the names that they define, and all its imports."""

    def __init__(self, source: bytes, package: str) -> None:
        tree = ast.parse(source)
        self.defined: dict[str, list[ast.stmt]] = defaultdict(list)
        self.imported: dict[str, list[str]] = defaultdict(list)
        self.loaded: set[str] = set()
        self.body = statements(tree.body)
        for statement in self.body:
            for name in _names_defined(statement):
                self.defined[name].append(statement)
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._note_import(node, package)

    def _note_import(self, node: ast.Import | ast.ImportFrom, package: str) -> None:
        for alias in node.names:
            if isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), package)
                name, target = alias.asname or alias.name, f"{source}.{alias.name}"
                self.loaded |= {source, target}
            else:
                top = alias.name.partition(".")[0]
                name, target = (alias.asname, alias.name) if alias.asname else (top, top)
                self.loaded.add(alias.name)
            if target not in self.imported[name]:
                self.imported[name].append(target)


class Code:
    """`parts` is the code as plain data, and `files` is where it was found."""

    def __init__(self, root: Any) -> None:
        self.files: set[Path] = set()
        self.parts: list[Any] = []
        self._modules: dict[str, Module | None] = {}
        self._numbers: dict[int, int] = {}
        self._waiting: list[tuple[str, ast.stmt]] = []
        path, file = f"{root.__module__}.{root.__qualname__}", _loaded_from(root.__module__)
        self.parts.append(self._find(path))
        if "<" in path or not (self._waiting or (file and _is_installed(file))):
            raise NotStorableError(root.__qualname__)
        for module, statement in sorted(self._effects(), key=lambda e: json.dumps(plain(e[1], []))):
            self._number(module, statement)
        for module, statement in self._waiting:  # it grows as we go
            used: list[tuple[str, ...]] = []
            tree = plain(statement, used)
            self.parts.append([tree, [self._look_up(module, name) for name in used]])

    def _module(self, name: str) -> Module | None:
        """None unless it is one of ours."""
        if name not in self._modules:
            file = _our_file(name)
            package = name if file and file.name == "__init__.py" else name.rpartition(".")[0]
            self._modules[name] = module = _parsed(file.read_bytes(), package) if file else None
            for other in module.loaded if module else ():
                self._module(other)
            self.files |= {file} if file else set()
        return self._modules[name]

    def _effects(self) -> Iterator[tuple[str, ast.stmt]]:
        """What importing the files does besides defining names, such as adding to a table."""
        for name, module in list(self._modules.items()):
            for statement in module.body if module else ():
                if _is_effect(statement) or self._may_register(name, statement):
                    yield name, statement

    def _may_register(self, module: str, statement: ast.stmt) -> bool:
        """Whether it has a decorator of ours, which may keep what it decorates."""
        found = self._modules[module]
        assert found
        for decorator in getattr(statement, "decorator_list", ()):
            first, *_ = dotted(getattr(decorator, "func", decorator)) or ("",)
            targets = found.imported.get(first, [])
            owners = [owner for each in targets for owner in (each, each.rpartition(".")[0])]
            if first in found.defined or any(map(self._module, filter(None, owners))):
                return True
        return False

    def _look_up(self, module: str, name: tuple[str, ...]) -> list[int | str]:
        """What a name may stand for there: our statements by number, or a library's by name."""
        found, (first, *rest) = self._modules[module], name
        assert found
        starred = [each.removesuffix("*") + first for each in found.imported.get("*", [])]
        targets = [".".join([each, *rest]) for each in found.imported.get(first, []) + starred]
        meant: list[int | str] = [self._number(module, s) for s in found.defined.get(first, [])]
        return meant + [each for target in targets for each in self._find(target)]

    def _find(self, path: str) -> list[int | str]:
        parts = path.split(".")
        for cut in range(len(parts), 0, -1):
            name = ".".join(parts[:cut])
            if name == COMPILER:
                break
            if module := self._module(name):
                if cut < len(parts):
                    return self._look_up(name, tuple(parts[cut:]))
                return [self._number(name, each) for each in module.body]  # passed around whole
        return [path]

    def _number(self, module: str, statement: ast.stmt) -> int:
        if id(statement) not in self._numbers:
            self._numbers[id(statement)] = len(self._waiting)
            self._waiting.append((module, statement))
        return self._numbers[id(statement)]


_parsed = cache(Module)


def _names_defined(statement: ast.AST) -> Iterator[str]:
    if isinstance(statement, DEFINITIONS):
        yield statement.name
    elif isinstance(statement, ast.Name) and isinstance(statement.ctx, ast.Store):
        yield statement.id
    else:
        for child in ast.iter_child_nodes(statement):
            yield from _names_defined(child)


def _is_effect(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):  # these never run on an import
        return not {"__name__", "TYPE_CHECKING"} & {
            getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(statement.test)
        }
    if isinstance(statement, ast.Assign):
        changed = (node for target in statement.targets for node in ast.walk(target))
        return any(isinstance(node, ast.Attribute | ast.Subscript) for node in changed)
    return not isinstance(statement, DEFINITIONS) and type(statement).__name__ != "TypeAlias"


def _our_file(module: str) -> Path | None:
    top, *rest = module.split(".")
    spec = find_spec(top) if top != "__main__" and module != COMPILER else None
    if spec is None:
        return None
    stems = [Path(folder, *rest) for folder in spec.submodule_search_locations or ()]
    choices = [file for stem in stems for file in (stem / "__init__.py", stem.with_suffix(".py"))]
    if not stems and not rest and spec.has_location:
        choices = [Path(spec.origin or "")]
    for file in choices:
        is_library = top != "namebook" and _is_installed(file)
        if not is_library and file.suffix == ".py" and _exists_as_spelt(file):
            return file
    return None


def _loaded_from(module: str) -> Path | None:
    """None for a notebook or a script, though the kernel that runs one is installed."""
    file = getattr(sys.modules.get(module), "__file__", None)
    return Path(file) if file and module != "__main__" else None


def _is_installed(file: Path) -> bool:
    is_package = bool({"site-packages", "dist-packages"} & set(file.parts))
    return is_package or file.is_relative_to(sysconfig.get_path("stdlib"))


def _exists_as_spelt(file: Path) -> bool:
    """On a Mac, the class `Blend` must not be taken for the file `blend.py`."""
    return file.exists() and any(entry.name == file.name for entry in file.parent.iterdir())
