"""What the reader gets wrong on one text, as a sum of negative log-likelihoods for each thing that it learns."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from fabula.domain.model import Action, Slot
from fabula.grounding import inputs
from fabula.grounding.cast import Cast
from fabula.grounding.names import WHOLE_NAME, NameMatcher
from fabula.grounding.phrases import action_phrases, entity_phrase, slot_phrase, value_phrase
from fabula.grounding.pointers import MISFIT
from fabula.grounding.referents import DAMPING
from fabula.grounding.repertoire import Repertoire
from fabula.reading.outputs import COLUMNS, mention_rows, trigger_rows
from training.reader.lessons import UNKNOWN, Lesson, is_literal, without_genders, without_types
from training.reader.network import Reader
from training.reader.public import Parsed
from training.reader.stories import Row, View

Losses = dict[str, Tensor]

_WEIGHTS = {"trigger": 0.3, "real": 0.3, "status": 0.7, "mention": 0.2, "kind": 0.2, "gender": 0.15, "several": 0.3}
_VIEWS = 3  # of one text in one step
# The chance of each change to a text's domain.
_STRANGER, _NO_DESCRIPTIONS, _FEWER_GENDERS, _NO_TYPES = 0.25, 0.15, 0.3, 0.06
_IMPOSSIBLE, _TINY = -1e4, 1e-8


def grammar_losses(reader: Reader, parsed: Parsed, first: Tensor, last: Tensor) -> Losses:
    window, labels = parsed.window, reader.labels
    _, grammar, tags, _, _ = reader.words(first, last, torch.zeros(len(first)))

    def loss(scores: Tensor, kind: str, right: list[str]) -> Tensor:
        numbers = {label: number for number, label in enumerate(labels[kind])}
        return functional.cross_entropy(scores, torch.tensor([numbers.get(x, UNKNOWN) for x in right]), reduction="sum")

    heads = torch.tensor(
        [rows[word.head] for s, rows in zip(window.sentences, window.rows, strict=True) for word in s.words]
    )
    sentence = torch.from_numpy(window.sentence_of)
    arcs = reader.trees.arcs(grammar, torch.arange(len(heads))).masked_fill(sentence[:, None] != sentence, _IMPOSSIBLE)
    found = {
        "tags": 0.4 * loss(tags, "tags", [f"{word.word_class}|{word.tag}" for word in window.words]),
        "arcs": 0.4 * functional.cross_entropy(arcs, heads, reduction="sum"),
        "relations": 0.4
        * loss(reader.trees.relations(grammar, heads), "relations", [w.relation for w in window.words]),
    }
    pairs = [
        (rows[predicate], row, roles.get(at, ""))
        for rows, frames in zip(window.rows, parsed.roles, strict=True)
        for predicate, roles in frames.items()
        for at, row in enumerate(rows)
    ]
    if pairs:
        predicates, arguments, right = zip(*pairs, strict=True)
        scores = reader.roles(grammar, heads, torch.tensor(predicates), torch.tensor(arguments))
        found["roles"] = 0.4 * loss(scores, "roles", list(right))
    return found


@lru_cache(maxsize=400)
def _indexed(actions: tuple[Action, ...]) -> tuple[Repertoire, inputs.ActionMeasures]:
    repertoire = Repertoire(actions)
    repertoire.likeness = repertoire.likeness.__wrapped__  # hundreds of lists would fill the memory
    return repertoire, inputs.ActionMeasures(repertoire)


class Examination:
    """One pass over one lesson."""

    def __init__(self, reader: Reader, lesson: Lesson, first: Tensor, last: Tensor) -> None:
        self.reader, self.lesson, self.losses = reader, lesson, defaultdict(lambda: torch.zeros(()))
        self.vectors, _, tags, self.classes, reports = reader.words(
            first, last, torch.from_numpy(~lesson.narrated).float()
        )
        self.tags = tags.detach().softmax(-1)
        for name, right in lesson.classes().items():
            loss = functional.cross_entropy(self.classes[:, COLUMNS[name]], torch.from_numpy(right), reduction="sum")
            self.losses[name] = _WEIGHTS.get(name, 0.15) * loss
        for row, reporter in lesson.reporters().items():
            rows = lesson.sentences[lesson.places.sentence[row]][1]
            self.losses["reporters"] = (
                self.losses["reporters"] - 0.3 * reports[row, rows].log_softmax(0)[rows.index(reporter)]
            )
        self.triggers = trigger_rows(lesson, (self.tags @ reader.is_verb).numpy(), self._chance("trigger"))
        self.triggers[[row for events in lesson.events for row in events]] = True
        with_cast = [view for view in lesson.story.views if view.has_slots]
        self._link(random.choice(with_cast) if with_cast else lesson.story.views[0])
        views = [pair for pair in zip(lesson.story.views, lesson.events, strict=True) if pair[0].domain.actions]
        views = views[:1] + random.sample(views[1:], min(len(views[1:]), _VIEWS - 1))
        for view, events in views:
            untyped = reader.training and view.has_slots and random.random() < _NO_TYPES
            self._act(without_types(view) if untyped else view, events, len(views) ** -0.5)

    def _chance(self, name: str) -> np.ndarray:
        return self.classes[:, COLUMNS[name]].detach().softmax(-1)[:, 1].numpy()

    def _link(self, view: View) -> None:
        reader, lesson = self.reader, self.lesson
        if reader.training and random.random() < _FEWER_GENDERS:
            view = without_genders(view, 0.6)
        self.cast = cast = Cast(view.domain)
        matcher = NameMatcher(cast)
        named = matcher.by_name(lesson.words)
        chosen = mention_rows(lesson, (self.tags @ reader.is_nominal).numpy(), self._chance("mention"))
        chosen[
            [
                0,
                *named,
                *lesson.numerals,
                *(row for row in lesson.referents if lesson.narrated[row] and reader.training),
            ]
        ] = True
        self.mentions = rows = np.flatnonzero(chosen)
        self.stranger = None
        if not cast.names:
            return
        beings = [
            e for e, entity in enumerate(cast.entities) if not entity.members and entity.name != view.domain.narrator
        ]
        if reader.training and beings and random.random() < _STRANGER:
            self.stranger = random.choice(beings[:6])
        matches = torch.from_numpy(matcher.matches(lesson.words, named, rows.tolist()))
        self.entities = reader.encode([entity_phrase(entity, view.domain) for entity in cast.entities])
        own, places = self.vectors[rows], lesson.places.of(rows)
        antecedents, first = reader.antecedents(own, own, torch.from_numpy(inputs.pair_codes(places, places)))
        direct, agreement = reader.links(own, self.entities, matches)
        if self.stranger is not None:
            direct = direct.index_fill(1, torch.tensor(self.stranger), _IMPOSSIBLE)
        same = torch.eye(len(rows))
        chances = torch.cat([antecedents + _IMPOSSIBLE * same, direct], -1).softmax(-1)
        links = torch.linalg.solve(same - DAMPING * chances[:, : len(rows)], chances[:, len(rows) :])
        links = links.clamp(min=_TINY) * agreement.exp()
        self.links = links / links.sum(-1, keepdim=True)
        self._judge_links(matches[..., WHOLE_NAME] > 0, matches[..., 0].sum(1) > 0)
        self._judge_chains(antecedents, first, matches[..., WHOLE_NAME] > 0)

    def _members(self, names: list[str]) -> list[int]:
        """A declared group stands for its members, and a stranger is nobody."""
        cast = self.cast
        members = {member for name in names for member in cast.referent(cast.index[name])}
        return sorted({len(cast.names) if each == self.stranger else each for each in members}) or [len(cast.names)]

    def _spread(self) -> Tensor:
        """The links, with each group's chance shared among its members."""
        sharing = torch.zeros(self.links.shape[1], self.links.shape[1])
        for entity, name in enumerate(self.cast.names):
            members = self._members([name])
            sharing[entity, members] = 1 / len(members)
        sharing[-1, -1] = 1
        return self.links @ sharing

    def _judge_links(self, whole_names: Tensor, in_a_name: Tensor) -> None:
        lesson, self.links = self.lesson, self._spread()
        wanted = torch.zeros_like(self.links)
        for at, row in enumerate(self.mentions.tolist()):
            if row in lesson.referents:
                members = self._members(lesson.referents[row])
                wanted[at, members] = 1 / len(members)
            elif lesson.story.all_mentions and not in_a_name[at] and not lesson.stand_ins[row]:
                wanted[at, -1] = 0.25
            elif whole_names[at].sum() == 1:
                members = self._members([self.cast.names[int(whole_names[at].float().argmax())]])
                wanted[at, members] = 0.1 / len(members)
        self.losses["links"] = -0.7 * (wanted * self.links.clamp(min=_TINY).log()).sum()

    def _judge_chains(self, antecedents: Tensor, first: Tensor, whole_names: Tensor) -> None:
        lesson, chains = self.lesson, np.full(len(self.mentions), -1)
        if not lesson.story.mentions:
            return
        for at, row in enumerate(self.mentions.tolist()):
            if len(names := lesson.referents.get(row, ())) == 1:
                chains[at] = self.cast.index[names[0]]
            elif row not in lesson.referents and whole_names[at].sum() == 1:
                chains[at] = int(whole_names[at].float().argmax())
        earlier = np.tri(len(chains), k=-1, dtype=bool)
        right = earlier & (chains[:, None] == chains)
        right = torch.from_numpy(np.hstack([right, ~right.any(1, keepdims=True)]))
        logs = torch.cat(
            [antecedents.masked_fill(torch.from_numpy(~earlier), _IMPOSSIBLE), first[:, None]], -1
        ).log_softmax(-1)
        known = torch.from_numpy((chains >= 0) & ~(lesson.stand_ins[self.mentions] & right[:, -1].numpy()))
        self.losses["chains"] = -0.25 * logs.masked_fill(~right, _IMPOSSIBLE).logsumexp(-1)[known].sum()

    def _act(self, view: View, events: dict[int, list[Row]], weight: float) -> None:
        reader, lesson = self.reader, self.lesson
        rows = np.flatnonzero(self.triggers) if view.complete else np.array(sorted(events), np.int64)
        if not len(rows):
            return
        actions = tuple(view.domain.actions.values())
        if reader.training and view.has_slots and random.random() < _NO_DESCRIPTIONS and "op" not in actions[0].name:
            actions = tuple(replace(action, description="") for action in actions)
        repertoire, measures = _indexed(actions)
        encoded = reader.encode([action_phrases(*pair)[0] for pair in zip(actions, repertoire.meanings, strict=True)])
        static = torch.from_numpy(np.hstack([repertoire.name_vectors, repertoire.description_vectors]))
        codes = torch.from_numpy(inputs.pair_codes(lesson.places.of(rows), lesson.places.of(self.mentions)))
        reach = torch.from_numpy(inputs.within_reach(rows, self.mentions))
        cast = Cast(view.domain) if view.has_slots else None
        if cast:
            links, fits = self.links, torch.from_numpy(inputs.slot_fits(cast, repertoire))
        else:  # someone who fits everything
            links, fits = (
                torch.tensor([[1.0, 0]]).expand(len(self.mentions), 2),
                torch.tensor([0.9, 0.6, 0.1]).expand(2, len(actions), 3),
            )
        verbs, measured = (
            torch.from_numpy(make(lesson.words, rows.tolist())) for make in (inputs.trigger_vectors, measures)
        )
        triggers, mentions = self.vectors[rows], self.vectors[self.mentions]
        keys = reader.actions.keys(encoded, static)[:, None]
        scores, actors = reader.actions(triggers, verbs, mentions, codes, reach, links, fits, keys, static, measured)
        own = [[event for event in events.get(row, ()) if event["action"] in repertoire.index] for row in rows.tolist()]
        self._add("actions", weight * self._action_loss(view, repertoire, rows, own, scores.softmax(-1)))
        asked = [
            (at, repertoire.index[name], slot, [event for event in listed if event["action"] == name])
            for at, listed in enumerate(own if cast else ())
            for name in dict.fromkeys(event["action"] for event in listed)
            for slot in view.domain.actions[name].slots
            if not slot.required or any(slot.name in event["args"] for event in listed)
        ]
        if asked and cast:
            prepared = reader.slots.prepare(triggers, mentions, codes)
            self._fill(cast, asked, rows, (*prepared, reach, encoded, actors), weight)

    def _add(self, name: str, loss: Tensor) -> None:
        self.losses[name] = self.losses[name] + loss

    def _action_loss(
        self, view: View, repertoire: Repertoire, rows: np.ndarray, events: list[list[Row]], chances: Tensor
    ) -> Tensor:
        """A word without a label fits no action, or else does not happen now."""
        right, unlabelled = torch.zeros_like(chances), torch.zeros(len(rows))
        absent = None if self.stranger is None else self.cast.names[self.stranger]
        for at, listed in enumerate(events):
            for event in listed:
                required = [slot.name for slot in view.domain.actions[event["action"]].slots if slot.required]
                if absent is None or absent not in map(event["args"].get, required):
                    names = [name for name in (event["action"], *event.get("also", ())) if name in repertoire.index]
                    right[at, [repertoire.index[name] for name in names]] = 1
                    right[at, -1] = 0.5 * ("optional" in event or "status" in event)
            unlabelled[at] = not right[at].any()
        now = self.classes[rows][:, COLUMNS["status"]].softmax(-1)[:, 0]
        excused = 0.3 if view.has_status else 1.0
        nothing = chances[:, -1] + excused * (1 - chances[:, -1]) * (1 - now)
        return -((right * chances).sum(-1) + unlabelled * nothing).clamp(min=_TINY).log().sum()

    def _fill(
        self,
        cast: Cast,
        asked: list[tuple[int, int, Slot, list[Row]]],
        rows: np.ndarray,
        given: tuple[Tensor, ...],
        weight: float,
    ) -> None:
        reader, domain = self.reader, cast.domain
        triggers, mentions, known, nearness, reach, encoded, actors = given
        at, action = (torch.tensor([each[column] for each in asked]) for column in (0, 1))
        slots = reader.encode(
            [slot_phrase(domain.actions[events[0]["action"]], slot, domain) for *_, slot, events in asked]
        )
        allowed = torch.zeros(len(asked), len(cast.names))
        for number, (*_, slot, _) in enumerate(asked):
            allowed[number, cast.fitting(slot.type).entities] = 1
        if self.stranger is not None:
            allowed[:, self.stranger] = 0
        fitting = allowed @ self.links[:, :-1].T
        fits = torch.stack([fitting, self.links[:, -1].expand_as(fitting)], -1).detach()
        keys = reader.slots.slot(torch.cat([slots, encoded[action]], -1))
        pointer, others, query = reader.slots(triggers[at], mentions, known[at], nearness[at], keys, fits)
        required = torch.tensor([slot.required for *_, slot, _ in asked])
        empty = others[:, :1] + _IMPOSSIBLE * required[:, None]
        shares = torch.cat([pointer.masked_fill(~reach[at], _IMPOSSIBLE), empty, others[:, 1:2]], -1).softmax(-1)
        through = shares[:, :-2] / (fitting + MISFIT * (1 - fitting))
        guessed = (query @ self.entities.T).masked_fill(allowed == 0, _IMPOSSIBLE).softmax(-1)
        chances = (through @ self.links[:, :-1] + shares[:, -1:] * guessed) * allowed
        chances = torch.cat([chances, (1 - chances.sum(-1, keepdim=True)).clamp(min=1e-6)], -1)
        wanted, implied = torch.zeros_like(chances), torch.zeros(len(asked), 1)
        for number, (trigger, _, slot, events) in enumerate(asked):
            values = [event["args"][slot.name] for event in events if slot.name in event["args"]]
            if is_literal(slot.type):
                self._add(
                    "literals",
                    weight
                    * self._literal_loss(slot, values, rows[trigger], shares[number], query[number], others[number]),
                )
            else:
                members = self._members(values)
                wanted[number, members] = (0.5 if "status" in events[0] else 1) / len(members)
                implied[number] = all(slot.name in event.get("implied", ()) for event in events) and not slot.required
        wanted[:, :-1] *= allowed
        self._add("slots", -weight * (wanted * (chances + 0.4 * implied * chances[:, -1:] + _TINY).log()).sum())
        several = functional.binary_cross_entropy_with_logits(
            others[:, 2], ((wanted > 0).sum(1) > 1).float(), reduction="sum"
        )
        self._add("several in a slot", 0.7 * weight * several)
        firsts = [
            domain.actions[events[0]["action"]].slots[0] is slot or domain.actions[events[0]["action"]].slots[0] == slot
            for *_, slot, events in asked
        ]
        doing = ((actors[at] @ self.links) * (wanted > 0)).sum(-1)[
            torch.tensor(firsts) & required & (wanted.sum(1) > 0)
        ]
        self._add("actors", -0.3 * weight * doing.clamp(min=_TINY).log().sum())

    def _literal_loss(
        self, slot: Slot, values: list, trigger: int, shares: Tensor, query: Tensor, others: Tensor
    ) -> Tensor:
        if slot.values:
            scores = self.reader.encode([value_phrase(value) for value in slot.values]) @ query
            scores = torch.cat([scores, others[:1] + _IMPOSSIBLE * slot.required])
            return -scores.log_softmax(0)[slot.values.index(values[0]) if values else -1]
        if not values:
            return -shares[-2].clamp(min=_TINY).log()
        right = np.isin(self.mentions, self.lesson.rows_holding(values[0], trigger))
        return -(shares[:-2][right].sum() if right.any() else shares[-1]).clamp(min=_TINY).log()
