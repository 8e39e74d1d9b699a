"""Reading the user's files."""

import gzip
import io
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import webencodings

from fabula.errors import FabulaError, InputError

MAX_FILE_BYTES = 256 * 2**20
_TOO_LARGE = f"This is larger than {MAX_FILE_BYTES // 2**20} MB. Split it into parts."
_OTHER_ENCODING = "For a text or corpus that is all in another encoding, pass --encoding, such as cp1252."
_NOT_TEXT = f"This is not a text file in the expected encoding. Save it as plain text in UTF-8. {_OTHER_ENCODING}"
_UNKNOWN_ENCODING = "'{}' is not a text encoding. Use a name such as utf-8 or latin-1."
_DOCUMENTS = (".doc", ".docx", ".epub", ".odt", ".pages", ".pdf", ".rtf")
_WATCHERS: ContextVar[tuple[Callable[[Path], None], ...]] = ContextVar("watchers", default=())


@contextmanager
def watching_reads(watcher: Callable[[Path], None]) -> Iterator[None]:
    """`watcher` is told of each file before it is read, and may raise."""
    token = _WATCHERS.set((*_WATCHERS.get(), watcher))
    try:
        yield
    finally:
        _WATCHERS.reset(token)


def _announce(path: Path) -> None:
    for watcher in _WATCHERS.get():
        watcher(path)


def read_bytes(path: Path, error: type[FabulaError] = InputError) -> bytes:
    try:
        _announce(path)
        if path.stat().st_size > MAX_FILE_BYTES:
            raise error(_TOO_LARGE, path)
        with path.open("rb") as stream:
            return stream.read() if path.is_file() else stream.read(MAX_FILE_BYTES + 1)  # a pipe has no size
    except OSError as failure:
        raise error(f"Cannot read this file: {failure.strerror}. Check the path.", path) from None


def read_standard_input(encoding: str | None = None) -> str:
    _announce(Path("/dev/stdin"))
    return decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input", encoding)


def bad_byte(byte: int, column: int, encoding: str | None) -> str:
    problem = f"The byte 0x{byte:02X} in column {column} is not {encoding or 'UTF-8'}."
    return f"{problem} Retype that character, or save the file in UTF-8. {_OTHER_ENCODING}"


def decode(data: bytes, name: str, encoding: str | None = None, error: type[FabulaError] = InputError) -> str:
    """The text of a file, without its byte order mark and with its line ends untouched.

    Without an `encoding`, a byte order mark names it, or else it is UTF-8. One stray byte would garble a guess.
    """
    if name.lower().endswith(_DOCUMENTS):
        raise error("This is a formatted document. Save or export it as plain text (.txt) first.", name)
    if len(data) > MAX_FILE_BYTES:
        raise error(_TOO_LARGE, name)
    try:
        text = data.decode(encoding) if encoding else str(webencodings.decode(data, "utf-8", "strict")[0])
    except LookupError:
        raise error(_UNKNOWN_ENCODING.format(encoding), name) from None
    except UnicodeError as failure:
        if b"\0" in data or not isinstance(failure, UnicodeDecodeError):
            raise error(_NOT_TEXT, name) from None
        lines = failure.object[: failure.start + 1].splitlines()
        column = len(lines[-1].decode(encoding or "utf-8-sig", "replace"))
        raise error(bad_byte(failure.object[failure.start], column, encoding), name, len(lines)) from None
    if "\0" in text:
        raise error(_NOT_TEXT, name)
    return text.removeprefix("\ufeff")


def read_text(path: Path, encoding: str | None = None, error: type[FabulaError] = InputError) -> str:
    return decode(read_bytes(path, error), str(path), encoding, error)


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines of a file of any size, which may be gzipped. Bytes that do not decode become lone surrogates."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        _announce(path)
        with opener(path, "rb") as stream:
            marked = webencodings.decode(stream.peek(2)[:2], "utf-8")[1].name
            text = io.TextIOWrapper(stream, encoding or marked, "surrogateescape")
            while line := text.readline(MAX_FILE_BYTES + 1):
                if len(line) > MAX_FILE_BYTES:
                    raise InputError(f"A line is longer than {MAX_FILE_BYTES // 2**20} MB. Split its text.", path)
                if "\0" in line:
                    raise UnicodeError
                yield line
    except LookupError:
        raise InputError(_UNKNOWN_ENCODING.format(encoding), path) from None
    except UnicodeError:
        raise InputError(_NOT_TEXT, path) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("This is not a whole gzip file. Compress or copy it again.", path) from None
    except OSError as failure:
        raise InputError(f"Cannot read this file: {failure.strerror or failure}. Check the path.", path) from None
