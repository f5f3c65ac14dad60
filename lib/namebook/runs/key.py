"""A run's key: a digest of its rows, the model's settings and code, and the code that asks it."""

from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from namebook.runs.answers import answers, trained
from namebook.runs.code import Code, NotStorableError
from namebook.text import digest


class Key:
    """`recipe` describes the model, and `files` has every source file that the key covers."""

    def __init__(self, model: BaseEstimator, rows: str) -> None:
        self.files: set[Path] = set()
        self.recipe = self._describe(model)
        asking = [self._code(function) for function in (trained, answers)]
        self.name = f"{self.recipe['model']}-{digest([self.recipe, asking, rows])[:20]}"

    def _describe(self, value: Any) -> Any:
        """A model or a setting as plain data."""
        if isinstance(value, BaseEstimator):
            kind, settings = type(value), self._describe(value.get_params(deep=False))
            recipe = {"model": kind.__qualname__, "settings": settings, "code": self._code(kind)}
            if starts_from := getattr(value, "starts_from", None):
                recipe["starts_from"] = self._describe(starts_from())
            return recipe
        if isinstance(value, type):
            return self._code(value)
        if isinstance(value, dict):
            return {str(key): self._describe(item) for key, item in value.items()}
        if isinstance(value, list | tuple | np.ndarray):
            return [self._describe(item) for item in value]
        if isinstance(value, np.generic):
            return value.item()
        if value is None or isinstance(value, str | int | float):
            return value
        raise NotStorableError(repr(value))

    def _code(self, root: Any) -> str:
        code = Code(root)
        self.files |= code.files
        return digest(code.parts)
