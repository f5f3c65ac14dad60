"""Digests of what decides a training run: its rows, and the model's settings and code."""

import ast
import hashlib
import json
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from namebook import LOADED_AT

DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


class NotStorableError(Exception):
    """The model has a part, such as a function from a notebook, whose code can't be pinned down."""


def digest(value: Any) -> str:
    """Of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def describe(value: Any) -> Any:
    """A model or a setting as plain data, with a digest of each model's code."""
    if isinstance(value, BaseEstimator):
        kind = type(value)
        if "<locals>" in kind.__qualname__:
            raise NotStorableError(kind.__qualname__)
        code = sorted(_without_comments(file) for file in source_files(kind.__module__))
        settings = describe(value.get_params(deep=False))
        return {"model": kind.__qualname__, "settings": settings, "code": digest(code)}
    if isinstance(value, dict):
        return {str(key): describe(item) for key, item in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return [describe(item) for item in value]
    if isinstance(value, np.generic):
        return value.item()
    if value is None or isinstance(value, str | int | float):
        return value
    raise NotStorableError(repr(value))


def source_files(module: str) -> set[Path]:
    """The file of `module`, and of all that it imports in turn, short of installed libraries."""
    first = _file(module) if module != "__main__" else None
    if first is None:
        raise NotStorableError(module)
    files, waiting = {first}, [(module, first)]
    while waiting:
        for name in _imports(*waiting.pop()):
            file = _file(name)
            if file and file not in files and _is_ours(name, file):
                files.add(file)
                waiting.append((name, file))
    return files


def edited_since_start(files: Iterable[Path]) -> list[Path]:
    """Files that Python may have loaded in an older state than the one on disk."""
    return sorted(file for file in files if file.stat().st_mtime > LOADED_AT)


def _without_comments(file: Path) -> str:
    tree = ast.parse(file.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node) is not None:
            del node.body[0]
    return ast.unparse(tree)


def _imports(module: str, file: Path) -> Iterator[str]:
    package = module if file.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield source
            yield from (f"{source}.{alias.name}" for alias in node.names)


def _file(module: str) -> Path | None:
    """Found without importing anything, as importing Paddle or torch takes seconds."""
    top, *rest = module.split(".")
    spec = find_spec(top)
    if spec is None or not spec.has_location:
        return None
    file = Path(spec.origin or "")
    if rest and file.name != "__init__.py":
        return None
    stem = file.parent.joinpath(*rest)
    choices = [stem / "__init__.py", stem.with_suffix(".py")] if rest else [file]
    return next((choice for choice in choices if choice.suffix == ".py" and choice.exists()), None)


def _is_ours(module: str, file: Path) -> bool:
    installed = (sysconfig.get_path(place) for place in ("stdlib", "purelib", "platlib"))
    return module.startswith("namebook.") or not any(map(file.is_relative_to, installed))
