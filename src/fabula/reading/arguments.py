"""Who does what to whom in a clause, from its tree and its semantic roles."""

from collections.abc import Mapping

from fabula.reading.cues import Argument, Function, Mention
from fabula.reading.factuality import is_ruled_out
from fabula.reading.tree import Tree

Roles = Mapping[int, Mapping[int, str]]

_FUNCTIONS: dict[str, Function] = {"nsubj": "subject", "obj": "object", "iobj": "indirect", "nsubj:pass": "object"}
SHARES_THE_WORK = ("help", "assist", "aid", "join")  # whoever helps someone to row is rowing too
_KEEPS_SUBJECT = ("promise", "spend", "use", "take")


def is_passive(tree: Tree, verb: int) -> bool:
    word = tree.words[verb]
    if tree.children(verb, "aux:pass", "nsubj:pass"):
        return True
    reduced = word.relation == "acl" and any(tree.marker(agent) == "by" for agent in tree.children(verb, "obl"))
    if word.tag not in ("VBN", *["VBD"] * reduced) or tree.children(verb, "aux", "nsubj", "obj"):
        return False
    return is_passive(tree, word.head) if word.relation == "conj" and word.head != verb else word.relation != "root"


def find_arguments(tree: Tree, mentions: Mapping[int, Mention], roles: Roles, verb: int) -> list[Argument]:
    own_roles, passive = roles.get(verb, {}), is_passive(tree, verb)
    found: dict[int, Argument] = {}

    def add(head: int, function: Function, inherited: bool = False) -> None:
        for member in mentions[head].conjuncts or (head,):
            found.setdefault(member, Argument(member, function, own_roles.get(head, ""), inherited))

    def by_preposition(head: int) -> Function:
        return "subject" if passive and mentions[head].preposition == "by" else "oblique"

    particles = tree.children(verb, "advmod", "compound:prt")
    for child in [*tree.children(verb), *(deeper for word in particles for deeper in tree.children(word, "obl"))]:
        relation = tree.words[child].relation
        if child in mentions and relation not in ("conj", "parataxis", "vocative", "advcl", "ccomp", "discourse"):
            function = _FUNCTIONS.get(relation) or by_preposition(child)
            add(child, "object" if passive and function == "subject" and relation == "nsubj" else function)
    subjects = [head for head in tree.children(verb, "nsubj") if head in found]
    if len(subjects) == 2 and subjects[1] < verb and not tree.children(verb, "obj"):  # "These he took down"
        found[subjects[0]] = Argument(subjects[0], "object", own_roles.get(subjects[0], ""))
    objects = sorted(head for head in tree.children(verb, "obj") if head in found)
    if len(objects) > 1:
        found[objects[0]] = Argument(objects[0], "indirect", own_roles.get(objects[0], ""))
    if not tree.children(verb, "nsubj"):
        for head in _understood_subjects(tree, mentions, roles, verb):
            add(head, "object" if passive else "subject", inherited=True)
    for head, role in own_roles.items():
        if head in mentions and not role.startswith("R-"):
            taken = {argument.function for argument in found.values()}
            if role == "ARG0" and "subject" not in taken:
                add(head, "subject", inherited=True)
            elif role == "ARG1" and "object" not in taken and not mentions[head].preposition:
                add(head, "object" if "subject" in taken or passive else "subject", inherited=True)
            elif mentions[head].preposition:
                add(head, by_preposition(head), inherited=True)
    _add_gap(tree, mentions, verb, found)
    for head in tools_used(tree, mentions, verb):
        found[head] = Argument(head, "oblique", "ARGM-MNR")
    return [found[head] for head in sorted(found) if not is_ruled_out(tree, head)]


def tools_used(tree: Tree, mentions: Mapping[int, Mention], verb: int) -> list[int]:
    """The axe in "cut it using the axe" and in "used the axe to cut it"."""
    word = tree.words[verb]
    uses = [child for child in tree.children(verb, "advcl", "xcomp") if tree.words[child].lower == "using"]
    uses += [word.head] * (tree.words[word.head].lemma == "use" and word.head != verb and tree.marker(verb) == "to")
    objects = (head for use in uses for head in tree.children(use, "obj") if head in mentions)
    return [member for head in objects for member in mentions[head].conjuncts or (head,)]


def _add_gap(tree: Tree, mentions: Mapping[int, Mention], verb: int, found: dict[int, Argument]) -> None:
    """The object of "the fish he had caught"."""
    word = tree.words[verb]
    if word.relation == "acl:relcl" and word.head in mentions and word.head not in found:
        relative = any(mentions[head].same_as == word.head for head in found)
        if not relative and all(argument.function != "object" for argument in found.values()):
            found[word.head] = Argument(word.head, "object", inherited=True)


def _understood_subjects(tree: Tree, mentions: Mapping[int, Mention], roles: Roles, verb: int) -> list[int]:
    word = tree.words[verb]
    if own := [head for head in tree.children(verb, "nsubj") if head in mentions]:
        return own
    if word.head == verb:
        return []
    above = _understood_subjects(tree, mentions, roles, word.head)
    governor = tree.words[word.head].lemma
    objects = [head for head in tree.children(word.head, "obj", "iobj") if head in mentions][:1]
    if governor in SHARES_THE_WORK and word.relation in ("xcomp", "advcl"):
        return above + objects
    if word.relation == "xcomp" and objects and governor not in _KEEPS_SUBJECT:
        return objects
    agents = [head for head, role in roles.get(verb, {}).items() if role == "ARG0" and head in mentions]
    if word.relation == "conj" and agents and tree.words[word.head].relation not in ("root", "conj"):
        return agents[:1]  # a verb joined to a subordinate one is often joined wrongly, and the roles know better
    if word.relation in ("conj", "xcomp") and above:
        return above
    if word.relation in ("acl", "acl:relcl", "amod") and word.head in mentions:
        return agents[:1] if agents and word.relation == "acl" and word.tag != "VBN" else [word.head]
    return agents[:1] or above


def helpers(tree: Tree, mentions: Mapping[int, Mention], verb: int) -> list[int]:
    """Both Ann and Bea in "Ann helped Bea row", whichever of the two verbs the tree gives Bea to."""
    word = tree.words[verb]
    if word.relation == "ccomp" and tree.words[word.head].lemma in SHARES_THE_WORK:
        return [head for head in tree.children(word.head, "nsubj", "obj") if head in mentions]
    return []
