import numpy as np
import pytest

import fabula
from fabula.domain.loading import parse_domain
from fabula.reading.reader import read
from fabula.reading.roles import roles_of
from fabula.reading.tree import best_tree
from fabula.reading.windows import windows
from fabula.texts.segmentation import segment

TORN = pytest.mark.xfail(reason="the reader gives it an even chance of happening")
KITCHEN = parse_domain("""
entities: {ola: person, piet: person, cook: person, zoë: person, lid: thing, stone: thing, hook: thing, gate: thing}
actions:
  lift: {params: {who: person}, optional: {what: thing, tool: thing}}
  open: {params: {who: person, what: thing}}
""")


def events(text):
    return [str(event) for event in fabula.ground(text, KITCHEN)]


def test_a_passive_has_the_roles_of_the_active():
    (sentence,) = read("The bread was eaten by the goat.")
    roles = roles_of(sentence, next(clause for clause in sentence.clauses if clause.lemma == "eat"))
    assert {sentence.words[at].text: role for at, role in roles.items()} == {"goat": "ARG0", "bread": "ARG1"}


def test_a_participle_takes_the_subject_of_its_sentence():
    (event,) = fabula.ground("Lifting the lid, the cook sneezed.", KITCHEN)
    assert event.args == {"who": "cook", "what": "lid"}


@pytest.mark.xfail(strict=True, reason="the reader takes lifting a lid for opening it")
def test_a_participle_names_the_action_of_its_own_verb():
    assert events("Lifting the lid, the cook sneezed.") == ["lift(who=cook, what=lid)"]


@pytest.mark.parametrize(
    "text",
    [
        "Ola lifted not the stone but the lid.",
        "Ola lifted the lid, not the stone.",
        "Ola lifted the lid instead of the stone.",
        "Not Piet but Ola lifted the lid.",
        "Ola lifted the lid without the hook.",
    ],
)
def test_what_is_ruled_out_takes_no_part(text):
    assert events(text) == ["lift(who=ola, what=lid)"]


@pytest.mark.parametrize("text", ["Ola lifted it using the hook.", "Ola used the hook to lift it."])
def test_what_is_used_takes_part(text):
    assert [event.args["tool"] for event in fabula.ground(text, KITCHEN)] == ["hook"]


def test_a_noun_that_is_spelt_like_a_pronoun_is_none():
    (sentence,) = read("The dwarf rode to the mine.")
    assert [(each.lemma, each.pronoun) for each in sentence.mentions.values()] == [("dwarf", False), ("mine", False)]


@pytest.mark.parametrize(
    ("text", "lemma", "reason"),
    [
        ("The goat did not eat.", "eat", "negated"),
        ("Nobody opened the gate.", "open", "negated"),
        ("She left without closing the gate.", "close", "negated"),
        ("She tried to lift the stone.", "lift", "only attempted"),
        ("She hoped to find the ring.", "find", "only wished"),
        ("Did she find the ring?", "find", "only supposed"),
        ("If she comes, we will eat.", "come", "only supposed"),
        ("He said that she had found the ring.", "find", "only supposed"),
        ("She began to dig.", "dig", ""),
        ("She could not help laughing.", "laugh", ""),
        ("She did not stop, but ran on.", "run", ""),
        ("The dog would not stop barking.", "bark", ""),
        ("The dog stopped to drink.", "drink", ""),
        ("The dog no longer barks.", "bark", "negated"),
        pytest.param("The dog did not stop to bark.", "bark", "negated", marks=TORN),
        ("She did not forget to lock the gate.", "lock", ""),
        ("Do not forget to lock the gate.", "lock", "only wished"),
        ("She was able to lift the stone.", "lift", ""),
        ("She was not able to lift the stone.", "lift", "negated"),
        ("She used the key to open the gate.", "open", ""),
        ("She opened not the gate but the door.", "open", ""),
        ("She is going to cut the barley.", "cut", "still to come"),
        ("She dreamed of building a raft.", "build", "only wished"),
        ("She kept him from falling.", "fall", "negated"),
        ("She asked him where he had hidden it.", "hide", "only supposed"),
        ("Let the toad drink.", "drink", "only wished"),
    ],
)
def test_whether_a_clause_happens(text, lemma, reason):
    assert [clause.unreal for sentence in read(text) for clause in sentence.clauses if clause.lemma == lemma] == [
        reason
    ]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Before she left the house, she ate.", ["eat", "leave"]),
        ("He slept after he had washed the cup.", ["wash", "sleep"]),
        ("He washed the cup and slept.", ["wash", "sleep"]),
    ],
)
def test_clauses_come_in_the_order_in_which_they_happen(text, order):
    assert [clause.lemma for sentence in read(text) for clause in sentence.clauses] == order


CAPTION = pytest.mark.xfail(strict=True, reason="the reader takes a caption's name for the head of its verb")


@pytest.mark.parametrize(
    "text",
    [
        *("Piet ran.", "Piet sang.", "Imre let go."),
        "Zorvath washing the cloak.",
        pytest.param("Sioned riding the mare.", marks=CAPTION),
    ],
)
def test_a_name_is_not_taken_for_part_of_its_verb(text):
    (sentence,) = read(text)
    assert (sentence.words[0].relation, sentence.words[0].head) == ("nsubj", 1)


def test_a_split_quotation_is_joined():
    (sentence,) = read('"Come in," said the cook, "and shut the door."')
    assert [quotation.text for quotation in sentence.quotations] == ["Come in, and shut the door."]


def test_a_sentence_longer_than_the_window_is_read_to_its_end():
    (sentence,) = read("The dog ran to the gate, " * 40 + "and the cook sang.")
    assert [clause.lemma for clause in sentence.clauses].count("run") >= 38
    assert sentence.clauses[-1].lemma == "sing"


def test_an_edit_changes_only_the_windows_around_it():
    sentences = [f"The {number}th goat ate {'some more ' * (number % 5)}bread." for number in range(400)]
    edited = [*sentences[:50], "A cook came in with a very large basket of bread.", *sentences[50:]]
    before, after = ([window.text for window in windows(segment(" ".join(each)))] for each in (sentences, edited))
    assert len(before) > 10
    assert 1 <= len(set(after) - set(before)) <= 3


def test_a_window_is_shown_in_one_way_however_it_was_typed():
    (window,) = windows(segment("“Don’t,”  said _Ola_\xa0(quietly)—and\r\nran."))
    assert window.text == '"Don\'t," said Ola (quietly) -- and ran.'


def test_every_word_reaches_a_root():
    random = np.random.default_rng(0)
    for _ in range(200):
        heads = best_tree(random.normal(size=(7, 7)).astype(np.float32))
        for word in range(7):
            for _ in range(7):
                word = heads[word]
            assert heads[word] == word


def test_a_sentence_has_one_root():
    (sentence,) = read("Ann is no longer in the office.")
    assert [word.text for at, word in enumerate(sentence.words) if word.head == at] == ["office"]


def test_colour_codes_are_no_part_of_the_words():
    assert events("\x1b[32mZoë\x1b[0m opened the \x1b[1;31mgate\x1b[0m.") == ["open(who=zoë, what=gate)"]


def test_a_pronoun_is_tagged_as_one_wherever_it_stands():
    words = [word for sentence in read("The he and the I ran. He") for word in sentence.words]
    assert [word.word_class for word in words if word.lower in ("he", "i")] == ["PRON"] * 3
