"""Finds a domain's files, follows their includes and builds the domain."""

import os
from functools import cache, lru_cache, reduce
from pathlib import Path

from fabula.domain.building import build
from fabula.domain.document import read_document
from fabula.domain.fallbacks import without_displaced
from fabula.domain.merging import merged
from fabula.domain.model import Domain
from fabula.domain.names import Typed, name_key, refusal
from fabula.domain.schema import DomainFile, EntityEntry, IncludeEntry, domain_schema, is_pddl, validate
from fabula.errors import DomainError, suggest
from fabula.files import read_text

__all__ = ["builtin_names", "builtin_path", "declarations", "domain_schema", "load_domain", "parse_domain"]

MAX_DOMAIN_CHARACTERS = 16 * 2**20
MAX_INCLUDE_DEPTH = 32
_BUILTIN = Path(__file__).resolve().parent / "builtin"


def builtin_names() -> list[str]:
    return sorted(path.stem for path in _BUILTIN.glob("*.yaml"))


def builtin_path(name: str) -> Path | None:
    return _BUILTIN / f"{name_key(name)}.yaml" if name_key(name) in builtin_names() else None


def load_domain(source: str | Path, problem: str | Path | None = None, *, root: Path | None = None) -> Domain:
    """Reads a YAML file, a built-in domain, or a PDDL domain with its problem.

    With `root`, an include or a model outside that folder is refused.
    """
    path = builtin_path(str(source)) or Path(source)
    if is_pddl(path) or (problem is not None and not _is_yaml(path)):
        return _read_pddl(path, None if problem is None else Path(problem))
    if problem is not None:
        raise DomainError(
            "A problem file goes with a PDDL domain only. Leave it out, or name both under 'include'.", path
        )
    if not path.suffix and len(path.parts) == 1 and not os.path.exists(path):  # noqa: PTH110
        raise DomainError(f"There is no such file or built-in domain. {suggest(path.name, builtin_names())}", path)
    return parse_domain(read_text(path, error=DomainError), path, root=root)


def parse_domain(text: str, path: str | Path = "domain.yaml", root: Path | None = None) -> Domain:
    """Reads YAML text as if it were saved at `path`.

    With `root`, an include or a model outside that folder is refused.
    """
    includes = _Includes(root)
    includes.add(text, Path(path), ())
    base = includes.pddl or Domain()
    return build(reduce(merged, without_displaced(includes.files, base)), base, storybook)


@cache
def storybook() -> Domain:
    return load_domain("storybook")


def declarations(text: str, path: Path, root: Path | None = None) -> tuple[DomainFile, DomainFile]:
    """As they are written: what the YAML files that this one includes declare, and the same with this one on top."""
    includes = _Includes(root)
    includes.add(text, path, ())
    *others, own = without_displaced(includes.files, includes.pddl or Domain())
    included = reduce(merged, others, DomainFile.model_validate({}))
    return included, merged(included, own)


@lru_cache(maxsize=64)
def _parsed(text: str, name: str) -> DomainFile:
    """Hundreds of stories may include one file. Its text is the key, so an edit is never missed."""
    if len(text) > MAX_DOMAIN_CHARACTERS:
        raise DomainError(f"A domain file can have {MAX_DOMAIN_CHARACTERS // 2**20} MB at most. Split it.", name)
    # Web pages and word processors put no-break spaces where YAML needs plain ones.
    text = text.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ")
    if (document := read_document(text, name)) is None:
        raise DomainError("This domain file is empty. Start it with 'include: [storybook]' and some entities.", name, 1)
    return validate(document, name)


class _Includes:
    """The files of a domain, each once, and after those that it includes."""

    def __init__(self, root: Path | None) -> None:
        self.files: list[DomainFile] = []
        self.pddl: Domain | None = None
        self._root = root and root.resolve()
        self._done: set[tuple[Path, Path | None]] = set()

    def add(self, text: str, path: Path, chain: tuple[Path, ...]) -> None:
        file = _parsed(text, str(path))
        for entry in file.include:
            self._include(entry, path.parent, (*chain, Path(os.path.realpath(path))))
        entities = {name: self._with_model(entity, path.parent) for name, entity in file.entities.items()}
        self.files.append(file.model_copy(update={"entities": entities}))

    def _include(self, entry: IncludeEntry, folder: Path, chain: tuple[Path, ...]) -> None:
        name = entry.domain
        path = builtin_path(name) or self._find(name, folder, builtin_names())
        problem = self._find(entry.problem, folder, []) if entry.problem else None
        if path in chain:
            circle = " → ".join(link.name for link in (*chain[chain.index(path) :], path))
            raise refusal(f"These files include each other: {circle}. Remove one of the includes.", name)
        if len(chain) > MAX_INCLUDE_DEPTH:
            raise refusal(f"Includes are nested more than {MAX_INCLUDE_DEPTH} levels deep. Flatten them.", name)
        if (path, problem) in self._done:
            return
        self._done.add((path, problem))
        if problem is None and not is_pddl(path):
            self.add(read_text(path, error=DomainError), path, chain)
        elif self.pddl is None:
            self.pddl = _read_pddl(path, problem)
        else:
            raise refusal("A domain can include one PDDL world. Write {domain: FILE, problem: FILE} once.", name)

    def _find(self, name: str, folder: Path, others: list[str]) -> Path:
        path = Path(os.path.realpath(folder / name.replace("\\", "/").replace("\0", "")))
        if self._root is not None and not path.is_relative_to(self._root):
            raise refusal(f"'{name}' is outside the folder '{self._root.name}'. Copy it there.", name)
        if not os.path.isfile(path):  # noqa: PTH113 (unlike Path's, it also answers for a name that is too long)
            beside = [near.name for near in folder.glob("*.*") if near.suffix == path.suffix or _is_yaml(near)]
            raise refusal(f"There is no file '{name}' relative to this one. {suggest(name, others + beside)}", name)
        return path

    def _with_model(self, entity: EntityEntry, folder: Path) -> EntityEntry:
        if entity.look is None or not isinstance(name := entity.look.model, Typed):
            return entity
        if not name.lower().endswith(".glb"):
            raise refusal(f"The model '{name}' is not a .glb file. Export it as binary glTF.", name)
        look = entity.look.model_copy(update={"model": str(self._find(name, folder, []))})
        return entity.model_copy(update={"look": look})


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _read_pddl(domain: Path, problem: Path | None) -> Domain:
    from fabula.domain.pddl import read_pddl  # most domains never need its grammar

    return read_pddl(domain, problem)
