"""The default features for choosing a frame's action, or no event."""

import math
from collections.abc import Iterator
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from fabula.domain.model import NUMBER, TEXT
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Block, Grid, Identity, Names, Rows, Traits, flags
from fabula.grounding.matcher import MATCH, matcher_of
from fabula.grounding.natures import noun_nature
from fabula.grounding.repertoire import LIKENESS, Repertoire, lemma_of
from fabula.grounding.slot_features import SlotFeatures
from fabula.reading import lexicon
from fabula.reading.cues import Function
from fabula.reading.phrases import word_vector

MATCHER = "matcher"
_CLEAR = math.log(0.7)  # the share of the matcher's first action
_BEST_SAME = LIKENESS.names.index("best name same")
_WAYS_OF_SPEAKING = Names(["say", "ask", "shout"])
_SHORT = 12  # words and marks
_FUNCTIONS: tuple[Function, ...] = ("subject", "object", "indirect", "oblique")
_FITS = Names(
    [f"{function} {fit}" for function in _FUNCTIONS for fit in ("fits", "does not fit")]
    + ["no one to do it", "required slots unmentioned", "like the subject", "like the object", "like the rest"]
)
_DEEDS = ("act", "communication", "event")  # nouns that can carry the meaning of a light verb: "gave a shout"
_CATEGORIES = "body change cognition communication competition consumption contact creation emotion motion".split()
_CATEGORIES += ["perception", "possession", "social", "stative"]


def _expected(rows: NDArray[np.float32], chances: dict[int, float]) -> NDArray[np.float32]:
    return np.array([*chances.values()], np.float32) @ rows.take([*chances], 0)


class ActionFeatures:
    def __init__(self, cast: Cast, repertoire: Repertoire, slots: SlotFeatures) -> None:
        self._cast, self._repertoire, self._matcher = cast, repertoire, matcher_of(repertoire)
        types = list(cast.type_natures)
        self._has_type = np.array(
            [[name in cast.domain.types_of(entity) for name in types] for entity in cast.names], np.float32
        ).reshape(len(cast.names), len(types))
        shape = (repertoire.nothing + 1, len(types))
        self._agent, self._others, self._required = (np.zeros(shape, np.float32) for _ in range(3))
        shapes = []
        for row, action in enumerate(repertoire.actions):
            roles = slots.roles(row)
            for slot in (slot for slot in action.slots if slot.name in roles):
                is_agent, column = roles[slot.name] == "agent", types.index(slot.type)
                (self._agent if is_agent else self._others)[row, column] = 1
                self._required[row, column] += slot.required and not is_agent
            natures = [cast.type_natures[s.type] for s in action.slots if roles.get(s.name, "agent") != "agent"]
            verbs = repertoire.meanings[row].description_verbs | repertoire.meanings[row].name_verbs
            shares = [
                sum(weight * lexicon.categories(verb, "verb").get(category, 0) for verb, weight in verbs.items())
                for category in _CATEGORIES
            ]
            takes = [nature in natures for nature in ("being", "thing", "place")]
            takes += [any(slot.type == kind for slot in action.slots) for kind in (NUMBER, TEXT)]
            shapes.append([share / max(sum(shares), 1) for share in shares] + takes + [not natures])
        self._shape_names = Names(
            _CATEGORIES + [f"takes {x}" for x in ("being", "thing", "place", NUMBER, TEXT, "none")]
        )
        self._shapes = np.array([*shapes, [0] * len(self._shape_names.names)], np.float32)
        vectors = np.vstack([repertoire.name_vectors + repertoire.description_vectors, word_vector("")])
        self._like = lru_cache(maxsize=2**11)(lambda word: vectors @ word_vector(word))
        # For each entity, the actions that it could do, and those that it could take another part in.
        self._could_do, self._could_join = (
            np.minimum(self._has_type @ own.T, 1) for own in (self._agent, self._others)
        )
        self._needs_agent, self._can_act = self._agent.any(1), self._could_do.any(1).tolist()
        # The reader never sees the speech, so it cannot tell a question from an order.
        closest = LIKENESS.names.index("meaning closest")
        self._ways_of_speaking = np.array([repertoire.likeness(verb)[:, closest] for verb in _WAYS_OF_SPEAKING.names]).T
        self._requires_others = bool(self._required.any())

    def promise(self, frame: Frame) -> float:
        """A rough rank for the clauses of one line, which needs no weights."""
        clause = frame.clause
        verbs = filter(None, (clause.lemma, clause.phrasal_verb))
        best = max(self._repertoire.likeness(verb)[-1].sum() for verb in verbs)
        linked = sum(
            frame.chances(argument.mention for argument in clause.arguments if not argument.inherited).values()
        )
        return float(0.1 * best + min(linked, 2) - bool(clause.unreal) + clause.verb_chance)

    def blocks(self, frame: Frame) -> list[Block]:
        repertoire, clause = self._repertoire, frame.clause
        phrase, deed = clause.phrasal_verb, frame.deed.lemma if frame.deed else None
        company = list(self._company(frame))
        verb = f"verb={clause.lemma}"
        lexical = (verb, *(f"{verb} {cue}" for cue in company))
        category = f"verb of {lexicon.category(phrase or clause.lemma, 'verb')}"
        general = tuple(cue for cue in company if not cue.startswith("object="))
        spoken = tuple(cue for cue in general if cue.startswith("speech"))
        matches = self._matcher.scores(clause)
        return [
            *self._likenesses(frame, deed, is_clear=matches[:-1, 0].max(initial=-np.inf) > _CLEAR),
            Grid((MATCHER,), MATCH, matches),
            Grid(("fit",), _FITS, self._fits(frame)),
            Grid(("shape", category, *spoken), self._shape_names, self._shapes),
            *([Grid(spoken, _WAYS_OF_SPEAKING, self._ways_of_speaking)] if spoken else []),
            Rows(("words",), self._shared_words(frame)),
            Rows(
                ("happens",),
                {
                    repertoire.nothing: self._eventless(
                        frame, (category, *lexical, *general, *["light verb"] * bool(deed))
                    )
                },
            ),
            Identity(("prior", category, *lexical, *company), repertoire.names),
        ]

    def _likenesses(self, frame: Frame, light_deed: str | None, is_clear: bool) -> Iterator[Grid]:
        clause, phrase, likeness = frame.clause, frame.clause.phrasal_verb, self._repertoire.likeness
        common = "common verb" if lexicon.frequency(clause.lemma, "verb") > 150 else "rarer verb"
        doubt = () if is_clear else ("verb that the matcher doubts",)
        yield Grid(("verb", "start of a phrasal verb" if phrase else common, *doubt), LIKENESS, likeness(clause.lemma))
        if phrase:
            yield Grid(("phrasal verb",), LIKENESS, likeness(phrase))
        nouns = [frame.sentence.mentions[argument.mention].lemma for argument in clause.arguments]
        deeds = [noun for noun in nouns if lexicon.category(noun, "noun") in _DEEDS and lexicon.senses(noun, "verb")]
        if deeds:
            yield Grid(("deed",), LIKENESS, likeness(deeds[-1]))
        if light_deed:
            yield Grid(("deed of a light verb",), LIKENESS, likeness(light_deed))
        if clause.complement:
            yield Grid(("complement",), LIKENESS, likeness(clause.complement))

    def _company(self, frame: Frame) -> Iterator[str]:
        """What comes with the verb."""
        clause, sentence = frame.clause, frame.sentence
        yield from (f"particle={particle}" for particle in clause.particles)
        yield from [f"complement={clause.complement}"] * bool(clause.complement)
        if frame.speech is not None:
            marks = [word.text for word in sentence.quotations[clause.quotation or 0].words if word.text in "?!."]
            yield from ("speech", f"speech with {'?' if '?' in marks else marks[0] if marks else '.'}")
        if not clause.having("object"):
            yield "no object"
        for argument in clause.arguments:
            mention, linked = sentence.mentions[argument.mention], frame.linked.links[argument.mention].best
            nature = self._cast.nature_names[linked[0]] if linked else f"unknown {noun_nature(mention.lemma)}"
            if argument.function == "oblique":
                yield from (f"with {mention.preposition}", f"with {mention.preposition} {nature}")
            elif argument.function != "subject":
                yield from (f"{argument.function} is {nature}", f"object={mention.lemma}")
            elif linked and any(trait.endswith("animal") for trait in self._cast.profiles[linked[0]]):
                yield "done by an animal"

    def _fits(self, frame: Frame) -> NDArray[np.float32]:
        """Whether the entities in the clause could fill each action's slots."""
        clause, columns = frame.clause, np.zeros((len(_FITS.names), self._repertoire.nothing + 1), np.float32)
        for at, function in enumerate(_FUNCTIONS):
            if chances := frame.chances(frame.subjects if function == "subject" else clause.having(function)):
                could = self._could_do if function == "subject" else self._could_join
                columns[2 * at] = fitting = np.minimum(_expected(could, chances), 1)
                columns[2 * at + 1] = min(sum(chances.values()), 1) - fitting
        columns[8] = self._needs_agent * (1 - columns[0])
        if self._requires_others:
            mentioned = _expected(self._has_type, frame.chances(frame.linked.links))
            columns[9] = np.maximum(self._required - mentioned, 0).sum(1)
        for at, functions in enumerate((("subject",), ("object",), ("indirect", "oblique")), 10):
            if words := [frame.sentence.mentions[a.mention].lemma for a in clause.arguments if a.function in functions]:
                columns[at] = reduce(np.maximum, map(self._like, words))
        columns[:, -1] = 0
        return columns.T

    def _shared_words(self, frame: Frame) -> dict[int, Traits]:
        clause, mentions = frame.clause, frame.sentence.mentions
        around = [*clause.particles, clause.complement]
        for argument in clause.arguments:
            around += [*mentions[argument.mention].words, *mentions[argument.mention].preposition.split()]
        lemmas = [lemma_of(word) for word in around if word]
        rows: dict[int, Traits] = {}
        for lemma in lemmas:
            for action, field in self._repertoire.having_word(lemma):
                rows.setdefault(action, {})[f"another word in the {field}"] = 1
        for action, is_example, phrase in self._repertoire.phrases_in([clause.lemma, *lemmas]):
            if clause.lemma in phrase:
                rows.setdefault(action, {})["example" if is_example else f"whole name of {min(len(phrase), 2)}"] = 1
        return rows

    def _eventless(self, frame: Frame, cues: tuple[str, ...]) -> Traits:
        """The traits of no event."""
        clause, sentence = frame.clause, frame.sentence
        subjects = [sentence.mentions[head] for head in clause.having("subject")]
        kinds = [
            s.lemma if s.pronoun else "name" if s.proper else lexicon.category(s.lemma, "noun") for s in subjects
        ] or ["missing"]
        chances = frame.chances(frame.subjects)
        actor = min(sum(chance for entity, chance in chances.items() if self._can_act[entity]), 1)
        named = float(self._repertoire.likeness(clause.lemma)[-1, _BEST_SAME]) * (not clause.unreal)
        real = min(max(clause.real_chance, 0.01), 0.99)
        return flags(
            "bias",
            *cues,
            *clause.form,
            *(f"subject {kind}" for kind in kinds),
            f"{clause.form[0]} in {frame.linked.tense} narration",
            f"{clause.lemma} {clause.form[0]}",
            bool(clause.unreal) and "unreal",
            bool(clause.unreal) and f"unreal: {clause.unreal}",
            bool(clause.complement) and f"{clause.lemma} with a complement",
            sentence.kind == "script" and "script",
            len(sentence.words) <= _SHORT and "short sentence",
            len(sentence.clauses) == 1 and "only clause",
            any(other.governor == clause.trigger for other in sentence.clauses) and "governs a clause",
        ) | {
            f"real in {frame.linked.tense} narration": real,
            f"odds of real in {frame.linked.tense} narration": math.log(real / (1 - real)) / 3,
            "not a verb": 1 - clause.verb_chance,
            f"plainly named as {'entailed' if 'entailed' in clause.form else clause.form[0]}": named * actor,
            "plainly named": named * actor,
            f"doubt of the actor as {'pronoun' if any(s.pronoun for s in subjects) else 'noun'}": 1 - actor,
            "size of the list": math.log(self._repertoire.nothing + 1) - 3.5,
        }
