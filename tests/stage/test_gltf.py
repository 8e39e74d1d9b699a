import io
from dataclasses import replace

import numpy as np
import pygltflib as gl
import pytest
from PIL import Image

from fabula.domain.loading import load_domain
from fabula.domain.model import Look
from fabula.errors import DomainError, InputError
from fabula.stage.export import render


def textured_triangle():
    """A model 50 units high, far from its origin."""
    picture = io.BytesIO()
    Image.new("RGB", (2, 2), "red").save(picture, "png")
    blob = np.array([0, 0, 0, 20, 0, 0, 0, 50, 10, 0, 0, 1, 0, 0, 1], "<f4").tobytes() + picture.getvalue()
    views = [(0, 36, gl.ARRAY_BUFFER), (36, 24, gl.ARRAY_BUFFER), (60, len(blob) - 60, None)]
    model = gl.GLTF2(
        scene=0,
        scenes=[gl.Scene(nodes=[0])],
        nodes=[gl.Node(name="statue", children=[1], translation=[100, 100, 0]), gl.Node(name="skin", mesh=0)],
        meshes=[gl.Mesh(primitives=[gl.Primitive(attributes=gl.Attributes(POSITION=0, TEXCOORD_0=1), material=0)])],
        materials=[gl.Material(pbrMetallicRoughness=gl.PbrMetallicRoughness(baseColorTexture=gl.TextureInfo(index=0)))],
        textures=[gl.Texture(source=0)],
        images=[gl.Image(bufferView=2, mimeType="image/png")],
        accessors=[
            gl.Accessor(bufferView=0, componentType=gl.FLOAT, count=3, type=gl.VEC3, min=[0, 0, 0], max=[20, 50, 10]),
            gl.Accessor(bufferView=1, componentType=gl.FLOAT, count=3, type=gl.VEC2),
        ],
        bufferViews=[gl.BufferView(buffer=0, byteOffset=at, byteLength=size, target=to) for at, size, to in views],
        buffers=[gl.Buffer(byteLength=len(blob))],
    )
    model.set_binary_blob(blob)
    return b"".join(model.save_to_bytes())


def with_model(domain, path, *names):
    changed = {name: replace(domain.entities[name], look=Look(model=str(path))) for name in names}
    return replace(domain, entities={**domain.entities, **changed})


def test_every_storybook_action_gives_valid_gltf(domain, script, gltf_issues):
    fillers = {"subject": "ann", "object": "wolf", "item": "apple", "tool": "knife", "direction": "cottage"}
    actions = sorted(domain.actions.values(), key=lambda action: action.name in ("die", "kill"))
    text, events = script(*(" ".join([a.name, *(f"{s.name}={fillers[s.name]}" for s in a.slots)]) for a in actions))
    glb = render(text, domain, events, "glb", "All")
    assert gltf_issues(glb) == []
    assert len(glb) < 50_000 * len(events)


@pytest.mark.parametrize(
    ("name", "line"),
    [("robocup", "ballstopped"), ("robocup", "kick player=pink2"), ("household", "CoolObject object=egg")],
)
def test_other_sets_give_valid_gltf(script, gltf_issues, name, line):
    text, events = script(line)
    assert gltf_issues(render(text, load_domain(name), events, "glb", name)) == []


def test_the_file_has_named_nodes_one_animation_and_a_camera(domain, script):
    text, events = script("give subject=ann object=sparrow item=apple")
    glb = render(text, domain, events, "glb", "Gift")
    assert glb == render(text, domain, events, "glb", "Gift")
    file = gl.GLTF2.load_from_bytes(glb)
    assert {file.nodes[root].name for root in file.scenes[0].nodes} == {
        "set.field",
        "lights",
        "markers",
        "ann",
        "sparrow",
        "apple",
        "camera_focus",
    }
    [animation] = file.animations
    moved = {(file.nodes[channel.target.node].name, channel.target.path) for channel in animation.channels}
    assert {("apple", "translation"), ("ann.arm_r", "rotation"), ("camera_focus", "translation")} <= moved
    assert [node.name for node in file.nodes if node.camera == 0] == ["camera"]


def test_markers_give_the_scenes_events_and_speeches(domain, script):
    text, events = script("walk subject=ann direction=tree", "talk subject=ann: Hello!")
    file = gl.GLTF2.load_from_bytes(render(text, domain, events, "glb", "Hello"))
    scene, walk, talk, speech = file.scenes[0].extras["markers"]
    assert (scene["set"], walk["args"], speech["words"]) == ("field", {"subject": "ann", "direction": "tree"}, "Hello!")
    assert walk["end"] < talk["start"] <= speech["start"] < speech["end"] <= talk["end"]
    assert {"event_001_walk", "speech_001_ann"} <= {node.name for node in file.nodes}


def test_a_users_model_is_embedded_at_the_figures_size(domain, script, gltf_issues, tmp_path):
    (tmp_path / "statue.glb").write_bytes(textured_triangle())
    text, events = script("take subject=bob item=apple direction=cottage", "talk subject=bob object=ann")
    glb = render(text, with_model(domain, tmp_path / "statue.glb", "bob", "cottage"), events, "glb", "Own")
    assert gltf_issues(glb) == []
    file = gl.GLTF2.load_from_bytes(glb)
    holder = next(node for node in file.nodes if node.name == "bob.model")
    assert file.nodes[holder.children[0]].name == "statue"
    assert 50 * holder.scale[1] == pytest.approx(1.7, abs=0.05)
    assert holder.translation[1] == pytest.approx(-100 * holder.scale[1])
    textures = [material.pbrMetallicRoughness.baseColorTexture for material in file.materials]
    assert [texture.index for texture in textures if texture] == [0]  # which the two copies share


@pytest.mark.parametrize("content", [b"", b"solid cube", textured_triangle()[:-40], textured_triangle()[:200]])
def test_a_broken_model_is_refused(domain, script, tmp_path, content):
    (tmp_path / "bob.glb").write_bytes(content)
    text, events = script("walk subject=bob")
    with pytest.raises(DomainError, match=r"bob\.glb: This is not a whole binary glTF"):
        render(text, with_model(domain, tmp_path / "bob.glb", "bob"), events, "glb", "Own")


def test_no_events_is_an_error(domain):
    with pytest.raises(InputError, match="nothing to animate"):
        render("It was blue.", domain, [], "html", "Sky")
