"""Write files atomically, and never over the data's source."""

import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..base.jobs import last_checkpoint
from ..base.messages import Message, Problem

_ABANDONED_AFTER_SECONDS = 24 * 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` if the block ends without an error."""
    target = Path(os.path.realpath(path))  # so that a link stays a link
    draft = (
        target.parent / f"{_draft_prefix(target)}{secrets.token_hex(2)}.part{target.suffix[:12]}"
    )
    try:
        if target.exists():  # a rename would replace even a device, or a file that is protected
            if not target.is_file():
                raise Problem("file_unwritable", name=str(path), reason=Message("not_a_file"))
            target.open("r+b").close()
        draft.touch(exist_ok=False)
        began = draft.stat().st_mtime
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        last_checkpoint()
        draft.replace(target)
    except OSError as error:
        raise Problem("file_unwritable", name=str(path), reason=error.strerror or error) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    _remove_abandoned_drafts(target, began)


def _draft_prefix(target: Path) -> str:
    return f".{zlib.crc32(os.fsencode(target.name)):08x}"


def _remove_abandoned_drafts(target: Path, began: float) -> None:
    """Delete the drafts of `target` last written before `began`, and old drafts of other files."""
    for draft in target.parent.glob(f".{'[0-9a-f]' * 12}.part.*"):
        age = 0 if draft.name.startswith(_draft_prefix(target)) else _ABANDONED_AFTER_SECONDS
        with suppress(OSError):
            if draft.stat().st_mtime < began - age:
                draft.unlink()


def refuse_source(path: Path, *sources: Path | None) -> None:
    """Refuse a `path` that is a source under any spelling or link, or has a moved one's name."""
    for source in filter(None, sources):
        with suppress(OSError):  # there is nothing at `path` to lose
            path.stat()
            if path.samefile(source) if source.exists() else path.resolve().name == source.name:
                raise Problem("overwrites_source", name=path.name)
