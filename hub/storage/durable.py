"""Writes that a pulled plug can't leave half done."""

import errno
import os
import secrets
import shutil
from pathlib import Path


def replace_file(path: Path, data: bytes) -> None:
    """In one step, and on the disk when it returns. The file keeps its mode, and a link stays a link."""
    target = path.resolve()
    draft = target.with_name(f".roomcard-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """A new name outlasts a pulled plug only once its folder is on the disk."""
    if os.name != "posix":
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno != errno.EINVAL:  # some shared folders can't be synced at all
            raise
    finally:
        os.close(handle)
