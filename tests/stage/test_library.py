import inspect
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from fabula.domain.loading import load_domain
from fabula.domain.model import Action, Domain, Entity, Look
from fabula.errors import DomainError
from fabula.stage import forms, gestures, looks, motions, rigs, sets
from fabula.stage.director import STEPS
from fabula.stage.kinematics import rotation


def test_every_built_in_action_has_a_motion_of_its_own_name():
    assert set(load_domain("storybook").actions) <= set(motions.library()["story"])
    chosen = motions.choose(load_domain("household").actions.values(), "story")
    assert sorted(motion.name for motion in chosen.values()) == "clean cool cut heat put take toggle walk".split()
    assert all(motions.named(name, "game") for name in load_domain("robocup").actions)


@pytest.mark.parametrize(
    ("action", "motion"),
    [
        (Action("Picking_Up"), "take"),
        (Action("CastSpell"), "cast"),
        (Action("Sprint"), "run"),
        (Action("Gobble"), "eat"),
        (Action("ChatWithFriend"), "talk"),
        (Action("ACT_17", description="weep and sob"), "cry"),
        (Action("walk", motion="Lie_Down"), "lie_down"),
    ],
)
def test_an_action_gets_the_nearest_motion(action, motion):
    assert motions.choose([action], "story")[action.name].name == motion


def test_an_unknown_motion_is_refused():
    with pytest.raises(DomainError, match=r"'amble' asks for the unknown motion 'wallk'\. Did you mean 'walk'"):
        motions.choose([Action("amble", motion="wallk")], "story")


def test_motions_use_only_what_exists():
    known = {*gestures.library(), *rigs.shapes(), "stand", "on", "off"}
    for motion in (motion for genre in motions.library().values() for motion in genre.values()):
        assert not motion.needs or motion.needs[1] in rigs.shapes()
        for step in motion.steps:
            inspect.signature(STEPS[step.name]).bind("scene", "who", "time", *step.arguments)
            words = {word for argument in step.arguments for word in argument.rstrip("?").split("|")}
            assert words <= known | set(motions.ROLES), motion.name


def test_every_shape_builds_and_stands_on_the_ground():
    wardrobe = looks.Wardrobe(Domain())
    for shape in rigs.shapes().values():
        if shape.kind not in ("piece", "nowhere"):
            rig = wardrobe.dress(Entity(shape.name, ()), shape)
            assert rig.bounds[0][1] < 0.06 or "lift" in rig.spots, shape.name
            assert shape.kind != "creature" or "above" in rig.spots


def test_the_manual_lists_every_shape_and_motion():
    manual = (Path(__file__).parents[2] / "docs" / "animation.md").read_text("utf-8")
    names = [name for name, shape in rigs.shapes().items() if shape.kind != "piece"]
    names += [name for genre in motions.library().values() for name in genre]
    names += sets.library()
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("form", ["box", "ball", "rod", "cone", "cup", "gem", "ring", "roof", "line"])
def test_solids_face_outwards(form):
    size = np.array([1, 0.2, 1])
    vertices, triangles = forms.line(size[:1], size, -size) if form == "line" else forms.solid(form, size)
    assert np.linalg.det(vertices[triangles]).sum() > 0.05


def test_rotation_agrees_with_scipy():
    angles = np.random.default_rng(0).uniform(-200, 200, (20, 3))
    expected = Rotation.from_euler("YXZ", angles[:, [1, 0, 2]], degrees=True)
    assert np.allclose(rotation(angles).as_matrix(), expected.as_matrix())


@pytest.mark.parametrize(
    ("name", "kind", "use", "shape"),
    [
        ("sparrow", "animal", "figure", "bird"),
        ("spaniel", "animal", "figure", "dog"),
        ("geese", "animal", "figure", "goose"),
        ("kid", "animal", "figure", "goat"),
        ("sister", "person", "figure", "woman"),
        ("man_with_straw", "person", "figure", "man"),
        ("Merlin", "wizard", "figure", "wizard"),
        ("Xq", "animal", "figure", "animal"),
        ("oak", "place", "place", "tree"),
        ("mansion", "place", "place", "house"),
        ("rock", "place", "place", "boulder"),
        ("rock", "item", "thing", "stone"),
        ("winebottle", "item", "thing", "bottle"),
        ("Excalibur", "sword", "thing", "sword"),
        ("balloon", "item", "thing", "balloon"),
        ("taxi", "item", "thing", "taxi"),
        ("zeppelin", "item", "thing", "parcel"),
        ("baby_sister", "person", "figure", "baby"),
        ("android", "animal", "figure", "robot"),
        ("zorp", "item", "thing", "parcel"),
        ("Zorpland", "zone", "place", "signpost"),
        ("?", "item", "thing", "parcel"),
    ],
)
def test_a_look_follows_from_the_name_and_type(name, kind, use, shape):
    entity = Entity(name, (kind,))
    assert looks.shape_of(entity, Domain(entities={name: entity}), use).name == shape


@pytest.mark.parametrize(
    ("name", "kind", "shape"), [("pip", "rabbit", "rabbit"), ("pia", "girl", "girl"), ("fox", "thief", "fox")]
)
def test_a_kind_outranks_a_proper_name_and_a_type(name, kind, shape):
    entity = Entity(name, ("person",), kinds=(kind,))
    assert looks.shape_of(entity, Domain(entities={name: entity}), "figure").name == shape


def test_sets_use_only_what_exists():
    for design in sets.library().values():
        assert {*design.signs, *design.shapes} <= rigs.shapes().keys()
        for entry in (*design.row, *design.hung, *design.far, *design.near, *design.small):
            assert len(rigs.piece(*entry.split()).vertices)


def dressed(*entities):
    domain = Domain(entities={entity.name: entity for entity in entities})
    wardrobe = looks.Wardrobe(domain)
    return [wardrobe.dress(entity, looks.shape_of(entity, domain, "figure")) for entity in entities]


def colors(rig):
    return {tuple(color) for joint in rig.joints.values() for _, color in joint.solids}


def test_figures_of_one_shape_are_told_apart():
    cast = dressed(*(Entity(f"{kind}_{number}", (kind,)) for kind in ("pig", "man") for number in range(3)))
    assert len({frozenset(colors(rig)) for rig in cast}) == 6


def test_the_domain_overrides_a_look():
    plain, changed = dressed(Entity("cat", ()), Entity("ann", (), look=Look(shape="Cat", color="#f80", size=2)))
    assert changed.bounds[1] == pytest.approx(2 * plain.bounds[1])
    assert tuple(forms.linear_color("#ff8800")) in colors(changed) - colors(plain)


def test_a_shape_in_any_spelling_says_whether_it_lives():
    toy = Entity("toy", ("item",), look=Look(shape="Cat"))
    assert looks.is_living(toy, Domain(entities={"toy": toy}), acts=False)


@pytest.mark.parametrize(("look", "remedy"), [(Look(shape="wolff"), "'wolf'"), (Look(color="gren"), "'green'")])
def test_a_wrong_look_is_refused(look, remedy):
    with pytest.raises(DomainError, match=f"The entity 'ann' .* Did you mean {remedy}"):
        dressed(Entity("ann", (), look=look))
