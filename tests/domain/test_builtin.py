import pytest

from fabula.domain.checking import check_domain
from fabula.domain.loading import load_domain, parse_domain
from fabula.world.act import Act
from fabula.world.rules import consequences
from fabula.world.world import World


def act(action, **args):
    return Act(action, tuple(args.items()))


def play(world, *acts):
    ((state, _),) = world.first_states()
    for each in acts:
        assert world.check(state, each).broken == ()
        state = world.progress(state, each)
    return state


def test_robocup_follows_the_ball():
    world = World(load_domain("robocup"))
    assert check_domain(world.domain) == []
    assert len(world.domain.of_type("player")) == 22
    assert len(world.domain.of_type("mode")) == 15
    state = play(world, act("pass", passer="pink2", receiver="pink9"))
    assert world.completions(state, act("kick"), ["player"], 5) == [act("kick", player="pink9")]
    assert world.check(state, act("turnover", loser="pink9", winner="pink3")).broken == ("not teammates(pink9, pink3)",)
    for stoppage in act("kick", player="pink9"), act("playmode", mode="offside_r"):
        assert world.value(world.progress(state, stoppage), ("has_ball", "pink9")) is False


def test_household_knows_what_it_is():
    world = World(load_domain("household"))
    assert check_domain(world.domain) == []
    state = play(world, act("PickupObject", object="mug"), act("GotoLocation", place="shelf"))
    put = act("PutObject", object="mug", receptacle="shelf")
    assert world.completions(state, act("PutObject"), ["object", "receptacle"], 5) == [put]
    assert world.check(state, act("HeatObject", object="mug")).broken == ("standing_at(microwave)",)
    assert world.check(state, act("PickupObject", object="egg")).broken == ("not holding(_)",)
    assert world.changes(state, world.progress(state, put)) == {("at", "mug", "shelf"): True, ("holding", "mug"): False}


TALE = World(
    parse_domain("include: storybook\nentities: {ann: person, wolf: animal, axe: tool, hut: place, wood: place}")
)


def test_storybook_things_travel_with_their_holder():
    state = play(
        TALE,
        act("enter", subject="ann", direction="hut"),
        act("take", subject="ann", item="axe"),
        act("run", subject="wolf", direction="wood"),
        act("walk", subject="ann", object="wolf"),
    )
    assert TALE.true_facts(state, "at") == (("at", "ann", "wood"), ("at", "axe", "wood"), ("at", "wolf", "wood"))
    assert TALE.completions(state, act("cut", subject="ann"), ["object", "tool"], 5) == [
        act("cut", subject="ann", tool="axe")
    ]
    state = TALE.progress(state, act("leave", subject="ann", direction="wood"))
    assert [TALE.value(state, ("at", "ann", place)) for place in ("wood", "hut")] == [False, None]


def test_storybook_hides_the_thing_or_else_the_hider():
    assert TALE.true_facts(play(TALE, act("hide", subject="ann", item="axe")), "hidden") == (("hidden", "axe"),)
    assert TALE.true_facts(play(TALE, act("hide", subject="ann")), "hidden") == (("hidden", "ann"),)


def test_storybook_dead_stay_dead_and_sleepers_wake():
    kill = act("kill", subject="ann", object="wolf")
    ((_, die, timing),) = consequences(TALE.domain, [kill])
    assert (die, timing) == (act("die", subject="wolf"), "after")
    state = play(TALE, kill, die, act("sleep", subject="ann"))
    assert TALE.check(state, act("eat", subject="wolf")).broken == ("alive(wolf)",)
    assert TALE.check(state, act("sing", subject="ann")).broken == ("not asleep(ann)",)
    assert TALE.value(TALE.progress(state, act("sing", subject="ann")), ("asleep", "ann")) is False


def test_every_storybook_action_works_with_no_places_or_items():
    world = World(parse_domain("include: storybook\nentities: {ann: person}"))
    for name in world.domain.actions:
        assert world.value(play(world, act(name, subject="ann")), ("alive", "ann")) is (name != "die")


@pytest.mark.parametrize("entry", ["Read: {params: {subject: character}}", "read: {description: study}", "READ_:"])
def test_a_domain_keeps_its_own_action_of_a_fallback_name(entry):
    actions = parse_domain(f"include: storybook\nactions:\n  {entry}").actions
    (name,) = (name for name in actions if name.lower().startswith("read"))
    assert name == entry.partition(":")[0]
    assert actions[name] == parse_domain(f"actions:\n  {entry}").actions[name]


def test_a_fallback_gives_way_to_an_earlier_include_and_can_be_refined(tmp_path):
    (tmp_path / "game.yaml").write_text("actions: {Use: {params: {who: person}}}")
    text = "include: [game.yaml, storybook]\nactions: {nod: {template: 'nod {subject}'}}"
    actions = parse_domain(text, tmp_path / "domain.yaml").actions
    assert "use" not in actions
    assert ([slot.name for slot in actions["Use"].slots], actions["Use"].preconditions) == (["who"], ())
    assert (actions["nod"].template, actions["nod"].description) == ("nod {subject}", "nod one's head")
