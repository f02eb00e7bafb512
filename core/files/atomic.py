"""Writing a file so that it is either whole or as it was."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.problems import Problem


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write in. It takes the place of `path` if the block ends without an error."""
    target = path.resolve()  # so that a link stays a link
    draft = target.with_name(f".{secrets.token_hex(6)}.part{target.suffix[:12]}")
    try:
        if target.exists():  # a rename would replace even a file that is protected
            target.open("r+b").close()
        draft.touch(exist_ok=False)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except OSError as error:
        raise Problem("file_unwritable", name=str(path), reason=error.strerror or error) from error
    finally:
        with suppress(OSError):
            draft.unlink()
