"""A drafted cast as a domain file."""

import io
from collections.abc import Mapping, Sequence

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from fabula.domain.logic import Atom
from fabula.domain.syntax import show
from fabula.drafting.cast import DEFAULT_ACTIONS, Drafted


def cast_yaml(
    cast: Sequence[Drafted], includes: Sequence[str] = (DEFAULT_ACTIONS,), likes: Mapping[str, str] | None = None
) -> str:
    include = CommentedSeq(includes)
    include.fa.set_flow_style()
    domain = CommentedMap(include=include)
    domain.update({each.speaks_as: each.name for each in cast if each.speaks_as})
    domain["entities"] = {each.name: _entry(each) for each in cast}
    if relations := [show(Atom(noun, (each.name, other))) for each in cast for noun, other in each.relations]:
        domain["relations"] = relations
    if likes:
        domain["actions"] = {name: CommentedMap(like=model) for name, model in likes.items()}
        for entry in domain["actions"].values():
            entry.fa.set_flow_style()
        domain.yaml_set_comment_before_after_key(
            "actions", "Each gets the preconditions, effects and motion of a built-in action. Delete any that is wrong."
        )
    domain.yaml_set_start_comment("A drafted cast. Delete what your world lacks, and mend types, genders and aliases.")
    writer, stream = YAML(), io.StringIO()
    writer.width = 4096
    writer.dump(domain, stream)
    return stream.getvalue()


def _entry(drafted: Drafted) -> CommentedMap:
    keys = {"type": drafted.types if drafted.types[1:] else drafted.types[0]}
    keys |= {key: getattr(drafted, key) for key in ("gender", "aliases", "kinds", "owner", "members")}
    entry = CommentedMap({key: value for key, value in keys.items() if value})
    entry.fa.set_flow_style()
    return entry
