"""Reading and writing the user's files."""

import glob
import gzip
import io
import math
import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from fabula.errors import FabulaError, InputError

MAX_FILE_BYTES = 256 * 2**20
_TOO_LARGE = f"This is larger than {MAX_FILE_BYTES // 2**20} MB. Split it into parts."
_NOT_TEXT = "This is not a text file in the expected encoding. Save it as plain text in UTF-8."
_SAMPLE_BYTES = 2**20
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DOCUMENTS = (".doc", ".docx", ".epub", ".odt", ".pages", ".pdf", ".rtf")


def read_bytes(path: Path, error: type[FabulaError] = InputError) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise error(_TOO_LARGE, path)
        with path.open("rb") as stream:
            return stream.read() if path.is_file() else stream.read(MAX_FILE_BYTES + 1)  # a pipe has no size
    except OSError as failure:
        raise error(f"Cannot read this file: {failure.strerror}. Check the path.", path) from None


def _encoding_of(data: bytes) -> str:
    # Any finite threshold makes it refuse some valid text that is short or heavy with symbols.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    found = {name for match in matches for name in match.could_be_from_charset}
    return next((name for name in _ENCODINGS if name in found), "utf_8")


def decode(data: bytes, name: str, encoding: str | None = None, error: type[FabulaError] = InputError) -> str:
    """The text of a file, without its byte order mark and with its line ends untouched."""
    if name.lower().endswith(_DOCUMENTS):
        raise error("This is a formatted document. Save or export it as plain text (.txt) first.", name)
    if len(data) > MAX_FILE_BYTES:
        raise error(_TOO_LARGE, name)
    encoding = encoding or _encoding_of(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise error(f"'{encoding}' is not a text encoding. Use a name such as utf-8 or latin-1.", name) from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise error(_NOT_TEXT, name)
    return text.removeprefix("\ufeff")


def read_text(path: Path, encoding: str | None = None, error: type[FabulaError] = InputError) -> str:
    return decode(read_bytes(path, error), str(path), encoding, error)


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines of a file of any size, which may be gzipped. Bytes that do not decode become lone surrogates."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            stream = io.BufferedReader(file, _SAMPLE_BYTES)
            sample = stream.peek()
            while len(sample) > _SAMPLE_BYTES - 2**10 and sample[-1] > 0x7F:
                sample = sample[:-2]  # not to end in the middle of a character
            encoding = encoding or _encoding_of(sample)
            decode(b"    ", str(path), encoding)  # refuses a name that is no encoding
            text = io.TextIOWrapper(stream, encoding, "surrogateescape")
            while line := text.readline(MAX_FILE_BYTES + 1):
                if len(line) > MAX_FILE_BYTES:
                    raise InputError(f"A line is longer than {MAX_FILE_BYTES // 2**20} MB. Split its text.", path)
                if "\0" in line:
                    raise UnicodeError
                yield line
    except UnicodeError:
        raise InputError(_NOT_TEXT, path) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("This is not a whole gzip file. Compress or copy it again.", path) from None
    except OSError as failure:
        raise InputError(f"Cannot read this file: {failure.strerror or failure}. Check the path.", path) from None


def remove_drafts(path: Path) -> None:
    """Those that `replacing` left when its process was killed."""
    target = path.resolve()
    for draft in target.parent.glob(f".{glob.escape(target.name)}.{'?' * 8}.part"):
        draft.unlink()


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
        raise InputError(
            f"Cannot write this file: {failure.strerror}. Check the folder and the free space.", path
        ) from None
    finally:
        if not direct and draft.exists():
            draft.unlink()
