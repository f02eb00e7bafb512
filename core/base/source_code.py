"""Writing values as Python source, for exported scripts."""

import textwrap
from typing import Any

from numpy.typing import NDArray


def literal(values: NDArray[Any]) -> str:
    """Return an array as source code, with every digit."""

    def listed(line: NDArray[Any], indent: str) -> str:
        text = repr(line.tolist()).replace("inf", "np.inf")
        return f"\n{indent} ".join(textwrap.wrap(text, 80, break_on_hyphens=False))

    if values.ndim == 1:
        return f"np.array({listed(values, '   ')})"
    return "np.array([\n" + "".join(f"    {listed(line, '    ')},\n" for line in values) + "])"
