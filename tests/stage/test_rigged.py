import json
import subprocess

import numpy as np
import pytest
from click.testing import CliRunner

from fabula.cli.main import main
from fabula.domain.loading import load_domain
from fabula.errors import DomainError
from fabula.stage import clips
from fabula.stage.checking import check_staging
from fabula.stage.export import render
from fabula.stage.glb import Glb
from fabula.stage.kinematics import locate

PRESET = """[preset.0]
name="all"
platform="Linux/X11"
runnable=false
export_filter="all_resources"
include_filter=""
exclude_filter=""
patch_list=PoolStringArray()
[preset.0.options]
"""
GODOT = """extends SceneTree

func _init():
	var film = load("res://film.glb").instance()
	get_root().add_child(film)
	yield(self, "idle_frame")
	var found = {"colors": [], "unshaded": 0, "lights": 0, "cameras": 0, "hand": [], "marker": []}
	_visit(film, found)
	var player = film.find_node("AnimationPlayer")
	player.play("story")
	for time in TIMES:
		player.seek(time, true)
		var bones = _skeleton(film)
		found.hand.append(bones.get_bone_global_pose(bones.get_bone_count() - 1).origin.y)
		found.marker.append(film.find_node("event_001_walk").scale.x)
	print("FOUND ", JSON.print(found))
	quit()

func _skeleton(node):
	for child in node.get_children():
		var bones = child if child is Skeleton else _skeleton(child)
		if bones:
			return bones

func _visit(node, found):
	found.lights += int(node is DirectionalLight)
	found.cameras += int(node is Camera)
	for surface in node.mesh.get_surface_count() if node is MeshInstance else 0:
		found.unshaded += int(not node.mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_NORMAL)
		if node.mesh.surface_get_material(surface):
			found.colors.append(node.mesh.surface_get_material(surface).albedo_color.to_html(false))
	for child in node.get_children():
		_visit(child, found)
"""


@pytest.fixture
def cast(rig, tmp_path):
    (tmp_path / "hero.glb").write_bytes(rig)

    def load(clips="{}", include="storybook"):
        entities = f"ann: {{type: person, look: {{model: hero.glb, clips: {clips}}}}}\n  apple: item\n  tree: place"
        (tmp_path / "cast.yaml").write_text(f"include: [{include}]\nentities:\n  {entities}")
        return load_domain(tmp_path / "cast.yaml")

    return load


def hand_heights(seen):
    middles = np.array([(moment.start + moment.end) / 2 + 0.3 for moment in seen.timeline.moments])
    return seen.bodies["ann"].puppet.poses(middles)[:, 1, 1].round(2).tolist()


def test_clips_are_chosen_by_meaning_or_by_the_domain_and_else_it_idles(play, cast):
    lines = "walk subject=ann direction=tree", "sing subject=ann", "dance subject=ann", "die subject=ann"
    seen = play(*lines, domain=cast("{dance: Flourish}"))
    assert hand_heights(seen) == [1.2, 1.0, 1.8, 0.2]
    blending = seen.bodies["ann"].puppet.poses(np.array([seen.timeline.moments[2].start + 0.11]))[0, 1, 1]
    assert 1.2 < blending < 1.6


@pytest.mark.parametrize(
    ("gesture", "motion", "clip"),
    [
        ("strike", "hit", "Melee_Attack_Stab"),
        ("flinch", "", "Hit_A"),
        ("run", "flee", "Running_B"),
        ("roar", "roar", "Howl"),
        ("dance", "dance", None),
    ],
)
def test_a_clip_is_known_by_its_name(gesture, motion, clip):
    names = ["Hit_A", "Melee_Attack_Stab", "Running_Strafe_Left", "Running_B", "Howl", "Idle", "Lie_Down"]
    assert clips.choose(names, {}, gesture, (motion, motion) if motion else None, False) == clip


def test_a_prop_goes_with_the_hand_bone(play, cast):
    seen = play(
        "take subject=ann item=apple", "sing subject=ann", "laugh subject=ann", domain=cast("{laugh: Flourish}")
    )
    low, high = locate(seen.bodies["apple"], np.array([moment.start + 0.8 for moment in seen.timeline.moments[1:]]))[0]
    assert high[1] - low[1] == pytest.approx(0.8 * seen.bodies["ann"].model.scale)


@pytest.mark.parametrize(("named", "remedy"), [("{dance: Florish}", "'Flourish'"), ("{dannce: Idle}", "'dance'")])
def test_a_wrong_clip_is_refused(cast, named, remedy):
    with pytest.raises(DomainError, match=f"Did you mean {remedy}"):
        check_staging(cast(named))


def test_draft_makes_actions_that_play_their_clips(play, cast, tmp_path):
    assert (
        CliRunner().invoke(main, ["draft", str(tmp_path / "hero.glb"), "-o", str(tmp_path / "own.yaml")]).exit_code == 0
    )
    domain = cast(include="own.yaml")
    assert list(domain.actions) == ["Idle", "Walking_A", "Death_A", "Sit_Chair_Down", "Flourish"]
    assert hand_heights(play("Flourish actor=ann", "Death_A actor=ann", domain=domain)) == [1.8, 0.2]


def test_godot_imports_colours_normals_lights_markers_and_the_rig(cast, script, gltf_issues, tmp_path, godot):
    text, events = script("walk subject=ann direction=tree", "die subject=ann")
    glb = render(text, cast(), events, "glb", "Rigged")
    assert {issue["code"] for issue in gltf_issues(glb)} == {
        "NODE_SKINNED_MESH_NON_ROOT"
    }  # as in most exporters' files
    (project := tmp_path / "project").mkdir()
    (project / "film.glb").write_bytes(glb)
    (project / "project.godot").write_text("")
    _, walk, die = Glb.parse(glb).json["scenes"][0]["extras"]["markers"]
    (project / "look.gd").write_text(GODOT.replace("TIMES", str([walk["start"] + 0.5, die["end"]])))
    (project / "export_presets.cfg").write_text(PRESET)
    home = {"HOME": str(tmp_path)}
    # An export is Godot 3's only way to import without a window, and then stop.
    for options in (["--export-pack", "all", "all.pck"], ["--script", "look.gd"]):
        run = subprocess.run([godot, "--path", project, *options], capture_output=True, text=True, timeout=90, env=home)
    found = json.loads(run.stdout.partition("FOUND ")[2].splitlines()[0])
    assert (found["unshaded"], found["lights"], found["cameras"]) == (0, 2, 1) and len(set(found["colors"])) > 8
    assert found["hand"] == pytest.approx([1.2, 0.2], abs=0.02) and found["marker"] == pytest.approx([1, 0], abs=0.01)
