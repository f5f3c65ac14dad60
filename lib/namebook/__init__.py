"""The library behind *What's in a Name?*"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from namebook.study_interface import Gender, GenderLR

__all__ = ["Gender", "GenderLR"]


def __getattr__(name: str) -> Any:
    # Imported on first use: these need scikit-learn, which is slow to load and optional.
    if name in __all__:
        return getattr(import_module("namebook.study_interface"), name)
    raise AttributeError(f"module 'namebook' has no attribute {name!r}")
