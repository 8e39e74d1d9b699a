import pytest

from fabula.domain.loading import parse_domain
from fabula.domain.syntax import show
from fabula.drafting.likes import proposed_likes
from fabula.errors import DomainError
from fabula.world.act import Act
from fabula.world.world import World

GAME = """
entities: {ann: unit, bob: unit, key: loot, sword: item, barn: tile}
actions:
  MoveTo: {params: {who: unit, x: tile}, like: walk}
  Grab: {params: {who: unit, what: loot}, like: take}
  Stash: {params: {who: unit, spot: tile, what: loot}, like: put}
  HandOver: {params: {what: loot, to: unit, by: unit}, roles: {by: agent, what: patient}, like: give}
  Slay: {params: {who: unit, victim: unit}, optional: {arm: item}, like: Kill, motion: shoot}
"""


def test_an_action_gets_a_world_with_its_slots_matched_by_role():
    world = World(parse_domain(GAME))
    state = world.first_states()[0][0]
    acts = [
        Act("Grab", (("who", "ann"), ("what", "key"))),
        Act("HandOver", (("what", "key"), ("to", "bob"), ("by", "ann"))),
        Act("MoveTo", (("who", "bob"), ("x", "barn"))),
        Act("Slay", (("who", "ann"), ("victim", "bob"))),
    ]
    for act in acts:
        assert world.check(state, act).broken == ()
        state = world.progress(state, act)
    assert world.true_facts(state, "at") == (("at", "bob", "barn"), ("at", "key", "barn"))
    stash = Act("Stash", (("who", "bob"), ("spot", "barn"), ("what", "key")))
    assert world.check(state, stash).broken == ("alive(bob)",)
    assert [world.domain.actions[name].motion for name in ("Grab", "Slay")] == ["take", "shoot"]
    assert world.domain.of_type("item") == ("sword",)


def test_its_own_formulas_come_first_and_may_use_the_borrowed_fluents():
    action = parse_domain(GAME.replace("like: take", "like: take, preconditions: ['at(who, barn)']")).actions["Grab"]
    assert ([*map(show, action.preconditions)], show(action.effects[0].atom)) == (["at(who, barn)"], "holds(who, what)")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GAME.replace("like: take", "like: tkae"), r":5: There is no built-in action 'tkae'\. Did you mean 'take'"),
        (GAME + "  Rain: {like: walk}", ":9: 'Rain' is like 'walk', but has no slot for who does it"),
        (GAME + "fluents: {at: {params: {where: tile}}}", r"needs the fluent at\(thing, place\)"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(DomainError, match=message):
        parse_domain(text)


def test_likes_are_proposed_only_where_there_is_no_world():
    bare = "actions: {Eat: {params: {who: npc, what: prop}}, Slay: {params: {who: npc, victim: npc}}, FadeOut: {}}"
    assert proposed_likes(parse_domain(bare)) == {"Eat": "eat", "Slay": "kill"}
    assert proposed_likes(parse_domain(bare + "\nfluents: {full: {params: {who: npc}}}")) == {}
    assert proposed_likes(parse_domain(GAME)) == {}


@pytest.mark.parametrize(
    "own", ["fluents: {tied: {params: {who: person, post: item}}}", "relations: ['tied(ann, oak)']"]
)
def test_a_domain_keeps_its_own_fluent_of_a_fallback_name(own):
    world = World(parse_domain(f"include: storybook\nentities: {{ann: person, oak: item}}\n{own}"))
    state = world.progress(world.first_states()[0][0], Act("tie", (("subject", "ann"), ("object", "ann"))))
    assert len(world.domain.fluents["tied"].slots) == 2
    assert world.check(state, Act("run", (("subject", "ann"),))).broken == ("not included_tied(ann)",)
