"""What the world's states say that can be seen: where things are, who holds them and who is dead.

A fluent is recognised by the words of its name, like everything else that fabula knows.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from fabula.decoding.events import Event
from fabula.domain.model import Domain, Fact
from fabula.domain.words import split_name
from fabula.world.act import Act
from fabula.world.world import World

_HOLDING = {"has", "have", "holds", "holding", "held", "carries", "carrying", "carried", "possesses"}
_BEING_AT = {"at", "in", "on", "inside", "located", "location"}
_DEAD = {"dead": True, "alive": False, "living": False}


class Sight(NamedTuple):
    kind: Literal["at", "held", "dead", "revived"]
    subject: str
    host: str = ""  # the place, or the holder


def _sights(facts: Mapping[Fact, bool | None]) -> list[Sight]:
    found = []
    for (name, *terms), value in facts.items():
        words = [word for word in split_name(name).split() if word != "is"] or [""]
        if len(terms) == 1 and words[0] in _DEAD and value is not None:
            found.append(Sight("dead" if value == _DEAD[words[0]] else "revived", terms[0]))
        elif len(terms) == 2 and value and words[0] in _HOLDING:
            found.append(Sight("held", *(terms if words[-1] == "by" else terms[::-1])))
        elif len(terms) == 2 and value and _BEING_AT & {words[0], words[-1]}:
            found.append(Sight("at", *terms))
    return found


def follow(domain: Domain, events: Sequence[Event]) -> tuple[list[Sight], list[list[Sight]]]:
    """What is seen at first, and what each event changes."""
    world = World(domain)
    state = max(world.first_states(), key=lambda option: option[1])[0]
    declared = max(domain.first_states, key=lambda first: first.weight).facts
    changes: list[list[Sight]] = []
    for event in events:
        if not event.action:
            changes.append([])
            continue
        slots = domain.actions[event.action].slots
        args = tuple((slot.name, event.args[slot.name]) for slot in slots if slot.name in event.args)
        before, state = state, state if event.time else world.progress(state, Act(event.action, args), event.from_)
        differences = world.changes(before, state)
        # To learn that someone was alive all along is not to see them rise.
        seen = {fact: value for fact, value in differences.items() if fact[2:] or world.value(before, fact) is not None}
        changes.append(_sights(seen) + [sight for sight in _sights(differences) if sight.kind == "dead"])
    return _sights(declared), changes
