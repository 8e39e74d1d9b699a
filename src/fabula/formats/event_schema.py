"""The JSON Schema of one row of `--format jsonl`."""

from typing import Any


def _of(kind: str | list[str], description: str, **more: Any) -> dict[str, Any]:
    return {"type": kind, "description": description, **more}


def _span(description: str) -> dict[str, Any]:
    return {"$ref": "#/$defs/span", "description": description}


def _needs(origins: list[str], *keys: str) -> dict[str, Any]:
    return {"if": {"properties": {"origin": {"enum": origins}}}, "then": {"required": list(keys)}}


def event_schema() -> dict[str, Any]:
    """It allows other keys, because a later release may add some."""
    chance = {"minimum": 0, "maximum": 1}
    action = _of("string", "An action of the domain")
    args = _of("object", "The value of each filled slot", additionalProperties={"type": ["string", "number"]})
    acts = _of("array", "Its events", items={"type": "object", "properties": {"action": action, "args": args}})
    reading = {"events": acts, "share": _of("number", "Its share among all readings", **chance)}
    scene = {
        "number": _of("integer", "From 1", minimum=1),
        "place": _of("string", "An entity"),
        "setting": _of("string", "Inside or outside", enum=["inside", "outside"]),
        "time": _of("string", "The time of day"),
        "heading": _of("string", "The scene heading, if there is one"),
    }
    origins = ["stated", "rule", "gap", "skipped", "fact"]
    properties = {
        "source": _of("string", "The path as given, or the corpus id"),
        "id": _of("string", "Unique within the source"),
        "sentence": _span("The sentence"),
        "span": _span("The trigger words"),
        "action": action,
        "args": args,
        "probability": _of("number", "The chance that the whole event is right", **chance),
        "origin": _of("string", "Where the row comes from; 'skipped' and 'fact' rows are not events", enum=origins),
        "mentions": _of("object", "The words of each slot that the text states", additionalProperties=_span("Words")),
        "with": _of("string", "The id of an event that happens at the same time"),
        "time": _of("string", "Left out for the story's present", enum=["flashback", "habit", "dream"]),
        "from": _of("string", "The place that it leads out of"),
        "speech": _of("string", "The words spoken"),
        "scene": _of("object", "Where and when it happens", properties=scene, required=["number"]),
        "broken": _of("array", "The preconditions that were false", items={"type": "string"}),
        "readings": _of("array", "With --top, the best readings", items={"type": "object", "properties": reading}),
        "read_by": _of("string", "With --llm: the language model's name, 'fabula' or 'correction'"),
        "changes": _of("object", "With --states, each new value", additionalProperties={"type": ["boolean", "null"]}),
        "reason": _of("string", "Why a skipped clause gave no event"),
    }
    offset = {"type": "integer", "minimum": 0}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "fabula event",
        "type": "object",
        "properties": properties,
        "required": ["source", "sentence", "origin"],
        "allOf": [
            _needs(["stated", "rule", "gap"], "id", "action", "args", "probability"),
            _needs(["stated", "skipped"], "span"),
            _needs(["skipped"], "reason"),
            _needs(["fact"], "changes"),
        ],
        "$defs": {"span": _of("array", "Half-open code point offsets", items=offset, minItems=2, maxItems=2)},
    }
