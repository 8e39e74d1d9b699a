"""Reading and writing the user's files."""

import codecs
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from fabula.errors import FabulaError, InputError

MAX_FILE_BYTES = 256 * 2**20
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DOCUMENTS = (".doc", ".docx", ".epub", ".odt", ".pages", ".pdf", ".rtf")


def read_bytes(path: Path, error: type[FabulaError] = InputError) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise error(f"The file is larger than {MAX_FILE_BYTES // 2**20} MB. Split it into parts.", path)
        return path.read_bytes()
    except OSError as failure:
        raise error(f"Cannot read this file: {failure.strerror}. Check the path.", path) from None


def decode(data: bytes, name: str, encoding: str | None = None, error: type[FabulaError] = InputError) -> str:
    """The text of a file, without its byte order mark and with its line ends untouched."""
    if name.lower().endswith(_DOCUMENTS):
        raise error("This is a formatted document. Save or export it as plain text (.txt) first.", name)
    if encoding is None:
        # A threshold of 1 keeps it from refusing valid text that is short or heavy with symbols.
        matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
        found = {name for match in matches for name in match.could_be_from_charset}
        encoding = next((name for name in _ENCODINGS if name in found), "utf_8")
    try:
        text = codecs.decode(data, encoding)
    except LookupError:
        raise error(f"'{encoding}' is not a text encoding. Use a name such as utf-8 or latin-1.", name) from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise error("This is not a text file in the expected encoding. Save it as plain text in UTF-8.", name)
    return text.removeprefix("\ufeff")


def read_text(path: Path, encoding: str | None = None, error: type[FabulaError] = InputError) -> str:
    return decode(read_bytes(path, error), str(path), encoding, error)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once it is whole."""
    # A device or pipe, such as /dev/stdout, has nothing to keep whole and must not be renamed over.
    direct = path.exists() and not path.is_file()
    target = path if direct else path.resolve()
    draft = target if direct else target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            if not direct:
                os.fsync(stream.fileno())
        if not direct:
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as failure:
        raise InputError(f"Cannot write this file: {failure.strerror}. Choose another place.", path) from None
    finally:
        if not direct and draft.exists():
            draft.unlink()
