"""The events are given here, so that these tests hold whatever the weights."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.decoding.events import Alternative, Doubts, Event
from fabula.decoding.playthrough import replay, verdict
from fabula.domain.loading import parse_domain
from fabula.formats.plan import plan_lines
from fabula.formats.script import script_lines
from fabula.grounding.facts import Stated
from fabula.world.world import World

TALE = """
include: [storybook]
entities: {ann: person, ben: person, wolf: animal, pie: item, key: tool, chest: [item, place], hut: place,
           paris: place, cairo: place, desk: [item, place], blaze: fire}
"""
MANOR = """
entities: {ada: person, ben: person, hall: room, cellar: room, key: item}
fluents:
  at: {params: {who: person, where: room}, single: where}
  lies_in: {params: {what: item, where: room}, single: where, default: false}
  has: {params: {who: person, what: item}, single: who, default: false}
  asleep: {params: {who: person}, default: false}
first_state: ["at(ada, hall)", "at(ben, hall)", "lies_in(key, cellar)"]
actions:
  go: {params: {who: person, to: room}, preconditions: [not asleep(who)], effects: ["at(who, to)"]}
  take:
    params: {who: person, what: item}
    preconditions: ["any(at(who, r) and lies_in(what, r) for r in room)"]
    effects: ["has(who, what)", "not lies_in(what, _)"]
  drop:
    params: {who: person, what: item}
    preconditions: ["has(who, what)"]
    effects: ["not has(who, what)", "lies_in(what, r) for r in room if at(who, r)"]
  give:
    params: {who: person, what: item, to: person}
    preconditions: [not asleep(who), "has(who, what)"]
    effects: ["has(to, what)"]
  unlock: {params: {who: person}, preconditions: ["has(who, key)", "at(who, hall)"]}
  sleep: {params: {who: person}, effects: [asleep(who)]}
  wake: {params: {who: person}, effects: [not asleep(who)]}
"""


def story(world, told):
    """ "give ann ben pie" fills the slots in order, and `-` leaves one empty. "is at ann hut" states a fact."""
    for number, words in enumerate(part.split() for part in told.split("; ")):
        span = (10 * number, 10 * number + 9)
        if words[0] == "is":
            yield Stated(span[0], tuple(words[1:]), True, span)
        else:
            slots = (slot.name for slot in world.domain.actions[words[0]].slots)
            args = {slot: value for slot, value in zip(slots, words[1:], strict=False) if value != "-"}
            yield Event(source="", id=str(number), sentence=span, span=span, action=words[0], args=args, probability=1)


def judged(world, events):
    return verdict(world, replay(world, events, fill_gaps=True))


@pytest.fixture(scope="module")
def tale():
    return World(parse_domain(TALE))


@pytest.mark.parametrize(
    ("told", "needs"),
    [
        ("eat ann - pie; give ann ben pie", "not destroyed(pie)"),
        ("burn ann - pie; take ben - pie", "not destroyed(pie)"),
        ("throw ann - pie blaze; show ann ben pie", "not destroyed(pie)"),
        ("break ann key; open ann chest key", "not broken(key)"),
        ("lose ann key; open ann chest key", "holds(ann, key)"),
        ("give ann ben key; open ann chest key", "holds(ann, key)"),
        ("give ann ben pie; eat ann - pie", "not parted_with(ann, pie)"),
        ("lock ann - chest; open ben chest", "not shut_out(ben, chest)"),
        ("lock ann - chest; take ben - pie chest", "not shut_out(ben, chest)"),
        ("is locked hut; walk ben - hut", "not barred(ben, hut)"),
        ("tie ann ben; run ben", "not tied(ben)"),
        ("imprison ann ben hut; walk ben - paris", "not caged(ben) or confined_to(ben, paris)"),
        ("eat wolf ann; sing ann; walk ann; give ben ann pie", "alive(ann)"),
        ("kill ann wolf; is alive wolf", "alive(wolf)"),
        ("eat ann - pie; is holds ben pie", "holds(ben, pie)"),
        ("burn ann - pie; is at pie desk", "at(pie, desk)"),
    ],
)
def test_one_slip_is_one_hole(tale, told, needs):
    events = list(story(tale, told))
    (hole,) = judged(tale, events).holes
    assert (hole.condition, hole.cause, hole.probability) == (needs, events[0], 1)


@pytest.mark.parametrize(
    "told",
    [
        "break ann key; repair ben key; open ann chest key",
        "lose ann key; find ann - key; open ann chest key",
        "lock ann - chest; open ann chest",
        "lock ann - chest; take ben - key; open ben chest",
        "lock ann - chest; open ben chest key",
        "lock ann - chest; walk ben - chest",
        "tie ann ben; release ann ben; run ben",
        "imprison ann ben hut; walk ben - hut; flee ben; walk ben - paris",
        "eat wolf ann; cut ben wolf; sing ann",
        "eat wolf ann; is alive ann",
        "sleep ann; walk ann",
        "hide ann - key; open ann chest key",
        "cut ann - pie key; cut ben - pie key",
        "walk ann - paris; is at ann cairo",
        "give ann ben key; is holds ann key",
    ],
)
def test_what_can_be_explained_is_no_hole(tale, told):
    assert judged(tale, story(tale, told)).holes == ()


@pytest.mark.parametrize(
    ("told", "gaps"),
    [
        ("unlock ada", ["go", "take", "go"]),
        ("go ada cellar; take ada key; unlock ada", ["go"]),
        ("go ada cellar; take ada key; give ada key ben; unlock ada", None),  # Ben would have to act
        ("sleep ben; go ben cellar", None),
        ("go ada cellar; take ada key; drop ada key; go ada hall; unlock ada", None),  # an errand
    ],
)
def test_a_gap_is_the_actors_own_and_undoes_nothing(told, gaps):
    world = World(parse_domain(MANOR))
    result = judged(world, story(world, told))
    assert ([gap.action for gap in result.gaps] if result.playable else None) == gaps


@pytest.mark.parametrize(
    ("change", "told", "playable"),
    [
        (("  give:\n", "  give:\n    gap: any\n"), "go ada cellar; take ada key; give ada key ben; unlock ada", True),
        (("wake: {", "wake: {gap: any, "), "sleep ben; go ben cellar", True),
        (("asleep: {", "asleep: {fleeting: true, "), "sleep ben; go ben cellar", True),
        (("  take:\n", "  take:\n    gap: never\n"), "unlock ada", False),
        (("  take:\n", "  take:\n    cost: 3\n"), "unlock ada", False),
    ],
)
def test_the_domain_says_what_may_be_left_out(change, told, playable):
    world = World(parse_domain(MANOR.replace(*change)))
    assert judged(world, story(world, told)).playable is playable


def test_a_skipped_step_is_no_contradiction_where_gaps_are_not_filled(tale):
    *_, skipped, _, wrong = replay(tale, story(tale, "drop ann pie; drop ann pie; die ben; sing ben"))
    assert (len(skipped.holes), skipped.contradictions, len(wrong.contradictions)) == (1, (), 1)


@pytest.mark.parametrize(
    ("place", "when", "holes"),
    [("cairo", "meanwhile", 1), ("cairo", "", 1), ("cairo", "later", 0), ("desk", "meanwhile", 0)],
)
def test_nobody_is_in_two_places_at_one_time(tale, place, when, holes):
    first, second = story(tale, f"is at ann paris; is at ann {place}")
    assert len(judged(tale, [first, replace(second, when=when)]).holes) == holes


def test_a_desk_does_not_hide_where_its_sitter_is(tale):
    *before, last = story(tale, "is at ann paris; sit ann desk; is at ann cairo")
    assert [hole.cause for hole in judged(tale, [*before, replace(last, when="meanwhile")]).holes] == before[:1]


def test_a_hole_is_as_sure_as_both_its_ends(tale):
    kill, sing = story(tale, "kill ann ben; sing ben")

    def chances(kill, sing):
        *_, last = replay(tale, [kill, sing])
        return [hole.probability for hole in last.holes], len(last.doubts)

    def rivalled(event, action, **args):
        return replace(event, probability=0.7, doubts=Doubts((Alternative(((action, args),), 0.3),)))

    assert chances(replace(kill, probability=0.9), replace(sing, probability=0.8)) == ([0.72], 0)
    assert chances(kill, rivalled(sing, "shout", subject="ben")) == ([1], 0)
    assert chances(kill, rivalled(sing, "sing", subject="wolf")) == ([], 1)
    assert chances(rivalled(kill, "kill", subject="ann", object="wolf"), sing) == ([], 1)


def test_a_slip_is_reported_where_it_is_surely_read(tale):
    die, swim, sing, walk = story(tale, "die ben; swim ben; sing ben; walk ben")
    assert [hole.event.action for hole in judged(tale, [die, replace(swim, probability=0.4), sing, walk]).holes] == [
        "sing"
    ]


def test_another_of_a_kind_is_no_hole(tale):
    eat, take, give = story(tale, "eat ann - pie; take ann - pie; give ann ben pie")
    pie = frozenset(["pie"])
    assert judged(tale, [eat, replace(take, doubts=Doubts(anew=pie)), give]).holes == ()
    assert judged(tale, [replace(eat, doubts=Doubts(in_part=pie)), take, give]).holes == ()


def test_other_times_leave_the_present_alone():
    domain = parse_domain(TALE + "actions: {sing: {template: 'sing {subject}'}, die: {template: 'die {subject}'}}")
    world = World(domain)
    dream, sing, die, memory = story(world, "die ann; sing ann; die ann; sing ann")
    events = [replace(dream, time="dream"), sing, die, replace(memory, time="flashback")]
    assert judged(world, events).holes == ()
    assert [len(list(script_lines(events, domain, "", asked))) for asked in (False, True)] == [2, 4]
    assert [line for line in plan_lines(events, domain) if line[0] == "("] == ["(sing ann _)\n", "(die ann)\n"]


@pytest.mark.parametrize("told", ["run ann - hut", "run ann"])
def test_leaving_is_not_arriving(tale, told):
    *before, run = story(tale, f"enter ann hut; take ann - key; {told}")
    *_, last = replay(tale, [*before, replace(run, from_="hut")])
    facts = [("at", "ann", "hut"), ("at", "key", "hut"), ("at", "ann", "paris")]
    assert [tale.value(last.state, fact) for fact in facts] == [False, False, None]


def test_a_verdict_says_what_it_checked(tmp_path):
    files = {"tale.yaml": TALE, "bare.yaml": "entities: {ann: person}\nactions: {sing: {params: {who: person}}}"}
    files |= {"hole.txt": "Ann killed Ben. Ben sang.", "fine.txt": "Ann sang. Ann knitted.", "none.txt": "Rain."}
    for name, text in files.items():
        (tmp_path / name).write_text(text)

    def run(text, domain, *options):
        return CliRunner().invoke(main, ["verify", str(tmp_path / text), "--domain", str(tmp_path / domain), *options])

    assert [run(text, "tale.yaml", "--strict").exit_code for text in ("hole.txt", "fine.txt")] == [1, 0]
    row = json.loads(run("hole.txt", "tale.yaml", "--format", "jsonl").stdout)
    assert [(hole["cause_text"], hole["text"]) for hole in row["holes"]] == [("Ann killed Ben.", "Ben sang.")]
    assert "not checked: the text gave no events" in run("none.txt", "tale.yaml").stdout
    (bare,) = fabula.verify(tmp_path / "fine.txt", tmp_path / "bare.yaml")
    assert (bare.playable, bare.checked, bare.unread) == (None, 0, ((2, "knitted", "no fitting action"),))


def test_a_scene_heading_is_not_reported_as_unread(tmp_path):
    (tmp_path / "scene.fountain").write_text("INT. KITCHEN - NIGHT\n\nMina enters.")
    (found,) = fabula.verify([tmp_path / "scene.fountain"])
    assert found.unread == ()


def test_what_others_could_have_done_costs_a_gap_search_nothing():
    crowd = "".join(f"p{number}: person, " for number in range(200))
    world = World(parse_domain(TALE.replace("entities: {", "entities: {" + crowd)))
    (hole,) = judged(world, story(world, "imprison ann ben hut; walk ben - paris")).holes
    assert not hole.cut_short
