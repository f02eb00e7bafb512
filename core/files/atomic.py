"""Writing a file so that it is either whole or as it was, and never over the data's source."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.problems import Note, Problem


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write in. It takes the place of `path` if the block ends without an error."""
    target = Path(os.path.realpath(path))  # so that a link stays a link
    draft = target.parent / f".{secrets.token_hex(6)}.part{target.suffix[:12]}"
    try:
        if target.exists():  # a rename would replace even a device, or a file that is protected
            if not target.is_file():
                raise Problem("file_unwritable", name=str(path), reason=Note("not_a_file"))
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


def refuse_source(path: Path, *sources: Path | None) -> None:
    """Under any spelling or link. A source that is not where it was is known by its name."""
    for source in filter(None, sources):
        with suppress(OSError):  # there is nothing at `path` to lose
            path.stat()
            if path.samefile(source) if source.exists() else path.resolve().name == source.name:
                raise Problem("overwrites_source", name=path.name)
