"""The features of a whole line: the reader's scores of its clauses, and how its names and words bear on them."""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from fabula.domain.logic import literals
from fabula.domain.model import NUMBER, TEXT, Slot
from fabula.grounding.cast import name_words
from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.frames import Frame, Linked
from fabula.grounding.loglinear import Block, Fixed, Grid, Identity, Names, Rows, Traits, floored
from fabula.grounding.names import WHOLE_NAME
from fabula.grounding.repertoire import lemma_of
from fabula.grounding.slots import Choices
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.vectors import Vector

_NAME = "(name)"
_MAX_WORDS = 80  # of a line that count, so that a paragraph on one line costs no more than a long sentence
_FARTHEST = 8  # words, from the first to the last of a name that is broken up: "a corner for the pink side"
_LIKELY = 0.02  # the chance of an action whose slots are worth checking against the cast
_READER = Names(["reader"])
_USAGE = ("names unused", "slots unnamed", "only taker", "beings unused", "beings unnamed")
_FITS = Names([*_USAGE, "whole name", "declared verb", "nothing declared", "passed over"])


class Spot(NamedTuple):
    """Words that stand for an entity, or for one of several."""

    start: int
    end: int
    entities: tuple[int, ...]
    how: str  # "name", "description" or "pronoun"


@dataclass(frozen=True)
class _Line:
    spots: list[Spot]
    tokens: list[str]  # a lemma for each word; a name has one token, and then empty ones
    content: list[str]  # the lemmas that are no function words, those of names too
    verb: str
    prepositions: frozenset[str]
    partly_named: set[int]  # the entities that have one of its words in a name


def named_spots(domain: EncodedDomain, linked: Linked) -> list[Spot]:
    """The declared names in a line, in order."""
    words = linked.sentence.words[:_MAX_WORDS]
    found = domain.matcher.by_name(words)
    whole = {at: tuple(sorted(e for e, own in measures.items() if own[WHOLE_NAME])) for at, measures in found.items()}
    runs = ((entities, list(own)) for entities, own in groupby(range(len(words)), whole.get) if entities)
    spots = [Spot(own[0], own[-1] + 1, entities, "name") for entities, own in runs]
    free = {part: at for at in found if not whole[at] for part in name_words(words[at].lower)}
    particles = (at + 1 for at in free.values() if at + 1 < len(words) and words[at + 1].lower in FUNCTION_WORDS)
    free = {words[at].lower: at for at in particles} | free  # a name may end in one, as "sign in" does
    broken_up = (
        (len(name), Spot(min(places), max(places) + 1, (entity,), "name"))
        for entity in sorted({entity for at in free.values() for entity in found.get(at, ())})
        for name in domain.cast.spellings[entity]
        if name[1:] and free.keys() >= {*name} and not any(map(str.isdigit, name))  # "two pink players" are not pink2
        for places in [[free[part] for part in name]]
        if max(places) - min(places) < _FARTHEST and not any(map(whole.get, range(min(places), max(places))))
    )
    return sorted([*spots, *(spot for _, spot in heapq.nlargest(1, broken_up))])


class LineFeatures:
    def __init__(self, domain: EncodedDomain, choices: Callable[[Frame, int], list[Choices]]) -> None:
        self._choices = choices
        self._domain, self._cast, self._repertoire = domain, domain.cast, domain.repertoire
        self._around = WeakKeyDictionary[Frame, dict[str, _Line]]()
        self._usage = lru_cache(maxsize=2**10)(self._count_usage)

    def action(self, frame: Frame) -> list[Block]:
        lines, reader = self._lines(frame), floored(self._within_the_cast(frame))
        return [
            Fixed(reader),
            Grid(("line",), _READER, reader[:, None].astype(np.float32)),
            Grid(("line",), _FITS, self._fits(lines[""])),
            Identity(
                ("line prior", *(f"line with {cue}" for cue in dict.fromkeys(self._cues(lines)))),
                self._repertoire.names,
            ),
        ]

    def slot(self, frame: Frame, action: int, slot: Slot, choices: Choices) -> list[Block]:
        lines, reader = self._lines(frame), floored(choices.chances)
        name, positions = (
            f"line {slot.name} of {self._repertoire.keys[action]}",
            self._cast.fitting(slot.type).positions,
        )
        rows: dict[int, Traits] = {} if slot.required else {len(positions): {"empty": 1}}
        words = [name, *(f"line saying {word}" for word in lines[""].content)]
        for side, line in lines.items():
            spots = [spot for spot in line.spots if not positions.keys().isdisjoint(spot.entities)]
            for rank, spot in enumerate(spots):
                traits = [
                    f"{side} line: {trait}" if side else trait
                    for trait in _placing(line, spot, rank, len(spots), not side)
                ]
                for entity in positions.keys() & spot.entities:
                    rows.setdefault(positions[entity], {}).update(dict.fromkeys(traits, 1))
            for entity in sorted(positions.keys() & line.partly_named):
                rows.setdefault(positions[entity], {})[f"{side} line: " * bool(side) + "some words of a name"] = 1
            words += [f"{name} with {word} {side}".strip() for word in line.content]
            words += [f"line near {word}" for word in line.content]
        for entity in self._in_order(lines[""], action, slot):
            rows[positions[entity]]["in order"] = 1
        return [
            Fixed(reader),
            Grid(("line slot", name), _READER, reader[:, None].astype(np.float32)),
            Rows(("line slot",), rows),
            Rows((name,), rows, named=True),
            Identity(tuple(dict.fromkeys(words)), self._cast.value_names(slot.type, slot.required)),
        ]

    def _in_order(self, line: _Line, action: int, slot: Slot) -> list[int]:
        """Who fills the slot, if the slots of its type take the line's names in the order of both."""
        alike = [each for each in self._repertoire.actions[action].slots if each.type == slot.type]
        fitting = self._cast.fitting(slot.type).positions
        names = list(filter(None, dict.fromkeys(tuple(e for e in s.entities if e in fitting) for s in line.spots)))
        return list(names[alike.index(slot)]) if len(names) == len(alike) > 1 else []

    def _lines(self, frame: Frame) -> dict[str, _Line]:
        """The line itself, and then its neighbours."""
        if frame not in self._around:
            sides = {"": frame.linked, "last": frame.linked.before, "next": frame.linked.after}
            self._around[frame] = {side: self._line(linked) for side, linked in sides.items() if linked}
        return self._around[frame]

    def _line(self, linked: Linked) -> _Line:
        sentence, spots = linked.sentence, named_spots(self._domain, linked)
        lemmas = [w.lower if w.lower in FUNCTION_WORDS else lemma_of(w.lower) for w in sentence.words[:_MAX_WORDS]]
        tokens = lemmas.copy()
        for spot in spots:
            tokens[spot.start : spot.end] = [_NAME] + [""] * (spot.end - spot.start - 1)
        for head, mention in sentence.mentions.items():
            best = linked.links[head].best
            if (
                head < _MAX_WORDS
                and len(best) == 1
                and all(tokens[at] not in (_NAME, "") for at in mention.parts if at < _MAX_WORDS)
            ):
                spots.append(Spot(head, head + 1, best, "pronoun" if mention.pronoun else "description"))
        content = dict.fromkeys(lemma for lemma in lemmas if lemma[:1].isalpha() and lemma not in FUNCTION_WORDS)
        verb = "".join(clause.lemma for clause in sentence.clauses[:1])
        prepositions = frozenset(word.lower for word in sentence.words if word.word_class == "ADP")
        partly = {entity for word in content for part in name_words(word) for entity in self._cast.with_word(part)}
        return _Line(sorted(spots), tokens, list(content), verb, prepositions, partly)

    def _within_the_cast(self, frame: Frame) -> Vector:
        """The reader's chances, where an action that needs someone whom the cast lacks counts as no event."""
        chances = frame.actions.copy()
        for action in np.flatnonzero(chances[:-1] > _LIKELY).tolist():
            chances[action] *= np.prod([1 - each.stranger for each in self._choices(frame, action)])
        chances[-1] = max(1 - chances[:-1].sum(), chances[-1])
        return chances

    def _fits(self, line: _Line) -> Vector:
        """[actions + 1, _FITS]: what the line has in common with what the user declared of each action."""
        words = [token for token in line.tokens if token[:1].isalpha()]
        # A name may run a verb and its particle together, as `turnover` does.
        present = {*words, *(word + later for at, word in enumerate(words) for later in words[at + 1 : at + 4])}
        fits = np.zeros((self._repertoire.nothing + 1, len(_FITS.names)), np.float32)
        named = frozenset(spot.entities for spot in line.spots if spot.how == "name")
        fits[:, : len(_USAGE)] = self._usage(tuple(dict.fromkeys(spot.entities for spot in line.spots)), named)
        unused, _, only_taker, _, _, whole_name, verb, nothing_declared, passed_over = fits.T
        for at, meaning in enumerate(self._repertoire.meanings):
            name = meaning.name_words
            whole_name[at] = (bool(name) and present.issuperset(name)) or "".join(name) in present
            verb[at] = whole_name[at] or not present.isdisjoint([*meaning.name_verbs, *meaning.description_verbs])
        declared = (only_taker + verb) > 0
        nothing_declared[-1] = not declared.any()
        # A declared action that takes all the names leaves nothing for another to explain.
        passed_over[:-1] = ~declared[:-1] & (declared & (unused == 0)).any()
        return fits

    def _cues(self, lines: dict[str, _Line]) -> Iterator[str]:
        tokens = [token for token in lines[""].tokens if token not in ("", ".", "the", "a", "an")]
        types = [self._cast.entities[spot.entities[0]].types for spot in lines[""].spots if spot.how == "name"]
        yield from (f"word {token}" for token in tokens if token != _NAME)
        yield from (f"pair {one} {other}" for one, other in pairwise(["(start)", *tokens, "(end)"]))
        yield from (f"name {self._cast.names[spot.entities[0]]}" for spot in lines[""].spots if spot.how == "name")
        yield from (f"type {name}" for own in types for name in own)
        yield f"{min(len(types), 3)} names"
        if types[1:]:
            yield "names of one type" if set(types[0]).intersection(types[-1]) else "names of two types"
        yield from (
            f"{side} verb {lines[side].verb}" if side in lines else f"no {side} line" for side in ("last", "next")
        )

    def _count_usage(self, names: tuple[tuple[int, ...], ...], named: frozenset[tuple[int, ...]]) -> Vector:
        """[actions + 1, _USAGE]: how the mentions could fill each action's slots, the narrowest slot first."""
        usage = np.zeros((self._repertoire.nothing + 1, len(_USAGE)), np.float32)
        usage[-1, 0] = min(len(names), 2)
        takers: dict[tuple[int, ...], set[int]] = {name: set() for name in names}
        for at, action in enumerate(self._repertoire.actions):
            # An action may have a place for a name outside its slots: one must stand at the `microwave` to heat.
            terms = {term for each in action.preconditions for atom, _ in literals(each) for term in atom.terms}
            left = [name for name in names if terms.isdisjoint(self._cast.names[entity] for entity in name)]
            slots = [slot for slot in action.slots if slot.type not in (NUMBER, TEXT)]
            for slot in sorted(slots, key=lambda slot: len(self._cast.fitting(slot.type).entities)):
                fitting = [
                    name for name in names if not self._cast.fitting(slot.type).positions.keys().isdisjoint(name)
                ]
                for name in fitting:
                    takers[name].add(at)
                taken = [name for name in left if name in fitting][:1]
                left = [name for name in left if name not in taken]
                usage[at, 1] += slot.required and not taken
                usage[at, 4] += (
                    slot.required and not taken and bool(fitting) and self._cast.type_natures[slot.type] == "being"
                )
            usage[at, 0] = min(len(left), 2)
            # A thing is often named only as a landmark, but a person seldom is.
            usage[at, 3] = any("being" in self._cast.natures[name[0]] for name in left)
        # A name that just one action takes all but names that action.
        only = [min(actions) for name, actions in takers.items() if len(actions) == 1 and name in named]
        usage[only, 2] = usage[only, 1] == 0
        return usage


def _placing(line: _Line, spot: Spot, rank: int, count: int, is_own: bool) -> Iterator[str]:
    """Where a mention stands, among those that fit the slot and among the words."""
    before = [token for token in line.tokens[: spot.start] if token not in ("", "the", "a", "an")]
    preposition = next((token for token in reversed(before[-4:]) if token in (*line.prepositions, _NAME)), "none")
    yield from (spot.how, f"rank {min(rank, 2)}", f"preposition {preposition}")
    if not is_own:
        yield from (f"verb {line.verb} rank {min(rank, 1)}", f"verb {line.verb} preposition {preposition}")
        return
    yield f"rank {min(rank, 2)} of {min(count, 3)}"
    yield f"after {' '.join(before[-1:])}"
    yield f"after the two words {' '.join(before[-2:])}"
    yield f"before {next(filter(None, line.tokens[spot.end :]), '(end)')}"
    yield from (f"soon after {token}" for token in before[-4:])
    if 0 < rank == count - 1:
        yield "last of several"
