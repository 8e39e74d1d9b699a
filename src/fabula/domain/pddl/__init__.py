"""PDDL domains and problems, read as their authors really write them."""

from fabula.domain.pddl.reader import read_pddl

__all__ = ["read_pddl"]
