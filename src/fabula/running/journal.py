"""The finished texts of a run, kept beside its output so that the same command goes on where it stopped."""

import json
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fabula.errors import InputError

_COMMIT_SECONDS = 1.0


class Journal:
    """A key is a digest of all that decides a text's output, so a text, domain or option that changed is done anew."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database, self._committed, self._version = database, 0.0, version("fabula")
        database.execute("create table if not exists done (key text primary key, result text)")

    def count(self) -> int:
        return int(self._database.execute("select count(*) from done").fetchone()[0])

    def get(self, key: str) -> Any:
        row = self._database.execute("select result from done where key = ?", (self._version + key,)).fetchone()
        return row and json.loads(row[0])

    def put(self, key: str, result: Any) -> None:
        self._database.execute("insert or replace into done values (?, ?)", (self._version + key, json.dumps(result)))
        if time.monotonic() > self._committed + _COMMIT_SECONDS:
            self._database.commit()
            self._committed = time.monotonic()


@contextmanager
def journal_beside(output: Path) -> Iterator[Journal]:
    """The file is deleted when the run ends well, or has finished nothing."""
    path, log, needed = output.with_name(f"{output.name}.resume"), logging.getLogger("fabula"), True
    try:
        with closing(sqlite3.connect(path)) as database:
            journal = Journal(database)
            if count := journal.count():
                log.info("Resuming: %s holds %d finished text%s.", path, count, "s" * (count > 1))
            try:
                yield journal
                needed = False
            finally:
                with suppress(sqlite3.Error):  # a full disk must not hide what ended the run
                    database.commit()
                    if needed := needed and journal.count() > 0:
                        log.info("The finished texts are kept in %s. Repeat the command to go on.", path)
    except sqlite3.OperationalError as failure:
        raise InputError(f"Cannot write this file: {failure}. Check the folder and the free space.", path) from None
    except sqlite3.DatabaseError:
        raise InputError("This is damaged, or is not the record of a run. Delete or rename it.", path) from None
    finally:
        if not needed:
            path.unlink(missing_ok=True)
