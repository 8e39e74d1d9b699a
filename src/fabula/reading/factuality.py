"""Whether a clause really happens, as far as its grammar shows."""

from fabula.reading.segmentation import SPEECH, is_speaking
from fabula.reading.tree import Tree

_NEGATIONS = frozenset("not n't never neither nor no".split())
_OF_TIME = ("longer", "once", "again", "yet")
_NOBODY = frozenset("nobody none nothing neither noone".split())
_NEARLY = frozenset("almost nearly".split())
_MODALS = frozenset("will 'll shall wo ca may might must can could should would 'd ought".split())
_CONDITIONS = frozenset("if unless whether lest".split())
_INSTEAD = ("without", "instead of", "rather than", "than")
_COMPLEMENTS = {
    "": "begin start continue keep manage proceed commence resume finish go come sit stand lie help assist happen "
    "hasten hurry see hear watch notice find catch make force compel oblige send succeed fall set burst remain dare "
    "learn practice practise spend enjoy bring leave get let feel have venture contrive chance remember use",
    "only attempted": "try attempt endeavor endeavour strive seek struggle fail pretend threaten offer",
    "only wished": "want wish hope long like intend plan mean decide resolve determine promise expect need prepare "
    "agree fear dream imagine suppose love prefer yearn vow swear consider",
    "negated": "refuse forget decline neglect avoid cease stop quit prevent forbid deny hesitate unable refrain",
}
_EFFECT = {verb: effect for effect, verbs in _COMPLEMENTS.items() for verb in verbs.split()}
_IMPLYING = frozenset(
    "begin start continue keep manage proceed commence resume finish succeed contrive remember dare venture".split()
)
_IMPLYING_IF_DENIED = frozenset("stop cease quit forget fail neglect hesitate help resist forbear refrain".split())
_SUPPOSING = ("think", "believe", "wonder", "fancy", "seem")
_COMPLETING = ("xcomp", "ccomp", "advcl")
_FINITE = ("VBD", "VBZ", "VBP")
POSSIBLE = "only possible or still to come"


def why_unreal(tree: Tree, verb: int) -> str:
    """Empty if nothing in the grammar says that it does not happen."""
    word = tree.words[verb]
    marker, adverbs = tree.marker(verb), set(tree.texts(verb, "advmod", "cc", "cc:preconj", "det"))
    modifiers = tree.children(verb, "advmod")  # as in "no longer" and "never again"
    adverbs.update(inner for at in modifiers if tree.words[at].lower in _OF_TIME for inner in tree.texts(at, "advmod"))
    arguments = tree.children(verb, "nsubj", "obj")
    arguments += [said for said in tree.children(verb, "ccomp") if _is_bare_noun(tree, said)]
    if word.relation == "acl:relcl" and tree.children(verb, "aux")[:1] == [word.head + 1]:  # "Not a word did he say"
        arguments.append(word.head)
    if adverbs & _NEGATIONS and not adverbs & {"only", "sooner"}:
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
    if word.relation == "advcl" and not marker and "had" in tree.texts(verb, "aux") and _is_inverted(tree, verb):
        return "" if adverbs & {"sooner", "hardly", "scarcely"} else "only supposed"
    if _MODALS & set(tree.texts(verb, "aux")):
        return POSSIBLE
    if word.head == verb:
        return "asked" if tree.words[-1].text == "?" else ""
    return _inherited(tree, verb, marker)


def _is_bare_noun(tree: Tree, head: int) -> bool:
    return tree.words[head].word_class == "NOUN" and not tree.children(head, "cop", "nsubj")


def _is_denied(tree: Tree, noun: int) -> bool:
    """As in "no word" and "not a word", but not in "not only a word"."""
    before = set(tree.texts(noun, "det", "cc:preconj", "advmod"))
    has_rival = any("but" in tree.texts(other, "cc") for other in tree.children(noun, "conj"))
    return bool(before & _NEGATIONS - {"nor"}) and "only" not in before and not has_rival


def is_ruled_out(tree: Tree, noun: int) -> bool:
    """The axe in "not the axe but the knife", "the knife, not the axe" and "without the axe"."""
    before = set(tree.texts(noun, "advmod", "cc", "cc:preconj"))
    listed = tree.words[noun].relation == "conj" or bool(tree.children(noun, "conj"))
    denied = listed and "not" in before and before.isdisjoint(("only", "just", "merely"))
    return denied or tree.marker(noun).endswith(_INSTEAD)


def _is_inverted(tree: Tree, verb: int) -> bool:
    return any(helper < subject for helper in tree.children(verb, "aux") for subject in tree.children(verb, "nsubj"))


def _inherited(tree: Tree, verb: int, marker: str) -> str:
    word = tree.words[verb]
    governor, above = tree.words[word.head], why_unreal(tree, word.head)
    if word.relation == "conj":
        return above if _shares_mood(tree, verb, above) else ""
    if _is_implied(tree, verb):
        cancels = governor.lemma in _IMPLYING_IF_DENIED and (governor.lemma != "stop" or word.tag == "VBG")
        return "" if cancels else above
    if reason := _by_construction(tree, verb, marker):
        return above or reason
    if word.relation in ("xcomp", "ccomp", "csubj"):
        return above or _as_complement(tree, verb, marker)
    if marker.endswith("to") and word.tag == "VB":
        return "only intended"
    return above if word.relation in ("advcl", "acl") and word.tag not in _FINITE and above != "negated" else ""


def _shares_mood(tree: Tree, verb: int, mood: str) -> bool:
    """Whether what holds of a verb also holds of this one, which is joined to it."""
    word, first = tree.words[verb], tree.words[tree.words[verb].head]
    if tree.children(verb, "nsubj", "aux") or "but" in tree.texts(verb, "cc"):
        return mood == "asked" and _is_inverted(tree, verb)
    if word.tag not in _FINITE and word.tag in (first.tag, "VB"):
        return True
    set_off = any(tree.words[link - 1].text in (",", ";") for link in tree.children(verb, "cc"))
    return first.tag in _FINITE and (mood == "asked" or (mood in ("only said", "only supposed") and not set_off))


def _by_construction(tree: Tree, verb: int, marker: str) -> str:
    """The tree attaches these in several ways, so their relation says little."""
    word = tree.words[verb]
    governor = tree.words[word.head]
    if marker == "to" and governor.lower in ("going", "about") and tree.children(word.head, "aux", "cop"):
        return POSSIBLE
    if governor.lower == "let" and word.head <= 1 and not tree.children(word.head, "nsubj"):
        return "only wished"
    if marker == "from" and governor.lemma in ("keep", "prevent", "stop", "refrain", "save"):
        return "negated"
    if marker in ("of", "about") and (governor.lemma in _SUPPOSING or _EFFECT.get(governor.lemma)):
        return "only supposed"
    is_question = not {"where", "why", "how"}.isdisjoint(tree.texts(verb, "advmod"))
    return "only said" if is_question and governor.lemma in ("ask", "inquire", "tell", "explain") else ""


def _as_complement(tree: Tree, verb: int, marker: str) -> str:
    word = tree.words[verb]
    governor = tree.words[word.head]
    if effect := _EFFECT.get(governor.lemma):
        return effect
    if is_speaking(governor.lemma) and governor.word_class == "VERB" and governor.lemma not in _EFFECT:
        # Beside a quotation it is narration, and the tree is wrong.
        quoted = any(tree.words[child].text == SPEECH for at in (verb, word.head) for child in tree.children(at))
        return "" if quoted and word.tag in _FINITE and marker != "that" else "only said"
    if word.relation == "ccomp" and governor.lemma in _SUPPOSING:
        return "only supposed"
    is_purpose = marker.endswith("to") and (governor.lemma not in _EFFECT or governor.lemma in ("go", "come", "have"))
    return "only intended" if is_purpose else ""


def _is_implied(tree: Tree, verb: int) -> bool:
    """Who "was able to open" it, "used the key to open" it or "could not help opening" it, did so."""
    word, above = tree.words[verb], tree.words[verb].head
    governor = tree.words[above]
    if word.relation not in _COMPLETING or word.tag in _FINITE or tree.marker(verb) not in ("", "to", "from"):
        return False
    if governor.lemma in _IMPLYING_IF_DENIED:
        is_order = governor.tag == "VB" and not tree.children(above, "nsubj")
        has_object = bool(tree.children(above, "obj") or tree.children(verb, "nsubj"))
        if word.tag != "VBG" and governor.lemma in ("stop", "help"):
            return governor.lemma == "stop"  # "stopped to drink"
        return not has_object and not is_order and not _NEGATIONS.isdisjoint(tree.texts(above, "advmod"))
    if governor.lemma == "able":
        return any(tree.words[copula].tag == "VBD" for copula in tree.children(above, "cop"))
    if governor.lemma == "use":
        return word.tag == "VB" and bool(tree.children(above, "obj"))
    return word.tag == "VBG" and governor.lemma in ("go", "carry") and "on" in tree.texts(above, "compound:prt")


def _is_entailed(tree: Tree, verb: int) -> bool:
    """Who "managed to open" it, or ate "before leaving", did so."""
    word, marker = tree.words[verb], tree.marker(verb)
    timed = word.tag == "VBG" and marker in ("before", "after", "while", "on", "upon")
    implied = _is_implied(tree, verb) or (tree.words[word.head].lemma in _IMPLYING and word.tag not in _FINITE)
    return (timed or implied) and not why_unreal(tree, verb)


def form(tree: Tree, verb: int, passive: bool) -> tuple[str, ...]:
    """Cues for a learned judgement, since the rules above have exceptions."""
    word = tree.words[verb]
    finite = [tree.words[each].tag for each in tree.children(verb, "aux:pass") if tree.words[each].tag in _FINITE]
    by_someone = any(tree.marker(agent) == "by" for agent in tree.children(verb, "obl"))
    if finite and by_someone:
        return (f"tag={finite[0]}", f"attached={word.relation}", "passive with its agent")  # as real as the active
    auxiliaries = "+".join(tree.words[auxiliary].lemma for auxiliary in tree.children(verb, "aux"))
    marker = tree.marker(verb)
    cues = [f"tag={word.tag}", f"attached={word.relation}", f"form={auxiliaries} {word.tag} {word.relation}"]
    cues += [f"marker={marker}", f"marker={marker} {word.tag}"] if marker else []
    cues += [f"auxiliary={auxiliaries} {word.tag}"] if auxiliaries else []
    cues += ["participle with its agent" if by_someone else "passive"] if passive else []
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
