"""Whether a clause really happens, as far as its grammar shows."""

from fabula.reading.segmentation import is_speaking
from fabula.reading.tree import Tree

_NEGATIONS = frozenset("not n't never neither nor no".split())
_NOBODY = frozenset("nobody none nothing neither noone".split())
_NEARLY = frozenset("almost nearly".split())
_MODALS = frozenset("will 'll shall wo ca may might must can could should would 'd ought".split())
_CONDITIONS = frozenset("if unless whether lest".split())
_INSTEAD = ("without", "instead of", "rather than", "than")
_COMPLEMENTS = {
    "": "begin start continue keep manage proceed commence resume finish go come sit stand lie help assist happen "
    "hasten hurry see hear watch notice find catch make force compel oblige send succeed fall set burst remain dare "
    "learn practice practise spend enjoy bring leave get let feel have venture contrive chance",
    "only attempted": "try attempt endeavor endeavour strive seek struggle fail pretend threaten offer",
    "only wished": "want wish hope long like intend plan mean decide resolve determine promise expect need prepare "
    "agree fear dream imagine suppose love prefer yearn vow swear consider",
    "negated": "refuse forget decline neglect avoid cease stop quit prevent forbid deny hesitate unable",
}
_EFFECT = {verb: effect for effect, verbs in _COMPLEMENTS.items() for verb in verbs.split()}
_IMPLYING = frozenset("begin start continue keep manage proceed commence resume finish succeed contrive".split())
_FINITE = ("VBD", "VBZ", "VBP")


def why_unreal(tree: Tree, verb: int) -> str:
    """Empty if nothing in the grammar says that it does not happen."""
    word = tree.words[verb]
    marker, adverbs = tree.marker(verb), set(tree.texts(verb, "advmod", "cc", "cc:preconj", "det"))
    arguments = tree.children(verb, "nsubj", "obj")
    arguments += [said for said in tree.children(verb, "ccomp") if _is_bare_noun(tree, said)]
    if word.relation == "acl:relcl" and tree.children(verb, "aux")[:1] == [word.head + 1]:  # "Not a word did he say"
        arguments.append(word.head)
    if adverbs & _NEGATIONS and not adverbs & {"only", "sooner"} and not _cannot_help(tree, verb):
        return "negated"
    if (marker.endswith(_INSTEAD) and word.tag not in _FINITE) or any(
        tree.words[head].lower in _NOBODY or _is_denied(tree, head) for head in arguments
    ):
        return "negated"
    if "instead" in adverbs and marker == "of":
        return "negated"
    if adverbs & _NEARLY:
        return "only attempted"
    if _CONDITIONS & set(marker.split()) or marker == "as though":
        return "only supposed"
    if _MODALS & set(tree.texts(verb, "aux")) and not _cannot_help(tree, verb):
        return "only possible or still to come"
    if word.head == verb:
        return "asked" if tree.words[-1].text == "?" else ""
    return _inherited(tree, verb, marker)


def _is_bare_noun(tree: Tree, head: int) -> bool:
    return tree.words[head].word_class == "NOUN" and not tree.children(head, "cop", "nsubj")


def _is_denied(tree: Tree, noun: int) -> bool:
    """As in "no word" and "not a word", but not in "not only a word"."""
    before = set(tree.texts(noun, "det", "cc:preconj", "advmod"))
    return bool(before & _NEGATIONS - {"nor"}) and "only" not in before


def _cannot_help(tree: Tree, verb: int) -> bool:
    """Who "could not help laughing" laughed."""
    gerunds = [child for child in tree.children(verb, "xcomp", "ccomp") if tree.words[child].tag == "VBG"]
    return tree.words[verb].lemma in ("help", "resist", "forbear") and bool(gerunds)


def _inherited(tree: Tree, verb: int, marker: str) -> str:
    word = tree.words[verb]
    governor, above = tree.words[word.head], why_unreal(tree, word.head)
    if word.relation == "conj":
        own_clause = tree.children(verb, "nsubj", "aux") or "but" in tree.texts(verb, "cc")
        shares_auxiliary = word.tag not in _FINITE and not own_clause
        shares_mood = above in ("asked", "only said", "only supposed") and governor.tag in _FINITE and not own_clause
        return above if shares_auxiliary or shares_mood else ""
    if word.relation in ("xcomp", "ccomp", "csubj"):
        if above or _EFFECT.get(governor.lemma):
            return above or _EFFECT[governor.lemma]
        if is_speaking(governor.lemma) and governor.word_class == "VERB" and governor.lemma not in _EFFECT:
            return "only said"
        if word.relation == "ccomp" and governor.lemma in ("think", "believe", "wonder", "fancy", "seem"):
            return "only supposed"
        if marker.endswith("to") and (governor.lemma not in _EFFECT or governor.lemma in ("go", "come", "have")):
            return "only intended"
        return ""
    if marker.endswith("to") and word.tag == "VB":
        return "only intended"
    return above if word.relation in ("advcl", "acl") and word.tag not in _FINITE and above != "negated" else ""


def _is_entailed(tree: Tree, verb: int) -> bool:
    """Who "managed to open" it, or ate "before leaving", did so."""
    word, marker = tree.words[verb], tree.marker(verb)
    governor = tree.words[word.head].lemma
    timed = word.tag == "VBG" and marker in ("before", "after", "while", "on", "upon")
    return (timed or (governor in _IMPLYING and word.tag not in _FINITE)) and not why_unreal(tree, verb)


def form(tree: Tree, verb: int, passive: bool) -> tuple[str, ...]:
    """Cues for a learned judgement, since the rules above have exceptions."""
    word = tree.words[verb]
    finite = [tree.words[each].tag for each in tree.children(verb, "aux:pass") if tree.words[each].tag in _FINITE]
    if finite and any(tree.marker(agent) == "by" for agent in tree.children(verb, "obl")):
        return (f"tag={finite[0]}", f"attached={word.relation}", "passive with its agent")  # as real as the active
    auxiliaries = "+".join(tree.words[auxiliary].lemma for auxiliary in tree.children(verb, "aux"))
    marker = tree.marker(verb)
    cues = [f"tag={word.tag}", f"attached={word.relation}", f"form={auxiliaries} {word.tag} {word.relation}"]
    cues += [f"marker={marker}", f"marker={marker} {word.tag}"] if marker else []
    cues += [f"auxiliary={auxiliaries} {word.tag}"] if auxiliaries else []
    cues += ["passive"] if passive else []
    if word.head != verb:
        governor = tree.words[word.head]
        cues.append(f"under={word.relation} of {governor.word_class}")
        if word.relation in ("xcomp", "ccomp", "advcl", "acl", "csubj") and word.tag not in _FINITE:
            cues.append(f"governor={governor.lemma} {word.tag}")
        elif word.relation == "ccomp":
            cues.append(f"governor={governor.lemma} that")
        if _is_entailed(tree, verb):
            cues.append("entailed")
        if any(tree.words[above].relation == "ccomp" for above in tree.ancestors(verb)):
            cues.append("inside a reported clause")
        if any(why_unreal(tree, above) for above in tree.ancestors(verb)):
            cues.append("inside an unreal clause")
    return tuple(cues)
