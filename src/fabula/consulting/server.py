"""An OpenAI-compatible server, and the replies that are kept from it."""

import hashlib
import json
import os
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from fabula.decoding.settings import Settings
from fabula.errors import InputError
from fabula.outputs import replacing

try:
    import openai
    from platformdirs import user_cache_path
except ImportError:
    raise InputError("--llm needs the extra 'llm'. Run: pip install 'fabula[llm]'") from None

KEY_VARIABLE = "FABULA_LLM_KEY"  # not OPENAI_API_KEY, which would then go to any server that is named

_RETRIES = 2  # the client's own, after a time-out, a rate limit or a server's error
_LONGEST_REPLY = 4096  # tokens
_REFUSALS = {401: f"Set {KEY_VARIABLE} to its key.", 403: f"Check the key in {KEY_VARIABLE}."}
_REFUSALS[404] = "Check the model's name, and that the address is whole: most end in /v1."

Request = dict[str, Any]


class NoReply(Exception):
    """Even after the client's retries."""


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


def request_for(settings: Settings, instructions: str, question: str, schema: dict[str, Any]) -> Request:
    return {
        "model": settings.llm,
        "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": question}],
        "response_format": {"type": "json_schema", "json_schema": {"name": "events", "strict": True, "schema": schema}},
        "max_completion_tokens": _LONGEST_REPLY,
    }


@cache
def _client(url: str, key: str, timeout: float) -> openai.OpenAI:
    """It follows no redirect, which would take the text elsewhere, and sends no header that was set up for OpenAI."""
    ambient = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
    headers: dict[str, Any] = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project", *ambient), openai.Omit())
    return openai.OpenAI(
        base_url=url,
        api_key=key,
        timeout=timeout,
        max_retries=_RETRIES,
        default_headers={name: omit for name, omit in headers.items() if name.lower() != "authorization"}
        | {"Authorization": f"Bearer {key}"},
        http_client=openai.DefaultHttpxClient(follow_redirects=False),
    )


class Server:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._url = settings, str(settings.llm_url).rstrip("/")
        self._folder = Path(settings.llm_cache or user_cache_path("fabula") / "replies")
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as failure:
            raise InputError(f"Cannot keep replies here: {failure.strerror}. Pass --llm-cache.", self._folder) from None

    def reply(self, request: Request) -> str:
        """One that was cut off comes as it is, and fails as JSON."""
        key = os.environ.get(KEY_VARIABLE, "").strip() or "none"
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"{KEY_VARIABLE} has characters that no key has. Set it again.")
        client = _client(self._url, key, self._settings.llm_timeout)
        try:
            body = client.chat.completions.with_raw_response.create(**request).content
            return _Completion.model_validate_json(body).choices[0].message.content or ""
        except openai.APIStatusError as failure:
            if remedy := _REFUSALS.get(failure.status_code):
                raise InputError(f"The server refuses with status {failure.status_code}. {remedy}", self._url) from None
            said = failure.message if key == "none" else failure.message.replace(key, "…")
            raise NoReply(f"Status {failure.status_code}: {said[:200]}") from None
        except openai.APIError as failure:
            raise NoReply(failure.message) from None
        except ValidationError:
            raise NoReply("The answer is not a chat completion.") from None

    def kept(self, request: Request) -> str | None:
        path = self._path(request)
        return path.read_text("utf-8", "replace") if path.is_file() else None

    def keep(self, request: Request, reply: str) -> None:
        with replacing(self._path(request)) as stream:
            stream.write(reply.encode())

    def _path(self, request: Request) -> Path:
        return self._folder / f"{hashlib.sha256(json.dumps([self._url, request]).encode()).hexdigest()}.json"
