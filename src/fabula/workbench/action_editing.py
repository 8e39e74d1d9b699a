"""The changes that the page can make to one action. What is written about it follows its name and its slots."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from fabula.domain.model import TEXT, Pattern, Slot
from fabula.domain.names import Names, name_key
from fabula.domain.schema import ActionEntry
from fabula.domain.words import split_name
from fabula.errors import InputError
from fabula.workbench.domain_editing import ACTION, Source, check_new, delete_entry, own_names, put_changes
from fabula.workbench.yaml_editing import Data, outline, put, remove, rewritten, written

# In a formula, a name that is neither a fluent's nor a type's.
_TERM = r"(?<![^\s(,=?])(?<!\bin )(?:{})(?![^\s),=!])(?!\s*\()"


@dataclass(frozen=True)
class Definition:
    """What the page shows of an action."""

    name: str
    description: str = ""
    examples: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()
    preconditions: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    template: str = ""
    motion: str = ""
    slot_names: Mapping[str, str] = field(default_factory=dict, compare=False)  # by old name, for each that is kept
    like: str = ""

    @classmethod
    def of(cls, source: Source, name: str) -> "Definition":
        action, entry = (
            source.domain.actions[name],
            _entry(source.merged.actions, name) or ActionEntry.model_validate({}),
        )
        formulas = tuple(map(str, entry.preconditions)), tuple(map(str, entry.effects))
        staging = action.template or "", str((entry if action.like else action).motion or "")
        kept = {slot.name: slot.name for slot in action.slots}
        return cls(
            name, action.description, action.examples, action.slots, *formulas, *staging, kept, action.like or ""
        )

    def keys(self) -> dict[str, Data]:
        return {
            "description": self.description,
            "params": {slot.name: list(slot.values) or slot.type for slot in self.slots if slot.required},
            "optional": {slot.name: list(slot.values) or slot.type for slot in self.slots if not slot.required},
            "roles": {slot.name: slot.role for slot in self.slots if slot.role},
            "examples": list(self.examples),
            "like": self.like,
            "preconditions": list(self.preconditions),
            "effects": list(self.effects),
            "template": self.template,
            "motion": self.motion,
        }


def _entry(actions: Mapping[str, ActionEntry], name: str) -> ActionEntry | None:
    return actions.get(Names("action", actions).get(name) or name)


def turned_off(source: Source) -> list[str]:
    return [str(name) for name, entry in source.merged.actions.items() if not entry.enabled]


def turn_off(source: Source, name: str) -> str:
    return put(source.yaml, ("actions", name, "enabled"), "false")


def turn_on(source: Source, name: str) -> str:
    path, below = ("actions", name), _entry(source.included.actions, name)
    if below and not below.enabled:
        return put(source.yaml, (*path, "enabled"), "true")
    node = outline(source.yaml).at(*path)
    return remove(source.yaml, path if below and node and len(node.pairs) == 1 else (*path, "enabled"))


def liken(source: Source, likes: Mapping[str, str]) -> str:
    yaml = source.yaml
    for name, model in likes.items():
        yaml = put(yaml, ("actions", name, "like"), model)
    return yaml


def delete_action(source: Source, name: str) -> str:
    return remove(source.yaml, ("actions", name))


def is_own(source: Source, name: str) -> bool:
    """Whether the action would be gone without this file."""
    entry = _entry(source.merged.actions, name)
    is_declared_here = entry is not None and not _entry(source.included.actions, name)
    return is_declared_here and not _is_from_pddl(source, name)


def _is_from_pddl(source: Source, name: str) -> bool:
    entry, action = _entry(source.merged.actions, name), source.domain.actions[name]
    return entry is None or len(action.slots) > len(entry.params) + len(entry.optional)


def add_action(source: Source, new: Definition) -> str:
    """It takes the place of an included action of that name."""
    _check(source, new, None)
    return _written_whole(source, source.yaml, new)


def change_action(source: Source, name: str, new: Definition) -> str:
    old = Definition.of(source, name)
    _check(source, new, name)
    new = _following_its_slots(old, new)
    is_reshaped = new.name != name or new.slots != old.slots
    if _is_from_pddl(source, name) and (
        new.name != name or any(new.slot_names.get(s.name) != s.name for s in old.slots)
    ):
        raise InputError(f"'{name}' comes from PDDL, which names it and its slots. Rename them there.")
    below = _entry(source.included.actions, name)
    is_reshaped |= bool(below and below.fallback and new.description != old.description)  # which displaces it
    if below and (is_reshaped or not set(below.examples) <= set(new.examples)) and not _is_from_pddl(source, name):
        yaml = _taken_over(source, old, new)
    else:
        yaml = _refined(source, old, new)
    return _with_its_rules(source, _with_its_exclusions(source, yaml, name, new.name), name, new)


def _check(source: Source, new: Definition, old_name: str | None) -> None:
    own = own_names(source.yaml, "actions")
    taken = (name for name in (*source.domain.actions, *turned_off(source)) if name != old_name)
    check_new(new.name, "action", (n for n in taken if _is_kept_here(source, n, own)))
    names = {name_key(slot.name) for slot in new.slots}
    if len(names) < len(new.slots) or not all(slot.name and slot.type for slot in new.slots):
        raise InputError("Each slot needs a name of its own and a type. Fill them in, or remove the slot.")


def _is_kept_here(source: Source, name: str, own: set[str]) -> bool:
    """Whether the writer would lose something if another action took this one's name."""
    if not _entry(source.included.actions, name):
        return True
    node = outline(source.yaml).at("actions", name) if name_key(name) in own else None
    return node is not None and any(key.value != "enabled" for key, _ in node.pairs)


def _following_its_slots(old: Definition, new: Definition) -> Definition:
    """A formula about a slot that is gone goes with it, since it never applied while that slot was empty."""
    names = {name_key(before): after for before, after in new.slot_names.items() if before != after}
    present = {name_key(name) for name in (*new.slot_names, *(slot.name for slot in new.slots))}
    gone = [slot.name for slot in old.slots if name_key(slot.name) not in present]
    roles = {new.slot_names.get(slot.name): slot.role for slot in old.slots}

    def formulas(texts: Iterable[str], before: Sequence[str]) -> tuple[str, ...]:
        kept = ((text, _without(text, gone)) for text in texts)
        return tuple(
            _renamed(rest, names) if text in before else text for text, rest in kept if rest or text not in before
        )

    def placeholder(found: re.Match[str]) -> str:
        return "|".join(names.get(name_key(name), name) for name in found[0].split("|"))

    is_untouched = new.template == old.template
    return replace(
        new,
        slots=tuple(replace(s, role=roles.get(s.name), values=s.values * (s.type == TEXT)) for s in new.slots),
        preconditions=formulas(new.preconditions, old.preconditions),
        effects=formulas(new.effects, old.effects),
        template=re.sub(r"(?<=\{)[^{}:]+(?=[:}])", placeholder, new.template) if is_untouched else new.template,
    )


def _terms(names: Iterable[str]) -> re.Pattern[str]:
    return re.compile(_TERM.format("|".join(map(re.escape, names)) or "(?!)"), re.IGNORECASE)


def _renamed(formula: str, names: Mapping[str, str]) -> str:
    return _terms(names).sub(lambda found: names[name_key(found[0])], formula)


def _without(formula: str, gone: Sequence[str]) -> str:
    """What is left of it once these slots are always empty."""
    body, *clause = re.split(r"\s+without\s+", formula, maxsplit=1, flags=re.IGNORECASE)
    if _terms(gone).search(body):
        return ""
    slots = [slot for text in clause for slot in re.split(r"\s+or\s+", text) if not _terms(gone).search(slot)]
    return f"{body} without {' or '.join(slots)}" if slots else body


def _written_whole(source: Source, yaml: str, new: Definition, more: Mapping[str, Data] | None = None) -> str:
    fresh: dict[str, Data] = {"inherit": "false"} if _entry(source.included.actions, new.name) else {}
    keys = {key: value for key, value in (fresh | new.keys() | dict(more or {})).items() if value}
    path = ("actions", new.name)
    return put(remove(yaml, path), path, keys)


def _taken_over(source: Source, old: Definition, new: Definition) -> str:
    """An included action, written out in this file. Its old name still tells the reader what it means."""
    action, yaml = source.domain.actions[old.name], source.yaml
    if name_key(new.name) != name_key(old.name):
        yaml = put(yaml, ("actions", old.name), {"enabled": "false"})
        new = replace(new, examples=tuple(dict.fromkeys((*new.examples, split_name(old.name)))))
    more: dict[str, Data] = {"kinds": list(action.kinds), "cost": f"{action.cost:g}" * (action.cost != 1)}
    return _written_whole(source, yaml, new, more)


def _refined(source: Source, old: Definition, new: Definition) -> str:
    below, path = _entry(source.included.actions, old.name), ("actions", old.name)
    before, after = old.keys(), new.keys()
    for keys in (before, after):
        keys["examples"] = [phrase for phrase in keys["examples"] if not below or phrase not in below.examples]
    yaml = put_changes(source.yaml, path, before, after)
    for key in ("preconditions", "effects", "template", "description") if not is_own(source, old.name) else ():
        yaml = put(yaml, (*path, key), after[key]) if before[key] and not after[key] else yaml
    if new.name == old.name:
        return yaml
    if _entry(source.included.actions, new.name):
        yaml = put(remove(yaml, ("actions", new.name)), (*path, "inherit"), "false")
    actions = outline(yaml).at("actions")
    pair = actions.pair(old.name) if actions else None
    assert pair
    return rewritten(yaml, [(pair[0], written(new.name))])


def _with_its_exclusions(source: Source, yaml: str, old: str, new: str) -> str:
    for name, sides in source.merged.exclusions.items() if old != new else ():
        renamed = {
            key: [new if name_key(key) == ACTION and name_key(value) == name_key(old) else value for value in values]
            for key, values in sides.items()
        }
        yaml = yaml if renamed == sides else put(yaml, ("exclusions", name), renamed)
    return yaml


def _with_its_rules(source: Source, yaml: str, old: str, new: Definition) -> str:
    """The included rules about an action lapse when it is written out, so they are written out too."""
    own = outline(yaml).at("actions", new.name, "inherit")
    if (
        not own
        and new.name == old
        and all(new.slot_names.get(s.name) == s.name for s in source.domain.actions[old].slots)
    ):
        return yaml
    required = {slot.name for slot in new.slots if slot.required}
    for rule in (rule for rule in source.domain.rules if old in (rule.cause.action, rule.result.action)):
        cause, result = (_pattern(each, new) if each.action == old else each for each in (rule.cause, rule.result))
        if cause and result and (rule.result.action != old or required <= dict(result.args).keys()):
            yaml = put(yaml, ("rules", rule.name), {"if": _shown(cause), "then": _shown(result), "when": rule.timing})
        else:
            yaml = delete_entry(yaml, "rules", rule.name, source.included)
    return yaml


def _pattern(pattern: Pattern, new: Definition) -> Pattern | None:
    if not all(slot in new.slot_names for slot, _ in pattern.args):
        return None
    return Pattern(new.name, tuple((new.slot_names[slot], value) for slot, value in pattern.args))


def _shown(pattern: Pattern) -> str:
    def term(name: object) -> str:
        text = str(name)
        return text if re.fullmatch(r"\??\w+", text) else f'"{text}"' if "'" in text else f"'{text}'"

    return f"{term(pattern.action)}({', '.join(f'{term(slot)}={term(value)}' for slot, value in pattern.args)})"
