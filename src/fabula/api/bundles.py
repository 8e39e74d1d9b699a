"""A domain and a model with copies of their files, which can be saved to a folder and opened anywhere."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fabula.api.resolving import Domains, given_model
from fabula.domain.loading import builtin_path
from fabula.domain.model import Domain
from fabula.files import read_bytes, read_text, watching_reads
from fabula.grounding.model import Model
from fabula.narratives import Narrative
from fabula.outputs import replacing

_INDEX, _FILES, _MODEL = "bundle.json", "files", "weights.model"


@dataclass(frozen=True)
class Bundle:
    domain: Domain
    model: Model | None
    index: Mapping[str, str | None]  # a built-in name or a path in the bundle, for the domain, problem and model
    files: Mapping[str, bytes]

    @staticmethod
    def of(domain: str | None, problem: str | None, model: str | None) -> "Bundle":
        read: list[Path] = []
        with watching_reads(read.append):
            loaded = Domains(domain, problem).declared(Narrative("text", ""))
        read += [Path(each.look.model) for each in loaded.entities.values() if each.look.model]
        own = {_absolute(path) for path in read if path != builtin_path(path.stem)}
        root = os.path.commonpath([path.parent for path in own]) if own else ""

        def inside(path: Path) -> str:
            """The files keep their places relative to each other, so that includes still hold."""
            return (_FILES / _absolute(path).relative_to(root)).as_posix()

        index = {
            "domain": inside(Path(domain)) if domain and not builtin_path(domain) else domain,
            "problem": inside(Path(problem)) if problem else None,
            "model": _MODEL if model else None,
        }
        files = {inside(path): read_bytes(path) for path in own} | ({_MODEL: read_bytes(Path(model))} if model else {})
        return Bundle(loaded, given_model(model), index, files)

    @staticmethod
    def load(folder: Path) -> "Bundle":
        index = json.loads(read_text(folder / _INDEX))
        names = (index[key] for key in ("domain", "problem", "model"))
        return Bundle.of(*(name if name is None or builtin_path(name) else str(folder / name) for name in names))

    def save(self, folder: Path) -> None:
        for name, content in {**self.files, _INDEX: json.dumps(self.index).encode()}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(folder / name) as stream:
                stream.write(content)


def _absolute(path: Path) -> Path:
    return path.parent.resolve() / path.name
