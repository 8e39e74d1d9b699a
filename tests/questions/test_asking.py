"""The events are given here, so that these tests hold whatever the weights."""

import pytest

import fabula
from fabula.decoding.pipeline import SentenceStart
from fabula.decoding.playthrough import replay
from fabula.domain.loading import parse_domain
from fabula.grounding.facts import Stated
from fabula.world.world import World

FARM = """
include: [storybook]
entities:
  Ann: {type: person, gender: female, aliases: [the miller's wife]}
  old_tuk: {type: person, aliases: [hunter]}
  wolf: animal
  lamp: item
  key: item
  door: item
  knife: tool
  chest: {type: [item, place]}
  barn: place
  river: place
  LivingRoom: place
fluents:
  coins: {params: {who: person, count: number}, single: count}
relations: [father(old_tuk, Ann)]
first_state: [at(chest, barn), coins(Ann, 3)]
"""
TOLD = [
    ("The key was in the chest.", ("at", "key", "chest"), True),
    ("Tuk had a knife.", ("holds", "old_tuk", "knife"), True),
    ("Tuk walked to the barn.", "walk", {"subject": "old_tuk", "direction": "barn"}),
    ("Tuk grabbed the lamp.", "take", {"subject": "old_tuk", "item": "lamp"}),
    ("Tuk handed the lamp to Ann.", "give", {"subject": "old_tuk", "object": "Ann", "item": "lamp"}),
    ("Ann ran to the river.", "run", {"subject": "Ann", "direction": "river"}),
    ("Ann dropped the lamp.", "drop", {"subject": "Ann", "item": "lamp"}),
    ("Tuk killed the wolf with the knife.", "kill", {"subject": "old_tuk", "object": "wolf", "tool": "knife"}),
    ("Ann walked to the living room.", "walk", {"subject": "Ann", "direction": "LivingRoom"}),
    ("The door was open.", ("open", "door"), True),
]


def story_of(domain, told):
    text, happenings, starts = "", [], []
    for sentence, what, detail in told:
        span, verb = (len(text), len(text) + len(sentence)), len(text) + sentence.index(" ") + 1
        trigger = (verb, verb + len(sentence.split()[1]))
        event = {"source": "", "id": sentence, "sentence": span, "span": trigger, "probability": 1}
        is_fact = isinstance(what, tuple)
        happenings.append(Stated(verb, what, detail) if is_fact else fabula.Event(action=what, args=detail, **event))
        starts.append(SentenceStart(span))
        text += sentence + " "
    items = [item for pair in zip(starts, replay(World(domain), happenings), strict=True) for item in pair]
    return fabula.Story("", text, domain, items)


@pytest.fixture(scope="module")
def farm():
    return story_of(parse_domain(FARM, "farm"), TOLD)


@pytest.mark.parametrize(
    ("question", "answer", "support"),
    [
        ("Where is Ann?", "LivingRoom", [9]),
        ("WHERE’S THE MILLER'S WIFE", "LivingRoom", [9]),
        ("where is the hunter now", "barn", [3]),
        ("Where is Tuk?", "barn", [3]),
        ("Where is the knife?", "barn", [2, 3]),
        ("Where is the lamp?", "river", [6, 7]),
        ("Where is the wolf?", "unknown", []),
        ("Which room is Ann in?", "LivingRoom", [9]),
        ("Is Ann in the living room?", "yes", [9]),
        ("Is Ann in the barn?", "no", [9]),
        ("Is the key in the barn?", "yes", [1]),
        ("Is the wolf in the barn?", "unknown", []),
        ("Is anyone at the river?", "no", [9]),
        ("Who is in the barn?", "old_tuk", [3]),
        ("What is in the chest?", "key", [1]),
        ("Who has the knife?", "old_tuk", [2]),
        ("Who's got the lamp?", "nobody", [7]),
        ("Who is holding the key?", "unknown", []),
        ("What does Tuk carry?", "knife", [2]),
        ("What is Ann carrying?", "nothing", [7]),
        ("Does Tuk have the knife?", "yes", [2]),
        ("How many objects is Tuk carrying?", "1", [2]),
        ("How many things does Ann have?", "0", [7]),
        ("How many coins does Ann have?", "3", []),
        ("How many people are in the barn?", "1", [3]),
        ("Is the door closed?", "no", [10]),
        ("Who is dead?", "wolf", [8]),
        ("Who is Ann's father?", "old_tuk", []),
        ("Who is the father of Ann?", "old_tuk", []),
        ("Where was Ann before the living room?", "river", [6, 9]),
        ("Where was the lamp before the river?", "barn", [4, 5, 6]),
        ("Where was Ann before the river?", "unknown", []),
        ("Where was Ann when she dropped the lamp?", "river", [6, 7]),
        ("Where was Ann after sentence 6?", "river", [6]),
        ("Where has Ann been?", "river, LivingRoom", [6, 9]),
        ("Before the living room, where did Ann go?", "river", [6, 9]),
        ("Who last had the lamp?", "Ann", [5]),
        ("Who had the lamp first?", "old_tuk", [4]),
        ("Where did Ann leave the lamp?", "river", [7]),
        ("Is Tuk with Ann?", "no", [3, 9]),
        ("Who had the lamp before Ann?", "old_tuk", [4, 5]),
        ("Who gave the lamp to Ann?", "old_tuk", [5]),
        ("Who did Tuk give the lamp to?", "Ann", [5]),
        ("To whom was the lamp handed?", "Ann", [5]),
        ("What did Tuk give Ann?", "lamp", [5]),
        ("Who received the lamp?", "Ann", [5]),
        ("Who gave the lamp to Tuk?", "unknown", []),
        ("Who picked up the lamp?", "old_tuk", [4]),
        ("Who was killed?", "wolf", [8]),
        ("What did Tuk kill the wolf with?", "knife", [8]),
        ("Did Ann kill the wolf?", "no", []),
        ("Where did Ann drop the lamp?", "river", [7]),
        ("When did Ann run?", "sentence 6", [6]),
        ("How many times did Tuk walk?", "1", [3]),
        ("at(?who, LivingRoom)", "Ann", [9]),
        ("holds(?who, ?what)", "who=old_tuk what=knife", [2]),
        ("alive(wolf) or asleep(Ann)", "no", [8]),
        ("(and (at ann livingroom) (not (alive wolf)))", "yes", [8, 9]),
    ],
)
def test_answers_and_their_support(farm, question, answer, support):
    given = fabula.ask(farm, question)
    assert (str(given), [number for number, _ in given.support]) == (answer, support)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who isn't dead?", "Ann, old_tuk"),
        ("Who isn't in the barn?", "Ann"),
        ("Does Tuk have no knife?", "no"),
        ("Isn't Tuk in the barn?", "yes"),
        ("Doesn't Tuk have the knife?", "yes"),
    ],
)
def test_a_negation_counts_unless_it_only_expects_a_yes(farm, question, answer):
    assert fabula.ask(farm, question).text == answer


def test_any_sentence_can_be_the_present(farm):
    holders = [fabula.ask(farm, "Who has the lamp?", at=number).text for number in (0, 4, 5, 7)]
    assert holders == ["unknown", "old_tuk", "Ann", "nobody"]
    assert fabula.ask(farm, "What does Tuk have?", at=4).values == ("knife", "lamp")
    assert fabula.ask(farm, "Where is Ann?", at=6).support == ((6, "Ann ran to the river."),)
    with pytest.raises(fabula.InputError, match=r"There is no sentence 11\. Give 1 to 10"):
        fabula.ask(farm, "Where is Ann?", at=11)
    with pytest.raises(fabula.InputError, match="There is no sentence 11"):
        fabula.ask(farm, "Where was Ann before sentence 11?")
    assert fabula.ask(farm, "Where was the chest before sentence 0?").text == "barn"


@pytest.mark.parametrize("question", ["", "?", "Is Ann happy?", "Who", "Is", "Where is", "Ann ran.", "Who didn't run?"])
def test_an_unreadable_question_gets_the_kinds(farm, question):
    with pytest.raises(fabula.InputError, match=r"(?s)cannot be read.*Where was X before Y\?"):
        fabula.ask(farm, question)


def test_an_unknown_name_is_named(farm):
    with pytest.raises(fabula.InputError, match="No entity is called 'sword'"):
        fabula.ask(farm, "Where is the sword?")


def test_a_fluent_may_hold_its_object_in_its_words():
    game = story_of(
        fabula.load_domain("robocup"), [("Pink3 passes.", "pass", {"passer": "pink3", "receiver": "pink4"})]
    )
    questions = ("Who has the ball?", "Where is the ball?", "Does pink 3 have the ball?", "Who passed to Pink4?")
    assert [fabula.ask(game, question).text for question in questions] == ["pink4", "pink4", "no", "pink3"]
    assert [fabula.ask(game, question, at=0).text for question in questions[:2]] == ["unknown", "unknown"]


def test_a_text_needs_no_domain():
    text = "The key was in the chest. Ann had a knife. Ann walked to the river."
    assert [fabula.ask(text, f"Where is the {thing}?").text for thing in ("key", "knife")] == ["chest", "river"]


INN = """
include: [storybook]
entities:
  Marcus: {type: person, gender: male}
  Bolt: {type: character, kinds: [robot]}
  Nell: {type: person, gender: female}
  key: tool
  chest: item
  coins: item
  pocket: [item, place]
  desk: place
  office: place
  yard: place
"""
EVENING = [
    ("Marcus entered the office.", "enter", {"subject": "Marcus", "direction": "office"}),
    ("Marcus sat at the desk.", "sit", {"subject": "Marcus", "direction": "desk"}),
    ("Marcus met Nell.", "meet", {"subject": "Marcus", "object": "Nell"}),
    ("Nell gave Marcus the key.", "give", {"subject": "Nell", "object": "Marcus", "item": "key"}),
    ("Marcus opened the chest with the key.", "open", {"subject": "Marcus", "item": "chest", "tool": "key"}),
    ("Marcus put three coins in his pocket.", "put", {"subject": "Marcus", "item": "coins", "direction": "pocket"}),
    ("Bolt walked to the yard.", "walk", {"subject": "Bolt", "direction": "yard"}),
    ("Nell left because the lamp smoked.", "leave", {"subject": "Nell"}),
]


@pytest.fixture(scope="module")
def inn():
    return story_of(parse_domain(INN, "inn"), EVENING)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is Marcus in the office?", "yes"),
        ("Who has the coins?", "Marcus"),
        ("Where is the robot?", "yard"),
        ("Who is Bolt?", "robot"),
        ("Who are the characters?", "Marcus, Nell, Bolt"),
        ("How many characters are there?", "3"),
        ("Whom did Marcus meet?", "Nell"),
        ("How many coins did Marcus put in his pocket?", "3"),
        ("Why could Marcus open the chest?", "give(subject=Nell, object=Marcus, item=key)"),
        ("Why did Nell leave?", "because the lamp smoked"),
        ("Why did Bolt walk?", "unknown"),
        ("What did Marcus do after he met Nell?", 'open(subject=Marcus, item=chest, tool=key) "opened"'),
        ("Did Marcus open the chest after he met Nell?", "yes"),
        ("Did Marcus open the chest before he met Nell?", "no"),
        ("What smoked?", "the lamp"),
    ],
)
def test_questions_as_people_ask_them(inn, question, answer):
    assert fabula.ask(inn, question).text == answer


@pytest.mark.parametrize("question", ["Where is Zed?", "Did Zed open the chest?", "Who gave the key to Zed?"])
def test_a_stranger_is_named(inn, question):
    with pytest.raises(fabula.InputError, match="No entity is called 'Zed'"):
        fabula.ask(inn, question)


@pytest.mark.parametrize(
    ("question", "lacking"),
    [("Where is Ann?", "where things are"), ("Who has the key?", "who has what"), ("Is Ann sad?", "'sad'")],
)
def test_a_missing_fluent_is_named(question, lacking):
    domain = parse_domain("entities: {ann: person, key: item}\nactions: {sing: {params: {who: person}}}")
    with pytest.raises(fabula.InputError, match=f"The domain has no fluent for {lacking}"):
        fabula.ask(story_of(domain, [("Ann sang loudly.", "sing", {"who": "ann"})]), question)


def test_speech_and_leaving_are_read():
    text = 'Marcus was in the office. "The well is dry," said Nell. Marcus ran out of the office.'
    story = fabula.ground(text, parse_domain(INN, "inn"))
    questions = ("What did Nell say?", "Who said that the well is dry?", "Is Marcus in the office?", "Where is Marcus?")
    assert [fabula.ask(story, each).text for each in questions] == ["The well is dry", "Nell", "no", "unknown"]
