"""Constraints and rules that name something which an edit of the domain takes away."""

from collections.abc import Callable, Sequence

from fabula.domain.model import Domain
from fabula.domain.names import Names, name_key
from fabula.domain.schema import DomainFile, RuleEntry
from fabula.domain.syntax import parse_pattern
from fabula.domain.vocabulary import Vocabulary
from fabula.errors import DomainError, InputError
from fabula.workbench.domain_editing import ACTION, delete_entry
from fabula.workbench.yaml_editing import put


class Dangling(InputError):
    def __init__(self, users: Sequence[str], anyway: Callable[[], None]) -> None:
        """`anyway` makes the edit, and takes the name out of those as well."""
        super().__init__(f"What you are removing is named by {' and '.join(users)}. Remove it there too, or cancel.")
        self.users, self.anyway = users, anyway


def pruned(
    yaml: str, included: DomainFile, merged: DomainFile, parse: Callable[[str], Domain]
) -> tuple[str, list[str]]:
    """The file without those names, and what had them. A constraint that is left with an empty side goes."""
    bare, users = yaml, []
    for section in ("exclusions", "rules"):
        for name in getattr(merged, section):
            bare = put(bare, (section, name), {})
    domain = parse(bare)
    vocabulary = Vocabulary(domain)
    for name, sides in merged.exclusions.items():
        kept = {
            key: [v for v in values if _exists(key, v, domain, vocabulary, merged)] for key, values in sides.items()
        }
        if kept != sides:
            users.append(f"the constraint '{name}'")
            is_whole = all(kept.values())
            yaml = (
                put(yaml, ("exclusions", name), kept) if is_whole else delete_entry(yaml, "exclusions", name, included)
            )
    for name, rule in merged.rules.items():
        if not _can_stay(rule, vocabulary, merged):
            users.append(f"the rule '{name}'")
            yaml = delete_entry(yaml, "rules", name, included)
    return yaml, users


def _exists(key: str, value: str, domain: Domain, vocabulary: Vocabulary, merged: DomainFile) -> bool:
    actions = domain.actions.values()
    if name_key(key) == ACTION:
        kinds = (kind for action in actions for kind in action.kinds)
        return bool(Names("action", (*domain.actions, *merged.actions, *kinds)).get(value))
    is_slot = Names("slot", (slot.name for action in actions for slot in action.slots)).get(key.removeprefix("?"))
    return bool(is_slot and (vocabulary.entities.get(value) or vocabulary.types.get(value)))


def _can_stay(rule: RuleEntry, vocabulary: Vocabulary, merged: DomainFile) -> bool:
    """One about an action that is only turned off waits for it."""
    off = Names("action", (name for name, entry in merged.actions.items() if not entry.enabled))
    try:
        for text in filter(None, (rule.cause, rule.result)):
            if not off.get(parse_pattern(text).action):
                vocabulary.pattern(text)
    except DomainError:
        return False
    return True
