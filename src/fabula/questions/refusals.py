"""What to tell someone whose question cannot be answered."""

from itertools import pairwise

from fabula import lexicon
from fabula.domain.model import Domain
from fabula.domain.words import split_name
from fabula.errors import InputError, suggest
from fabula.grounding.wordings import PLACING, Wordings
from fabula.questions.parsing import Question, is_grammar

KINDS = """It can read these kinds of question, about the domain's entities, fluents and actions:
  Where is X?   Is X in Y?   Who is in Y?   Where was X before Y?   Where has X been?
  Who has X?   What does X carry?   How many things does X carry?   Is X open?   Who is asleep?
  Who gave X to Y?   What did X give to Y?   Did X take Y?   When did X take Y?   Why did X take Y?
  What did X do after Y left?   What did X say?   Whom did X meet?   Who are the characters?
  A formal query, such as: at(X, ?where) and not asleep(X)"""


def refusal(text: str, hint: str) -> InputError:
    return InputError(f"The question '{text.strip()[:200]}' cannot be read. {hint}{KINDS}")


def no_entity(word: str, domain: Domain) -> str:
    return f"No entity is called '{word}'. {suggest(word, domain.entities)}\n"


def name_words(domain: Domain) -> set[str]:
    names = (name for entity in domain.entities.values() for name in (entity.name, *entity.aliases, *entity.kinds))
    return {word for name in names for word in split_name(name).split()}


def unknown_noun(words: list[str], known: set[str]) -> str | None:
    """The word that is most likely at fault."""
    for before, word in pairwise(words):
        unheard = max(lexicon.frequency(lexicon.lemma(word, part), part) for part in ("noun", "verb")) <= 0
        nominal = before == "the" or (before in ("is", "was", "did", "does") and (unheard or words[0] == "where"))
        if nominal and word not in known and not is_grammar(word):
            return word
    return None


def lacking_fluent(question: Question, wordings: Wordings) -> str:
    """What the domain would need for a question on how things stand, or nothing if it has that."""
    if PLACING.issuperset(question.words) and (question.words or question.asks == "where"):
        example = "at: {params: {thing: object, place: place}, single: place}"
        return "" if wordings.relating("in") else _lacks("where things are", example)
    if question.words[:1] in (("has",), ("have",), ("carry",), ("carrying",), ("hold",), ("holding",)):
        example = "holds: {params: {holder: person, item: item}, single: holder}"
        return "" if wordings.relating("carry") else _lacks("who has what", example)
    if question.voice == "passive" and len(question.words) == 1 and not wordings.mentioning(question.words):
        return _lacks(f"'{question.words[0]}'", f"{question.words[0]}: {{params: {{thing: object}}}}")
    return ""


def _lacks(what: str, example: str) -> str:
    remedy = f"Declare one, as in '{example}', or say which built-in action each of yours is 'like'."
    return f"The domain has no fluent for {what}. {remedy}\n"
