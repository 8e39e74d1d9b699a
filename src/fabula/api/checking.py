"""Loading and checking domains."""

from os import PathLike

from fabula.domain import loading
from fabula.domain.checking import check_domain
from fabula.domain.model import Domain


def load_domain(source: str | PathLike[str], problem: str | PathLike[str] | None = None) -> Domain:
    """Reads a YAML file, a built-in domain, or a PDDL domain with its problem."""
    return loading.load_domain(str(source), None if problem is None else str(problem))


def check(domain: Domain | str | PathLike[str], problem: str | PathLike[str] | None = None) -> list[str]:
    """Warnings about a domain that can be used. One that cannot raises `DomainError`."""
    return check_domain(domain if isinstance(domain, Domain) else load_domain(domain, problem))
