"""From a path to a table."""

from pathlib import Path
from tokenize import TokenError

import numpy as np

from core.data.source import ReadOptions
from core.data.table import MAX_CELLS, Table
from core.jobs import Work
from core.native.threads import spread
from core.problems import Note, Problem, Progress

MAX_TEXT_MB = 2000


def read_table(path: Path, options: ReadOptions = ReadOptions()) -> Work[Table]:
    yield Progress(Note("reading", name=path.name))
    try:
        if path.suffix.lower() == ".npy":
            return _read_npy(path)
        if path.stat().st_size > MAX_TEXT_MB * 10**6:
            raise Problem("file_too_large", name=path.name, limit=MAX_TEXT_MB)
        # The delimiter library is slow to import, and a .npy file does not need it.
        from core.files.delimited import decode, read_text

        text = yield from decode(path.read_bytes(), path.name)
    except OSError as error:
        raise Problem("file_unreadable", name=str(path), reason=error.strerror or error) from error
    return (yield from read_text(text, path.name))


def read_pasted(text: str) -> Work[Table]:
    from core.files.delimited import read_text

    return (yield from read_text(text, "Pasted cells"))


def _read_npy(path: Path) -> Table:
    # Mapping the file checks its header against its length before anything is allocated.
    try:
        mapped = np.lib.format.open_memmap(path, "r")
    except (ValueError, EOFError, OverflowError, SyntaxError, TokenError) as error:
        raise Problem("npy_damaged", name=path.name) from error
    if mapped.dtype.kind not in "biuf":
        raise Problem("npy_type", name=path.name, dtype=str(mapped.dtype))
    if mapped.ndim not in (1, 2):
        raise Problem("npy_shape", name=path.name, dimensions=mapped.ndim)
    if not mapped.size:
        raise Problem("file_empty", name=path.name)
    if mapped.size > MAX_CELLS:
        raise Problem("too_many_cells", name=path.name, limit=MAX_CELLS)
    source = np.asarray(mapped).reshape(len(mapped), -1)
    numbers = np.empty(source.shape)
    spread(lambda a, b: np.copyto(numbers[a:b], source[a:b]), len(source), source.size)
    return Table.of_matrix(path.name, numbers, [f"x{i + 1}" for i in range(numbers.shape[1])])
