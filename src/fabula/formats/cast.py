"""A drafted cast as a domain file."""

import io
from collections.abc import Sequence

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from fabula.drafting.cast import ADDRESSEE, NARRATOR, Drafted

DEFAULT_ACTIONS = "storybook"


def cast_yaml(cast: Sequence[Drafted]) -> str:
    names = {each.name for each in cast}
    include = CommentedSeq([DEFAULT_ACTIONS])
    include.fa.set_flow_style()
    domain = CommentedMap(include=include)
    domain.update({key: name for key, name in (("narrator", NARRATOR), ("addressee", ADDRESSEE)) if name in names})
    domain["entities"] = {each.name: _entry(each) for each in cast}
    domain.yaml_set_start_comment("A drafted cast. Delete what your world lacks, and mend types, genders and aliases.")
    writer, stream = YAML(), io.StringIO()
    writer.width = 4096
    writer.dump(domain, stream)
    return stream.getvalue()


def _entry(drafted: Drafted) -> CommentedMap:
    keys = {"type": drafted.types if drafted.types[1:] else drafted.types[0], "gender": drafted.gender}
    entry = CommentedMap({key: value for key, value in (keys | {"aliases": drafted.aliases}).items() if value})
    entry.fa.set_flow_style()
    return entry
