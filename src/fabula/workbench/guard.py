"""Lets in only the workbench's own page, so that no other site can read or change the folder through a browser."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_POLICY_VIOLATION = 1008
# The browser itself then keeps every request on this server, and the page out of other sites' frames.
_POLICY = (
    "default-src 'self' data: blob:; script-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self._hosts = {name if port == 80 else f"{name}:{port}" for name in _LOOPBACK_NAMES}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["content-security-policy"] = _POLICY
            await send(message)

        if scope["type"] == "lifespan" or self._is_own(Headers(scope=scope)):
            await self.app(scope, receive, with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await PlainTextResponse("The workbench answers only its own page.", 403)(scope, receive, send)

    def _is_own(self, headers: Headers) -> bool:
        host = ", ".join(headers.getlist("host")).lower()
        # A link from elsewhere may open the page, but no other site may load a part of it.
        embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        embedded = embedded and headers.get("sec-fetch-dest") != "document"
        return host in self._hosts and set(headers.getlist("origin")) <= {f"http://{host}"} and not embedded
