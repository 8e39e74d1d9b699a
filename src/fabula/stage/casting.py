"""Turns events into beats: a motion, with a body in each of its roles."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fabula.decoding.events import Event
from fabula.domain.model import NUMBER, TEXT, Domain, Entity, Look, Slot
from fabula.domain.words import split_name
from fabula.stage import clips, looks, models, motions, outline, rigs
from fabula.stage.bodies import Body
from fabula.stage.looks import Use
from fabula.stage.motions import Motion
from fabula.stage.puppets import Puppet

_CROWD = 3  # figures for a plural whose members are not listed
_LEAVING = re.compile(r"\b(out of|from|off)\b", re.IGNORECASE)
_PLACE_WORDS = {"place", "location", "direction", "destination", "receptacle", "room", "spot", "to", "where", "site"}
_INDOORS = {"fire": "stove", "pond": "bathtub"}
_RESTS = {"sit": "chair", "sleep": "bed", "lie_down": "bed"}
_TOOL_WORDS = {"tool", "instrument", "weapon", "using", "with", "utensil"}


@dataclass
class Beat:
    event: Event
    motion: Motion
    roles: dict[str, Body]  # by the names in motions.ROLES, and "source" for the place that the actor comes from
    company: list[Body] = field(default_factory=list)  # the rest of a group in the role of `other`
    words: str = ""  # that the actor speaks
    particle: str = ""  # the word after the trigger, which tells "climbed up" from "climbed down"
    arrives: bool = False  # whether the actor comes from another set
    listener: Body | None = None  # the other speaker of a dialogue
    voice: str = ""  # who speaks, if they are not seen
    direction: str = ""  # a close-up or a fade


def _label(entity: Entity, text: str) -> str:
    """The name as the text most often writes it."""
    spaced = (alias for alias in entity.aliases if alias.replace(" ", "") == entity.name)
    words = next(spaced, entity.name.replace("_", " "))
    found: list[str] = re.findall(r"\b" + r"\.? ".join(map(re.escape, words.split(" "))) + r"\b", text, re.IGNORECASE)
    return Counter(found or [words]).most_common(1)[0][0]


class Cast:
    """The bodies that the events call for, each made when it is first needed."""

    def __init__(self, text: str, domain: Domain, events: Sequence[Event]) -> None:
        self.text, self.domain, self.genre = text, domain, motions.genre_of(domain)
        self.bodies: list[Body] = []
        self.unnamed_actor = False  # whether the actions leave out who acts, as instructions do
        self._groups: dict[str, list[Body]] = {}
        self._wardrobe = looks.Wardrobe(domain)
        self._motions = motions.choose(
            [domain.actions[name] for name in {event.action for event in events} - {outline.NOTHING}], self.genre
        )
        self._models: dict[str, models.Model] = {}
        self._seats: dict[tuple[str, Body], Body] = {}
        self._uses = self._find_uses([event for event in events if event.action])
        self._building: Body | None = None

    def _fillers(self, event: Event) -> list[tuple[Slot, str]]:
        slots = self.domain.actions[event.action].slots
        return [
            (slot, str(event.args[slot.name]))
            for slot in slots
            if slot.type not in (NUMBER, TEXT) and event.args.get(slot.name) in self.domain.entities
        ]

    def _find_uses(self, events: Sequence[Event]) -> dict[str, Use]:
        leading = Counter(action.slots[0].type for action in self.domain.actions.values() if action.slots)
        others = {slot.type for action in self.domain.actions.values() for slot in action.slots[1:]}
        acting, places, names = set(), set(), {}
        for event in events:
            first = self.domain.actions[event.action].slots[:1]
            for slot, name in self._fillers(event):
                names[name] = self.domain.entities[name]
                # With no roles given, a type that leads every action and is also acted upon is that of the characters.
                leads = slot in first and slot.role is None and len(leading) == 1 and slot.type in others
                if slot.role == "agent" or leads or (slot in first and slot.type == "object" and not slot.role):
                    acting.add(name)
                if _is_place(slot):
                    places.add(name)
        return {
            name: "figure"
            if looks.is_living(entity, self.domain, name in acting)
            else "place"
            if name in places
            else "thing"
            for name, entity in names.items()
        }

    def group(self, name: str, use: Use = "thing") -> list[Body]:
        """The bodies that stand for an entity: none if it is not drawn."""
        if name not in self._groups:
            entity = self.domain.entities[name]
            use = self._uses.get(name, use)
            if entity.members:
                self._groups[name] = [body for member in entity.members for body in self.group(member, use)]
            else:
                count = _CROWD if entity.gender == "plural" and use == "figure" else 1
                made = [self._make(entity, use, labelled=not copy) for copy in range(count)]
                self._groups[name] = [self.add(body) for body in made if body.shape.kind != "nowhere"]
        return self._groups[name]

    def known(self, name: str) -> list[Body]:
        return self._groups.get(name, [])

    def _make(self, entity: Entity, use: Use, labelled: bool = True) -> Body:
        shape = looks.shape_of(entity, self.domain, use)
        rig, model = self._wardrobe.dress(entity, shape), None
        if entity.look.model:
            shape = replace(shape, kind="scenery") if shape.kind in ("building", "nowhere", "fitting") else shape
            if entity.look.model not in self._models:
                self._models[entity.look.model] = models.load(entity.look.model)
            model = models.fit(self._models[entity.look.model], rig.bounds[1][1] if shape.parts else 1.0)
            rig = models.stand_in(model, upright=shape.plan == "person")
        body = Body(entity.name, shape, rig, _label(entity, self.text) if labelled else "", model)
        if model and model.source.clips and body.alive:
            body.puppet = Puppet(model, body.layers, clips.asked(entity, model.source, self.domain), shape.plan)
        return body

    def add(self, body: Body) -> Body:
        taken, name, number = {other.name for other in self.bodies}, body.name, 1
        while body.name in taken:
            number += 1
            body.name = f"{name}_{number}"
        self.bodies.append(body)
        return body

    def extra(self, shape_name: str, name: str | None = None, size: float | None = None) -> Body:
        """A new body that no entity stands behind."""
        shape = rigs.shapes()[shape_name]
        rig = self._wardrobe.dress(Entity(shape_name, (), look=Look(size=size)), shape)
        return self.add(Body(name or shape_name, shape, rig))

    def twin(self, body: Body) -> Body:
        return self.add(Body(body.name, body.shape, body.rig, body.label, body.model))

    def supply(self, shape_name: str, size: float | None = None) -> Body:
        """The story's own body of that shape, or else an extra."""
        own = next((body for body in self.bodies if body.shape.name == shape_name), None)
        return own or self.extra(shape_name, size=size)

    def beats(self, events: Sequence[Event]) -> list[Beat]:
        for name in self._uses:
            self.group(name)
        self._building = next((body for body in self.bodies if body.shape.kind == "building"), None)
        beats = [
            beat for event in events for beat in (self._beats(event) if self._is_deed(event) else [self._pause(event)])
        ]
        for beat in beats:
            asked = beat.motion.name if beat.motion.name in ("close_up", "fade_in", "fade_out") else ""
            beat.direction = asked or outline.direction(self.text[slice(*beat.event.sentence)])
        return beats

    def _is_deed(self, event: Event) -> bool:
        """A script's fade is nobody's doing."""
        return bool(event.action) and not outline.direction(self.text[slice(*event.sentence)]).startswith("fade")

    def _pause(self, event: Event) -> Beat:
        """For a sentence with no event. A close-up is of the first that it names."""
        sentence, film = self.text[slice(*event.sentence)], motions.library()["film"]
        named = [
            (found.start(), name)
            for name, entity in (self.domain.entities.items() if outline.direction(sentence) == "close_up" else ())
            for words in (split_name(name), split_name(name).rpartition(" ")[2], *entity.aliases)
            if (found := re.search(rf"\b{re.escape(words)}\b", sentence, re.IGNORECASE))
        ]
        for _, name in sorted(named):
            living = looks.is_living(self.domain.entities[name], self.domain, acts=False)
            for body in self.group(name, "figure" if living else "thing"):
                return Beat(event, film["close_up"], {"actor" if body.alive else "thing": body})
        return Beat(event, film["beat"], {})

    def _beats(self, event: Event) -> list[Beat]:
        motion = self._motions[event.action]
        groups: dict[str, list[Body]] = {}
        fillers = sorted(self._fillers(event), key=lambda filler: filler[0].role != "agent")
        for slot, name in fillers:
            if group := self.group(name):
                options = _roles(slot, group[0], motion, _comes_from(self.text, event, slot))
                groups.setdefault(next((role for role in options if role not in groups), options[-1]), group)
        roles = {role: group[0] for role, group in groups.items()}
        words = " ".join((event.speech or "").split()).rstrip(",")
        if self.genre == "game":
            if "actor" not in roles and event.args:  # a call of the referee's, whose argument says what happens
                words = " ".join(
                    word for value in event.args.values() for word in split_name(str(value)).split() if word[1:]
                )
                motion, roles = motions.named(words, "game") or motion, {}
            roles["thing"] = self.supply("ball", 1.4)
        elif "actor" not in roles and self._has_performer(motion):
            self.unnamed_actor = True
            performer = self.domain.addressee or self.domain.narrator
            groups["actor"] = (self.group(performer, "figure") if performer else []) or [self.supply("robot")]
        if "place" not in roles and "thing" in roles and not motion.has("hold") and roles["thing"].fixed:
            roles["place"] = roles["thing"]
        company = groups.get("other", [])[1:]
        after = re.findall(r"\w+", self.text[event.span[1] : event.span[1] + 12].lower()) if event.span else []
        return [
            Beat(event, motion, _with_actor(roles, actor), company, words * (not index), "".join(after[:1]))
            for index, actor in enumerate(groups.get("actor", [None]))
        ]

    def _has_performer(self, motion: Motion) -> bool:
        """Instructions are carried out by someone. Among named actors, an action without one just happens."""
        declared = self.domain.addressee or self.domain.narrator
        return not motion.is_direction and bool(declared or "figure" not in self._uses.values())

    def supply_needs(self, beat: Beat, indoors: bool) -> None:
        """Adds what the motion cannot do without, and indoors something to sit or lie on."""
        roles, actor = beat.roles, beat.roles.get("actor")
        if not indoors:
            roles |= {role: self._fitted(body) for role, body in roles.items()}
        if actor is None:
            return
        is_person = actor.shape.plan == "person"
        if beat.motion.needs and (role := beat.motion.needs[0]) not in roles and (role != "tool" or is_person):
            shape = beat.motion.needs[1]
            door = self._building if shape == "door" and not indoors else None
            roles[role] = door or self.supply(_INDOORS.get(shape, shape) if indoors else shape)
        if indoors and is_person and "place" not in roles and (seat := _RESTS.get(beat.motion.name)):
            if (seat, actor) not in self._seats:
                own = (body for body in self.bodies if body.shape.name == seat and body not in self._seats.values())
                self._seats[seat, actor] = next(own, None) or self.extra(seat)
            roles["place"] = self._seats[seat, actor]

    def _fitted(self, body: Body) -> Body:
        """A door or a window is that of the building last mentioned."""
        if body.shape.kind == "building":
            self._building = body
        return self._building if body.shape.kind == "fitting" and self._building else body


def _with_actor(roles: dict[str, Body], actor: Body | None) -> dict[str, Body]:
    return {role: body for role, body in roles.items() if body is not actor} | ({"actor": actor} if actor else {})


def _is_place(slot: Slot) -> bool:
    words = {*split_name(slot.name).split(), *split_name(slot.type).split()}
    return slot.role in ("source", "destination", "location") or bool(words & _PLACE_WORDS)


def _comes_from(text: str, event: Event, slot: Slot) -> bool:
    """One slot often holds both "to the wood" and "out of the wood", and only the words tell them apart."""
    if slot.role == "source" or split_name(slot.name).split()[:1] in (["from"], ["source"], ["origin"]):
        return True
    if event.span is None or slot.role in ("agent", "patient"):
        return False
    if mention := event.mentions.get(slot.name):
        return bool(_LEAVING.search(text[max(0, mention[0] - 12) : mention[0]]))
    return bool(_LEAVING.match(text[event.span[1] : event.span[1] + 12].lstrip()))


def _roles(slot: Slot, body: Body, motion: Motion, comes_from: bool) -> tuple[str, ...]:
    """The roles that the body might take, the likeliest first."""
    if body.alive and not (slot.type in ("item", "tool") or (motion.name == "ride" and slot.role == "instrument")):
        return ("other", "thing") if slot.role not in (None, "agent") else ("actor", "other", "thing")
    if slot.role == "agent":
        return ("actor",)
    if slot.role == "instrument" or _TOOL_WORDS & {*split_name(slot.name).split(), slot.type}:
        return ("tool", "thing")
    if _is_place(slot) or (body.fixed and motion.has("travel")):
        return ("source",) if comes_from else ("place", "thing")
    return ("thing", "place" if body.fixed or motion.has("put") else "tool")
