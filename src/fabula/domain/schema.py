"""The keys of one domain file, and the JSON Schema that describes them to editors."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetPydanticSchema, ValidationError, model_validator
from pydantic_core import ErrorDetails, core_schema

from fabula.domain.document import Node
from fabula.domain.model import Gap, Gender, Role, Timing
from fabula.domain.names import Typed, Unquoted, name_key, refusal
from fabula.errors import DomainError, suggest

MIN_SIZE, MAX_SIZE = 0.01, 100
MAX_INDENT = 32
_T = TypeVar("_T")


def _listed(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list) else [value]


def _spliced(value: Any) -> Any:
    """`[*able, open(item)]` adds to a list that has an anchor."""
    return [each for entry in _listed(value) for each in (_spliced(entry) if isinstance(entry, list) else [entry])]


def _names(value: Any) -> Any:
    """Reads `old man, sage` as two names, as if it stood in brackets."""
    if isinstance(value, Unquoted):
        return [Typed(name.strip(), value.file, value.line) for name in value.split(",") if name.strip()]
    return _listed(value)


def _includes(value: Any) -> Any:
    """Reads two PDDL paths in a row as a domain and its problem."""
    entries: list[Any] = []
    for entry in _names(value):
        if isinstance(entry, list) and len(entry) == 2:
            entries.append({"domain": entry[0], "problem": entry[1]})
        elif is_pddl(entry) and entries and is_pddl(entries[-1]):
            entries[-1] = {"domain": entries[-1], "problem": entry}
        else:
            entries.append(entry)
    return [{"domain": entry} if isinstance(entry, str) else entry for entry in entries]


def is_pddl(entry: object) -> bool:
    return isinstance(entry, str | Path) and str(entry).lower().endswith(".pddl")


def _first_states(value: Any) -> Any:
    entries = _listed(value)
    if all(isinstance(entry, str) for entry in entries):
        return [{"facts": entries}]
    return entries


# A plain `str` field would copy the value and lose its line. An editor's YAML reader takes `007` for a number.
Text = Annotated[
    str,
    GetPydanticSchema(
        lambda *_: core_schema.is_instance_schema(str), lambda *_: {"type": ["string", "number", "boolean"]}
    ),
]
Texts = Annotated[list[Text], BeforeValidator(_listed, json_schema_input_type=Text | list[Text] | None)]
Formulas = Annotated[list[Text], BeforeValidator(_spliced, json_schema_input_type=Text | list[Any] | None)]
NameList = Annotated[list[Text], BeforeValidator(_names, json_schema_input_type=Text | list[Text] | None)]
Folded = BeforeValidator(lambda value: name_key(value) if isinstance(value, str) else value)
Table = Annotated[dict[Text, _T], BeforeValidator(lambda value: {} if value is None else value)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return {} if value is None else value
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        for key, item in value.items():
            if name_key(key) not in keys:
                hint = " If it belongs to the text before it, put that in quotes." if item is None else ""
                raise refusal(f"'{key}' is not a key that can stand here. {suggest(key, keys)}{hint}", key)
            if item is None and name_key(key) == "color":
                raise refusal(
                    f"'{key}' has no value, as '#' starts a comment. Write it like '#ff8800', in quotes.", key
                )
        return {name_key(key): item for key, item in value.items() if item is not None}


class IncludeEntry(Entry):
    domain: Text
    problem: Text | None = None


class LookEntry(Entry):
    shape: Text | None = None
    color: Text | None = None
    size: float | None = Field(None, ge=MIN_SIZE, le=MAX_SIZE, description="A factor")
    model: Text | None = Field(None, description="A .glb file, relative to this file")
    set: Text | None = Field(None, description="The set that this place is, such as kitchen or forest")
    clips: Table[Text] = Field({}, description="The model's clip for an action or motion")


class EntityEntry(Entry):
    type: NameList = Field([], description="Its type or types")
    gender: Annotated[Gender, Folded] | None = None
    aliases: NameList = Field([], description="What else a text calls it")
    members: NameList = Field([], description="The entities in this group")
    kinds: NameList = Field([], description="Wider names that it shares with others, such as 'hunting tool'")
    owner: Text | None = None
    part_of: Text | None = None
    look: LookEntry | None = Field(None, description="How it appears in an animation")


class ActionEntry(Entry):
    description: Text = ""
    params: Table[Text | list[Text]] = Field(
        {}, description="The slots that must be filled, each with its type or values"
    )
    optional: Table[Text | list[Text]] = Field({}, description="The slots that may stay empty, likewise")
    roles: Table[Annotated[Role, Folded]] = Field({}, description="The part that a slot plays in a sentence")
    examples: Texts = Field([], description="Phrases that mean this action")
    kinds: NameList = Field([], description="Wider names for it, such as 'take care of'")
    preconditions: Formulas = Field([], description="Formulas such as 'alive(subject)'")
    effects: Formulas = Field([], description="Facts such as 'not holds(subject, item)'")
    cost: Positive = Field(1.0, description="Its price when it fills a gap")
    gap: Annotated[Gap, Folded] | None = Field(None, description="Whether a text may skip it, and as whose doing")
    like: Text | None = Field(None, description="The storybook action whose preconditions, effects and motion it has")
    motion: Text | None = Field(None, description="How it is animated")
    template: Text | None = Field(None, description="The engine's command, such as '<<walk {who} {to}>>'")
    enabled: bool = Field(True, description="False turns it off, with the rules about it")
    inherit: bool = Field(True, description="False replaces an included action of this name, instead of refining it")
    fallback: bool = Field(False, description="True gives way to an action of this name that another file declares")


class FluentEntry(Entry):
    description: Text = ""
    params: Table[Text] = Field({}, description="Its slots, each with its type")
    phrases: Texts = Field([], description="How a text or a question might put it")
    single: Text | None = Field(None, description="The slot that has one value at a time, given the others")
    default: bool | None = Field(None, description="What holds where the first state is silent")
    static: bool = Field(False, description="Whether it is a relation, whose true facts are under 'relations'")
    means: Text | None = Field(None, description="The formula from which it is derived")
    fleeting: bool = Field(False, description="Whether it changes so readily that a text need not say so")
    fallback: bool = Field(False, description="True gives way to a fluent of this name that another file declares")


class StateEntry(Entry):
    facts: Texts = []
    weight: Positive = 1.0
    complete: bool | None = Field(None, description="Whether an unlisted fact is false, or else unknown")


class RuleEntry(Entry):
    cause: Text | None = Field(None, alias="if", description="An event such as 'listen(subject=X, object=Y)'")
    result: Text | None = Field(None, alias="then", description="An event such as 'talk(subject=Y, object=X)'")
    when: Annotated[Timing, Folded] = Field("after", description="When the result happens, relative to its cause")


class ScriptEntry(Entry):
    style: Annotated[Literal["ink", "renpy", "yarn"], Folded] | None = Field(
        None, description="The templates' language"
    )
    header: Text = Field("", description="Written once before the events, as it stands")
    footer: Text = Field("", description="Written once after them")
    indent: int = Field(0, ge=0, le=MAX_INDENT, description="Spaces before each line of a template")


Includes = Annotated[
    list[IncludeEntry], BeforeValidator(_includes, json_schema_input_type=Text | list[Texts | IncludeEntry])
]
EntityOrTypes = Annotated[
    EntityEntry,
    BeforeValidator(
        lambda value: {"type": value} if isinstance(value, str | list) else value,
        json_schema_input_type=EntityEntry | Texts,
    ),
]
FirstStates = Annotated[
    list[StateEntry], BeforeValidator(_first_states, json_schema_input_type=Texts | StateEntry | list[StateEntry])
]


class DomainFile(Entry):
    """What a world contains and what can be done in it."""

    model_config = ConfigDict(title="fabula domain")

    include: Includes = Field([], description="Built-in names, or paths relative to this file")
    types: Table[NameList] = Field({}, description="Each type's parent or parents")
    narrator: Text | None = Field(None, description="Who 'I' is outside speech")
    addressee: Text | None = Field(None, description="Who 'you' is outside speech")
    entities: Table[EntityOrTypes] = {}
    actions: Table[ActionEntry] = {}
    fluents: Table[FluentEntry] = Field({}, description="The kinds of fact that make up a state")
    relations: Texts = Field([], description="Facts that never change, such as 'father(nanuk, tuk)'")
    first_state: FirstStates = Field([], description="The facts at the start, or several weighted sets of them")
    goal: Texts = Field([], description="Formulas that should hold at the end")
    exclusions: Table[Table[NameList]] = Field({}, description="By name, two sets of values that do not go together")
    rules: Table[RuleEntry] = Field({}, description="By name, an event and another that it implies")
    script: ScriptEntry | None = Field(None, description="How the templates make a whole file")


def domain_schema() -> dict[str, Any]:
    """The JSON Schema of a domain file."""
    schema = DomainFile.model_json_schema()
    for entry in (schema, *schema["$defs"].values()):
        entry["type"] = ["object", "null"]  # as in `wait:`, an action with no keys
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


_EXPECTED = {
    "is_instance_of": "one name or piece of text. Put it in quotes if it holds ': ' or starts with a bracket",
    "dict_type": "a mapping: write 'name: value' for each entry, with a space after the colon and no dash",
    "model_type": "a mapping: write 'key: value' for each entry, with a space after the colon and no dash",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}


def validate(document: Node, file: str) -> DomainFile:
    try:
        return DomainFile.model_validate(document)
    except ValidationError as failure:
        raise _explained(failure.errors()[0], document, file) from None


def _explained(error: ErrorDetails, document: Node, file: str) -> DomainError:
    place, subject = _locate(error["loc"], document)
    line = place.line if place is not None else 1
    if error["type"] == "literal_error":
        options = error["ctx"]["expected"].split("'")[1::2]
        return DomainError(
            f"{subject} cannot be '{error['input']}'. {suggest(str(error['input']), options)}", file, line
        )
    if error["type"] == "missing":
        return DomainError(f"{subject} lacks the key '{error['loc'][-1]}'. Add it.", file, line)
    if error["input"] is None:
        return DomainError(f"{subject} has no value. Write one after a colon.", file, line)
    number = f"a factor from {MIN_SIZE} to {MAX_SIZE}" if error["loc"][-1:] == ("size",) else "a number above 0"
    number = f"a number of spaces from 0 to {MAX_INDENT}" if error["loc"][-1:] == ("indent",) else number
    return DomainError(f"{subject} must be {_EXPECTED.get(error['type'], number)}.", file, line)


def _locate(steps: tuple[int | str, ...], node: Node) -> tuple[Typed | None, str]:
    """The last piece of text on the way to a value, and what to call that value."""
    place, subject = None, "A domain file"
    for step in steps:
        if isinstance(node, dict) and (
            key := next((key for key in node if name_key(key) == name_key(str(step))), None)
        ):
            place, subject, node = key, f"'{key}'", node[key]
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            subject, node = f"Each entry of {subject}", node[step]
            first = next(iter(node), None) if isinstance(node, dict | list) else node
            place = first if isinstance(first, Typed) else place
    return place, subject
