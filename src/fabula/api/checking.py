"""Loading and checking domains."""

from os import PathLike, fspath

from fabula.domain import loading
from fabula.domain.checking import check_domain
from fabula.domain.model import Domain, Look


def load_domain(source: str | PathLike[str], problem: str | PathLike[str] | None = None) -> Domain:
    """Reads a YAML file, a built-in domain, or a PDDL domain with its problem."""
    return loading.load_domain(fspath(source), None if problem is None else fspath(problem))


def check(domain: Domain | str | PathLike[str], problem: str | PathLike[str] | None = None) -> list[str]:
    """Warnings about a domain that can be used. One that cannot, if only in an animation, raises `DomainError`."""
    loaded = domain if isinstance(domain, Domain) else load_domain(domain, problem)
    motions = any(action.motion for action in loaded.actions.values())
    if motions or any(entity.look != Look() for entity in loaded.entities.values()):
        from fabula.stage.checking import check_staging  # it is slow to import

        check_staging(loaded)
    return check_domain(loaded)
