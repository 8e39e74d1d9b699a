"""The default features for choosing a frame's action, or no event."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fabula.domain.model import NUMBER, TEXT
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Block, Grid, Identity, Names, Rows, Traits, flags
from fabula.grounding.matcher import phrasal_verb, shipped_matcher
from fabula.grounding.natures import noun_nature, slot_roles
from fabula.grounding.repertoire import LIKENESS, Repertoire, lemma_of
from fabula.reading import lexicon
from fabula.reading.cues import Function
from fabula.reading.phrases import word_vector

MATCHER = "matcher"
_MATCH = Names(["score"])
_FUNCTIONS: tuple[Function, ...] = ("subject", "object", "indirect", "oblique")
_FITS = Names(
    [f"{function} {fit}" for function in _FUNCTIONS for fit in ("fits", "does not fit")]
    + ["no one to do it", "required slots unmentioned", "like the subject", "like the object", "like the rest"]
)
_DEEDS = ("act", "communication", "event")  # nouns that can carry the meaning of a light verb: "gave a shout"
_LIGHT_VERBS = ("give", "take", "make", "have", "let", "utter", "heave", "deal", "do", "get")
_CATEGORIES = "body change cognition communication competition consumption contact creation emotion motion".split()
_CATEGORIES += ["perception", "possession", "social", "stative"]


def _light_deed(frame: Frame) -> str | None:
    """The real verb of "gave a laugh" or "took a sip"."""
    clause, mentions = frame.clause, frame.sentence.mentions
    objects = [mentions[head] for head in clause.having("object") if not frame.linked.links[head].best]
    nouns = [each.lemma for each in objects if each.determiner in ("a", "an", "another") or each.number]
    deeds = [noun for noun in nouns if lexicon.senses(noun, "verb") and noun_nature(noun) is None]
    return deeds[0] if deeds and clause.lemma in _LIGHT_VERBS else None


class ActionFeatures:
    def __init__(self, cast: Cast, repertoire: Repertoire) -> None:
        self._cast, self._repertoire = cast, repertoire
        types = list(cast.type_natures)
        self._has_type = np.array(
            [[name in cast.domain.types_of(entity) for name in types] for entity in cast.names], np.float32
        ).reshape(len(cast.names), len(types))
        shape = (repertoire.nothing + 1, len(types))
        self._agent, self._others, self._required = (np.zeros(shape, np.float32) for _ in range(3))
        shapes = []
        for row, action in enumerate(repertoire.actions):
            roles = slot_roles(action, cast.type_natures)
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
        self._vectors = np.vstack([repertoire.name_vectors + repertoire.description_vectors, word_vector("")])

    def promise(self, frame: Frame) -> float:
        """A rough rank for the clauses of one line, which needs no weights."""
        clause = frame.clause
        verbs = filter(None, (clause.lemma, phrasal_verb(frame.sentence, clause)))
        best = max(self._repertoire.likeness(verb)[-1].sum() for verb in verbs)
        linked = sum(
            frame.chances(argument.mention for argument in clause.arguments if not argument.inherited).values()
        )
        return float(0.1 * best + min(linked, 2) - bool(clause.unreal) + clause.verb_chance)

    def blocks(self, frame: Frame) -> list[Block]:
        repertoire, clause = self._repertoire, frame.clause
        phrase = phrasal_verb(frame.sentence, clause)
        company = list(self._company(frame))
        verb = f"verb={clause.lemma}"
        lexical = (verb, *(f"{verb} {cue}" for cue in company))
        category = f"verb of {lexicon.category(phrase or clause.lemma, 'verb')}"
        general = tuple(cue for cue in company if not cue.startswith("object="))
        return [
            *self._likenesses(frame, phrase),
            Grid((MATCHER,), _MATCH, shipped_matcher().scores(frame.sentence, clause, repertoire)[:, None]),
            Grid(("fit",), _FITS, self._fits(frame)),
            Grid(
                ("shape", category, *(cue for cue in general if cue.startswith("speech"))),
                self._shape_names,
                self._shapes,
            ),
            Rows(("words",), self._shared_words(frame)),
            Rows(("happens",), {repertoire.nothing: self._eventless(frame, lexical, category, general)}),
            Identity(("prior", category, *lexical, *company), repertoire.names),
        ]

    def _likenesses(self, frame: Frame, phrase: str | None) -> Iterator[Grid]:
        clause, likeness = frame.clause, self._repertoire.likeness
        common = "common verb" if lexicon.frequency(clause.lemma, "verb") > 150 else "rarer verb"
        yield Grid(("verb", "start of a phrasal verb" if phrase else common), LIKENESS, likeness(clause.lemma))
        if phrase:
            yield Grid(("phrasal verb",), LIKENESS, likeness(phrase))
        nouns = [frame.sentence.mentions[argument.mention].lemma for argument in clause.arguments]
        deeds = [noun for noun in nouns if lexicon.category(noun, "noun") in _DEEDS and lexicon.senses(noun, "verb")]
        if deeds:
            yield Grid(("deed",), LIKENESS, likeness(deeds[-1]))
        if deed := _light_deed(frame):
            yield Grid(("deed of a light verb",), LIKENESS, likeness(deed))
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
            nature = (
                "+".join(sorted(self._cast.natures[linked[0]])) if linked else f"unknown {noun_nature(mention.lemma)}"
            )
            if argument.function == "oblique":
                yield from (f"with {mention.preposition}", f"with {mention.preposition} {nature}")
            elif argument.function != "subject":
                yield from (f"{argument.function} is {nature}", f"object={mention.lemma}")
            elif linked and any(trait.endswith("animal") for trait in self._cast.profiles[linked[0]]):
                yield "done by an animal"

    def _fits(self, frame: Frame) -> NDArray[np.float32]:
        """Whether the entities in the clause could fill each action's slots."""
        clause, columns = frame.clause, []
        for function in _FUNCTIONS:
            chances = frame.chances(frame.subjects if function == "subject" else clause.having(function))
            slots = self._agent if function == "subject" else self._others
            fitting = np.minimum(slots @ self._has_type[list(chances)].T, 1) @ np.array([*chances.values()], np.float32)
            fitting = np.minimum(fitting, 1)
            columns += [fitting, min(sum(chances.values()), 1) - fitting]
        chances = frame.chances(frame.linked.links)
        mentioned = np.array([*chances.values()], np.float32) @ self._has_type[list(chances)]
        columns += [self._agent.any(1) * (1 - columns[0]), np.maximum(self._required - mentioned, 0).sum(1)]
        for functions in (("subject",), ("object",), ("indirect", "oblique")):
            words = [frame.sentence.mentions[a.mention].lemma for a in clause.arguments if a.function in functions]
            columns.append((self._vectors @ np.array([word_vector(word) for word in words or [""]]).T).max(1))
        matrix = np.array(columns, np.float32).T
        matrix[-1] = 0
        return matrix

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

    def _eventless(self, frame: Frame, lexical: tuple[str, ...], category: str, company: tuple[str, ...]) -> Traits:
        """The traits of no event."""
        clause, sentence = frame.clause, frame.sentence
        subjects = [sentence.mentions[head] for head in clause.having("subject")]
        kinds = [
            s.lemma if s.pronoun else "name" if s.proper else lexicon.category(s.lemma, "noun") for s in subjects
        ] or ["missing"]
        agents = self._agent.any(0)
        chances = frame.chances(frame.subjects)
        actor = min(sum(chance for entity, chance in chances.items() if self._has_type[entity] @ agents), 1)
        named = float(self._repertoire.likeness(clause.lemma)[:, 0].max()) * (not clause.unreal)
        real = min(max(clause.real_chance, 0.01), 0.99)
        return flags(
            "bias",
            category,
            *lexical,
            *clause.form,
            *company,
            *(f"subject {kind}" for kind in kinds),
            f"{clause.form[0]} in {frame.linked.tense} narration",
            f"{clause.lemma} {clause.form[0]}",
            bool(clause.unreal) and "unreal",
            bool(clause.unreal) and f"unreal: {clause.unreal}",
            bool(clause.complement) and f"{clause.lemma} with a complement",
            sentence.kind == "script" and "script",
            bool(_light_deed(frame)) and "light verb",
            any(other.governor == clause.trigger for other in sentence.clauses) and "governs a clause",
        ) | {
            f"real in {frame.linked.tense} narration": real,
            f"odds of real in {frame.linked.tense} narration": float(np.log(real / (1 - real))) / 3,
            "not a verb": 1 - clause.verb_chance,
            f"plainly named as {'entailed' if 'entailed' in clause.form else clause.form[0]}": named * actor,
            "plainly named": named * actor,
            f"doubt of the actor as {'pronoun' if any(s.pronoun for s in subjects) else 'noun'}": 1 - actor,
            "size of the list": float(np.log(self._repertoire.nothing + 1)) - 3.5,
        }
