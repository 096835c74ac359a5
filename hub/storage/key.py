"""The kit's key: made once, private to its owner, and never overwritten."""

import os
import secrets
import tempfile
from pathlib import Path

from hub.errors import KitError
from room_node.wire.credentials import KEY_BYTES, KEY_FILE, BadKey, default_data_dir, key_text, read_key

from .durable import sync_folder

__all__ = ["KEY_FILE", "default_data_dir", "key_path", "load_or_create_key"]


def key_path(house_folder: Path | None, data: Path) -> Path:
    """The key beside the house file if there is one, or else the data folder's."""
    if house_folder is not None and os.path.lexists(house_folder / KEY_FILE):
        return house_folder / KEY_FILE
    return data / KEY_FILE


def load_or_create_key(path: Path) -> bytes:
    """The key in the file at `path`, which is usually a data folder's `KEY_FILE`."""
    try:
        if not path.exists():
            _create(path)
        return read_key(path)
    except BadKey as error:
        raise KitError(str(error)) from error
    except OSError as error:
        raise KitError(
            f"Can't use the kit's key at {path}: {error.strerror}. Choose a data folder of your own."
        ) from error


def _create(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")  # mode 0600
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(key_text(secrets.token_bytes(KEY_BYTES)).encode())
            file.flush()
            os.fsync(handle)
        try:
            os.link(draft, path)  # unlike a rename, this fails if another hub got there first
        except OSError:
            if not os.path.lexists(path):  # FAT has no links
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)  # stations will depend on this key
