"""The workbench."""

from pathlib import Path
from typing import Unpack

from fabula.api.advising import announce
from fabula.api.grounding import LlmOptions
from fabula.api.resolving import FilePath
from fabula.decoding.settings import Settings
from fabula.errors import InputError
from fabula.narratives import STORY_FILE
from fabula.workbench import server


def serve(folder: FilePath = ".", *, port: int = 8642, browser: bool = False, **llm: Unpack[LlmOptions]) -> None:
    """Serves the workbench for a story folder on 127.0.0.1, until it is interrupted. A new folder is created.

    Port 0 is any free one. The address is logged to the `fabula` logger, and `browser` opens it.
    """
    root, settings = Path(folder), Settings(**llm)
    announce(settings)
    if root.is_file():
        raise InputError(f"This is a file. Name a folder, which has or will get a {STORY_FILE}.", root)
    with server.listen(port) as listener:
        try:
            root.mkdir(parents=True, exist_ok=True)
        except OSError as failure:
            raise InputError(f"Cannot create this folder: {failure.strerror}. Choose another place.", root) from None
        server.run(root, listener, browser, settings)
