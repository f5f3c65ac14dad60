"""Library code shown in a chapter, read from the source so that it can't go stale."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any

from IPython.display import Markdown


def listing(*functions: Callable[..., Any]) -> Markdown:
    """The source of functions from one module, under that module's file name."""
    file = functions[0].__module__.replace(".", "/") + ".py"
    code = "\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
    return Markdown(f"```python\n# lib/{file}\n{code}```")
