"""Writing the user's files, so that nothing is lost."""

import errno
import glob
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from fabula.errors import InputError, OverwriteError
from fabula.files import watching_reads


def _descriptor(path: Path) -> int | None:
    """The open file behind a name such as /dev/stdout or /dev/fd/3."""
    while path.exists():
        if path.parent.resolve() == Path("/dev/fd").resolve():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def is_stream(path: Path) -> bool:
    """A device, a pipe or a file that the shell has opened is written to, never replaced."""
    return (path.exists() and not path.is_file()) or _descriptor(path) is not None


@contextmanager
def _write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has had enough, which is no fault
    except OSError as failure:
        remedy = "Check the folder, its permissions and the free space."
        raise InputError(f"Cannot write this file: {failure.strerror}. {remedy}", path) from None


@contextmanager
def reserving(output: Path) -> Iterator[None]:
    """Refuses an output that cannot be written, and then any file that is read and turns out to be that output.

    Reads are watched, not listed beforehand, because includes and corpus rows name files of their own.
    """
    with _write_errors(output):
        if not output.parent.is_dir():
            raise InputError("Its folder does not exist. Create the folder, or choose another place.", output)
        if output.exists() and not os.access(output, os.W_OK) and _descriptor(output) is None:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if not is_stream(output):
            TemporaryFile(dir=output.resolve().parent).close()

    def refuse(read: Path) -> None:
        if output.is_file() and read.exists() and output.samefile(read):
            problem = "This is also an input, which would be lost. Choose another name for the output."
            raise OverwriteError(problem, output)

    with watching_reads(refuse):
        yield


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once it is whole."""
    with _write_errors(path):
        if is_stream(path):
            descriptor = _descriptor(path)  # to open it anew would lose its position, and what `>>` was to keep
            with path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb") as stream:
                yield stream
            return
        target = path.resolve()
        with TemporaryFile(dir=target.parent) as content:  # it has no name, so a killed run leaves nothing
            yield content
            content.seek(0)
            _put(content, target)


def _put(content: BinaryIO, target: Path) -> None:
    for litter in target.parent.glob(f".{glob.escape(target.name)}.{'[0-9a-f]' * 8}.part"):
        litter.unlink(missing_ok=True)  # of a run that was killed in this last step
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            shutil.copyfileobj(content, stream)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
