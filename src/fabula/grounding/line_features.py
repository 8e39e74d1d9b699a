"""The features of a line that holds at most one event. They add to those of its most promising clause."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fabula.domain.logic import literals
from fabula.domain.model import NUMBER, TEXT, Slot
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame, Linked
from fabula.grounding.line_names import Spot, Spotter
from fabula.grounding.loglinear import Block, Borrowed, Grid, Identity, Names, Rows, Scores, Traits, flags
from fabula.grounding.repertoire import LIKENESS, Repertoire, lemma_of
from fabula.grounding.slot_features import SlotFeatures
from fabula.reading.phrases import FUNCTION_WORDS

_NAME = "(name)"
_MAX_WORDS = 80  # of a line that count, so that a paragraph on one line costs no more than a long sentence
_LIKENESSES = [f"{field} {relation}" for field in ("name", "description") for relation in ("same", "synonym", "parent")]
_LIKENESSES += ["meaning cosine"]
_COLUMNS = [LIKENESS.names.index(name) for name in _LIKENESSES]
_SAME = [_LIKENESSES.index("name same"), _LIKENESSES.index("description same")]
_WORDING = ["whole name", "share of the name", "example", "word of the description"]
_USAGE = ["names used", "names unused", "slots unnamed", "only taker"]
_FITS = Names([*_LIKENESSES, *_WORDING, *_USAGE, "nothing"])
_SURE = 0.5
_CLAUSE_SHARE = 0.5  # the weights of prose are too sure of themselves on terse lines


@dataclass(frozen=True, slots=True)
class Line:
    spots: list[Spot]
    tokens: list[str]  # a lemma for each word, with each word of a name replaced
    content: tuple[str, ...]  # the distinct lemmas that are not function words
    pairs: tuple[str, ...]  # of neighbouring tokens, where a name is one token
    verb: str


def spots_of(frame: Frame) -> list[Spot]:
    """What the features found in the line; none under a feature set that does not look."""
    line: Line | None = frame.linked.cache.get("line")
    return line.spots if line else []


def surroundings(frame: Frame, cast: Cast) -> dict[str, str]:
    """Contexts that bear on any slot, each with its word: what the text has mentioned, and what is said nearby."""
    lines = (each.cache["line"] for each in (frame.linked.before, frame.linked, frame.linked.after) if each)
    mentioned = {f"line after {cast.names[entity]}": cast.names[entity] for entity in frame.linked.in_mind}
    return mentioned | {f"line near {word}": word for line in lines for word in line.content}


def has_fits(frame: Frame) -> bool:
    return "line fits" in frame.cache


def fit_of(frame: Frame, trait: str) -> Scores:
    """One measure of how the line fits each action, once the features have taken it."""
    return np.array(frame.cache["line fits"][:, _FITS.positions[trait][0]], np.float64)


class LineFeatures:
    def __init__(self, cast: Cast, repertoire: Repertoire, slots: SlotFeatures) -> None:
        self._cast, self._repertoire, self._slots, self._spotter = cast, repertoire, slots, Spotter(cast)
        self._types = [
            [(slot.type, slot.required) for slot in action.slots if slot.type not in (NUMBER, TEXT)]
            for action in repertoire.actions
        ]
        # An action may have a place for a name outside its slots: one must stand at the `microwave` to heat.
        self._constants = [
            {
                cast.index[term]
                for each in action.preconditions
                for atom, _ in literals(each)
                for term in atom.terms
                if term in cast.index
            }
            for action in repertoire.actions
        ]
        self._contexts = cache(self._slot_contexts)
        self._usage = lru_cache(maxsize=2**12)(self._count_usage)

    def line(self, linked: Linked) -> Line:
        if "line" not in linked.cache:
            linked.cache["line"] = self._analyse(linked)
        line: Line = linked.cache["line"]
        return line

    def _neighbours(self, frame: Frame) -> dict[str, Line]:
        sides = {"last": frame.linked.before, "next": frame.linked.after}
        return {side: self.line(other) for side, other in sides.items() if other}

    def _analyse(self, linked: Linked) -> Line:
        words, spots = linked.sentence.words, self._spotter.spots(linked)
        lemmas = [lemma_of(word.lower) if word.lower not in FUNCTION_WORDS else word.lower for word in words]
        tokens = lemmas.copy()
        for spot in (spot for spot in spots if spot.how == "name"):
            tokens[spot.start : spot.end] = [_NAME] + [""] * (spot.end - spot.start - 1)
        kept = [token for token in tokens[:_MAX_WORDS] if token and token not in (".", "the", "a", "an")]
        content = (lemma for lemma in lemmas[:_MAX_WORDS] if lemma[:1].isalpha() and lemma not in FUNCTION_WORDS)
        pairs = (" ".join(pair) for pair in pairwise(["(start)", *kept, "(end)"]))
        verb = linked.sentence.clauses[0].lemma if linked.sentence.clauses else ""
        return Line(spots, tokens, tuple(dict.fromkeys(content)), tuple(dict.fromkeys(pairs)), verb)

    def action(self, frame: Frame, of_clause: list[Block]) -> list[Block]:
        line = self.line(frame.linked)
        neighbours = self._neighbours(frame)
        named = [spot for spot in line.spots if spot.how == "name"]
        cues = [
            *(f"word {token}" for token in dict.fromkeys(line.tokens[:_MAX_WORDS]) if token not in ("", ".", _NAME)),
            *(f"word {word}" for word in line.content if any(spot.broken_up for spot in named)),
            *(f"pair {pair}" for pair in line.pairs),
            *(f"type {name}" for spot in named for name in self._types_of(spot)),
            *(f"name {self._cast.names[next(iter(spot.entities))]}" for spot in named),
            *(f"{side} verb {other.verb}" for side, other in neighbours.items()),
            *(f"no {side} line" for side in ("last", "next") if side not in neighbours),
            f"{min(len(named), 3)} names",
        ]
        if named[1:]:
            shared = set(self._types_of(named[0])).intersection(self._types_of(named[-1]))
            cues.append("names of one type" if shared else "names of two types")
        frame.cache["line fits"] = fits = self._fits(frame, line)
        return [
            Borrowed(of_clause, _CLAUSE_SHARE),
            Grid(("line",), _FITS, fits),
            Identity(("line prior", *(f"line with {cue}" for cue in dict.fromkeys(cues))), self._repertoire.names),
        ]

    def _types_of(self, spot: Spot) -> tuple[str, ...]:
        return self._cast.entities[max(spot.entities, key=spot.entities.__getitem__)].types

    def _fits(self, frame: Frame, line: Line) -> NDArray[np.float32]:
        repertoire = self._repertoire
        matrix = np.zeros((repertoire.nothing + 1, len(_FITS.names)), np.float32)
        for clause in (clause for clause in frame.sentence.clauses if line.tokens[clause.trigger] not in ("", _NAME)):
            likeness = repertoire.likeness(clause.lemma)[:, _COLUMNS]
            if phrase := clause.phrasal_verb:
                whole = repertoire.likeness(phrase)[:, _COLUMNS]
                # "Turn on" is not "turn", once some action is known by it.
                likeness = np.maximum(whole, likeness * (0.5 if whole[:, _SAME].max() > _SURE else 1))
            np.maximum(matrix[:, : len(_COLUMNS)], likeness, out=matrix[:, : len(_COLUMNS)])
        for action, traits in self._wording(frame, line).items():
            matrix[action, len(_COLUMNS) : -len(_USAGE) - 1] = [traits.get(name, 0) for name in _WORDING]
        sure = (tuple(e for e, chance in spot.entities.items() if chance >= _SURE) for spot in line.spots)
        matrix[:, -len(_USAGE) - 1 : -1] = self._usage(tuple(dict.fromkeys(filter(None, sure))))
        matrix[-1, -1] = 1
        return matrix

    def _wording(self, frame: Frame, line: Line) -> dict[int, Traits]:
        """What the line shares with each action's name, examples and description."""
        repertoire, words = self._repertoire, [token for token in line.tokens[:_MAX_WORDS] if token[:1].isalpha()]
        # A name may run a verb and its particle together, as `turnover` does.
        joined = [word + later for at, word in enumerate(words) for later in words[at + 1 : at + 4]]
        present = dict.fromkeys([*words, *joined])
        rows: dict[int, Traits] = {}
        for action, is_example, phrase in repertoire.phrases_in(present):
            rows.setdefault(action, {})["example" if is_example else "whole name"] = min(len(phrase), 2) ** 0.5
        for word in present:
            having = list(repertoire.having_word(word))
            for action, field in having:
                traits, name = rows.setdefault(action, {}), repertoire.meanings[action].name_words
                if field == "name":
                    traits["share of the name"] = traits.get("share of the name", 0) + 1 / len(name)
                else:
                    rivals = len({other for other, _ in having})
                    traits["word of the description"] = max(1 / rivals, traits.get("word of the description", 0))
        for action, meaning in enumerate(repertoire.meanings):
            if meaning.name_words[1:] and "".join(meaning.name_words) in present:
                rows.setdefault(action, {}).update({"whole name": 2**0.5, "share of the name": 1})
        return rows

    def _count_usage(self, names: tuple[tuple[int, ...], ...]) -> NDArray[np.float32]:
        """How the names could fill each action's slots. A name that just one action takes all but names that action."""
        usage = np.zeros((self._repertoire.nothing + 1, len(_USAGE)), np.float32)
        takers: dict[tuple[int, ...], list[int]] = {name: [] for name in names}
        for action, slots in enumerate([*self._types, []]):
            constants = self._constants[action] if slots else set()
            left, unnamed = [name for name in names if constants.isdisjoint(name)], 0
            for kind in sorted(slots, key=lambda kind: len(self._slots.fitting(*kind).entities)):
                fitting = self._slots.fitting(*kind).positions
                taken = next((name for name in left if any(entity in fitting for entity in name)), None)
                if taken is None:
                    unnamed += kind[1]
                else:
                    left.remove(taken)
                    takers[taken].append(action)
            usage[action] = len(names) - len(left), min(len(left), 2), unnamed, 0
        for name, actions in takers.items():
            kinds = {kind for slots in self._types for kind in slots}
            suited = [kind for kind in kinds if name[0] in self._slots.fitting(*kind).positions]
            if len(actions) == 1 and sum(any(kind in suited for kind in slots) for slots in self._types) == 1:
                usage[actions[0], -1] = 1
        return usage

    def slot(self, frame: Frame, action: int, slot: Slot, of_clause: list[Block]) -> list[Block]:
        line, fitting = self.line(frame.linked), self._slots.fitting(slot.type, slot.required)
        general, name = self._contexts(action, slot)
        if (key := f"line rows {slot.type} {slot.required}") not in frame.cache:
            frame.cache[key] = self._rows(frame, line, slot)
        neighbours = self._neighbours(frame)
        words = [
            name,
            *(f"{name} with {word}" for word in line.content),
            *(f"{name} with {word} {side}" for side, other in neighbours.items() for word in other.content),
            *surroundings(frame, self._cast),
            *(f"line saying {word}" for word in line.content),
        ]
        return [
            Borrowed(of_clause, _CLAUSE_SHARE),
            Rows(general, frame.cache[key]),
            Rows((name,), frame.cache[key], named=True),
            Identity(tuple(words), fitting.names),
        ]

    def _slot_contexts(self, action: int, slot: Slot) -> tuple[tuple[str, ...], str]:
        roles, slots = self._slots.roles(action), self._repertoire.actions[action].slots
        alike = [other for other in slots if other.type == slot.type]
        role = roles[slot.name]
        place = "only" if len(alike) == 1 else "first" if slot == alike[0] else "later"
        general = ("line slot", f"line {role}", f"line slot, {place} of its type")
        return general, f"line {slot.name} of {self._repertoire.keys[action]}"

    def _rows(self, frame: Frame, line: Line, slot: Slot) -> dict[int, Traits]:
        fitting = self._slots.fitting(slot.type, slot.required)
        rows: dict[int, Traits] = {}

        def note(entity: int, traits: Iterator[str] | list[str], amount: float) -> None:
            if entity in fitting.positions:
                row = rows.setdefault(fitting.positions[entity], {})
                row |= {trait: max(amount, row.get(trait, 0)) for trait in traits}

        for side, other in (("", line), *self._neighbours(frame).items()):
            spots = [spot for spot in other.spots if not fitting.positions.keys().isdisjoint(spot.entities)]
            for rank, spot in enumerate(spots):
                traits = list(self._placing(other, spot, rank, len(spots), bool(side)))
                for entity, chance in spot.entities.items():
                    note(entity, [f"{side} line: {trait}" for trait in traits] if side else traits, chance)
        if "scattered" not in frame.cache:
            frame.cache["scattered"] = self._spotter.scattered(frame.sentence.words)
        for entity, share in frame.cache["scattered"].items():
            note(entity, ["all words of a name" if share == 1 else "some words of a name"], share)
        if not slot.required:
            rows[len(fitting.entities)] = flags("empty", not rows and "empty with no one named")
        return rows

    def _placing(self, line: Line, spot: Spot, rank: int, count: int, brief: bool) -> Iterator[str]:
        """Where a mention stands, among those that fit the slot and among the words."""
        before = [token for token in line.tokens[: spot.start] if token and token not in ("the", "a", "an")]
        after = next((token for token in line.tokens[spot.end :] if token), "(end)")
        preposition = next(
            (token for token in reversed(before[-4:]) if token in _PREPOSITIONS or token == _NAME), "none"
        )
        yield spot.how
        yield f"rank {min(rank, 2)}"
        yield f"preposition {preposition}"
        if brief:
            yield f"verb {line.verb} rank {min(rank, 1)}"
            yield f"verb {line.verb} preposition {preposition}"
            return
        yield f"rank {min(rank, 2)} of {min(count, 3)}"
        yield f"after {' '.join(before[-1:])}"
        yield f"after the two words {' '.join(before[-2:])}"
        yield f"before {after}"
        yield from (f"soon after {token}" for token in before[-4:])
        yield from flags(0 < rank == count - 1 and "last of several", len(spot.entities) > 1 and "shared name")
        yield from flags(spot.broken_up and "broken up")


_PREPOSITIONS = frozenset(
    "about above across against around at behind below beside between by for from in inside into near next of off on "
    "onto over past through to toward towards under underneath with".split()
)
