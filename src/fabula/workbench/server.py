"""Serves the page on the loopback address."""

import errno
import logging
import socket
import threading
import warnings
import webbrowser
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app, ui

from fabula.decoding.settings import Settings
from fabula.errors import InputError
from fabula.workbench.folder import Folder
from fabula.workbench.guard import Guard
from fabula.workbench.page.shell import show
from fabula.workbench.page.tab import route_warnings

_ADDRESS = "127.0.0.1"
_PATIENCE = 30.0  # seconds for which a page that lost its connection keeps its undo history

_log = logging.getLogger("fabula")


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_ADDRESS, port))
    except OverflowError:
        raise InputError(f"There is no port {port}. Choose one from 1024 to 65535, or 0 for any.") from None
    except OSError as failure:
        cause = "is in use, perhaps by another workbench" if failure.errno == errno.EADDRINUSE else "is not allowed"
        raise InputError(f"Port {port} {cause}. Choose another with --port, or pass --port 0 for any.") from None


def run(root: Path, listener: socket.socket, browse: bool, settings: Settings | None = None) -> None:
    folder, port = Folder(root, settings), listener.getsockname()[1]
    address = f"http://{_ADDRESS}:{port}/"

    @ui.page("/", response_timeout=_PATIENCE)
    async def page(text: str | None = None) -> None:
        await show(folder, text)

    def announce() -> None:
        _log.info("The workbench for %s is at %s (Ctrl+C stops it).", folder.root, address)
        if browse:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    app.on_startup(announce)
    outer = FastAPI(openapi_url=None)
    ui.run_with(
        outer,
        title=f"{folder.root.name} · fabula",
        favicon=Path(__file__).parent / "page" / "icon.svg",
        language="en-US",
        reconnect_timeout=_PATIENCE,
        gzip_middleware_factory=None,
        tailwind=False,
        show_welcome_message=False,
    )
    config = uvicorn.Config(Guard(outer, port), log_level="warning", proxy_headers=False, timeout_graceful_shutdown=2)
    with warnings.catch_warnings():
        route_warnings()
        uvicorn.Server(config).run([listener])
