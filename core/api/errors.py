"""The exception that the Python functions raise for bad input."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..base.messages import Problem


class InputError(ValueError):
    """Data or an option cannot be used. The text is the command's, and `code` names the cause."""

    code: str


@contextmanager
def raising_input_errors() -> Iterator[None]:
    """Turn a `Problem` into an `InputError`."""
    try:
        yield
    except Problem as problem:
        error = InputError(str(problem))
        error.code = problem.message.code
        raise error from None
