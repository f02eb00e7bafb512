"""Write values and imports as Python source, for exported scripts."""

import ast
import sys
import textwrap
from typing import Any

from numpy.typing import NDArray

# An export tries shorter forms of a script only on data this small, as a trial cannot be canceled.
MOST_TRIAL_CELLS = 500_000
MOST_TRIAL_ROWS = 2000  # for methods whose cost grows faster than the number of rows


def literal(values: NDArray[Any]) -> str:
    """Return an array as source code, with every digit."""

    def listed(line: NDArray[Any], indent: str) -> str:
        text = repr(line.tolist()).replace("inf", "np.inf")
        return f"\n{indent} ".join(textwrap.wrap(text, 80, break_on_hyphens=False))

    if values.ndim == 1:
        return f"np.array({listed(values, '   ')})"
    return "np.array([\n" + "".join(f"    {listed(line, '    ')},\n" for line in values) + "])"


def import_lines(source: str) -> str:
    """Return import statements sorted and merged by module, with the standard library's first."""
    plain, names = set[str](), dict[str, set[str]]()
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom):
            names.setdefault(str(node.module), set()).update(map(ast.unparse, node.names))
        else:
            plain.add(ast.unparse(node))
    lines = sorted(plain) + [
        f"from {m} import {', '.join(sorted(names[m]))}" for m in sorted(names)
    ]
    standard = [line for line in lines if line.split()[1].split(".")[0] in sys.stdlib_module_names]
    return "\n".join([*standard, "", *(line for line in lines if line not in standard), ""])
