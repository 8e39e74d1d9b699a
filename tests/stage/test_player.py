import html
import math
from dataclasses import replace

import pytest

from fabula.domain.model import Entity
from fabula.stage.export import render

HOSTILE = "</script><img src=x onerror=alert(1)>{{7*7}}"


@pytest.fixture(scope="module")
def page_bytes(domain, script):
    text, [*events, last] = script(
        "take subject=ann item=apple",
        "walk subject=ann direction=tree",
        "give subject=ann object=wolf item=apple",
        f"talk subject=wolf object=ann: {HOSTILE}",
        "laugh subject=ann",
    )
    # An emoji is two units in JavaScript and one in the offsets.
    start = len(text)
    text += f"🦊 {HOSTILE} laughed."
    last = replace(last, sentence=(start, len(text)), span=(len(text) - 8, len(text) - 1), args={"subject": HOSTILE})
    cast = replace(domain, entities={**domain.entities, HOSTILE: Entity(HOSTILE, ("person",))})
    return render(text, cast, [*events, last], "html", HOSTILE)


@pytest.fixture
def page(new_page, page_bytes, tmp_path):
    """A player of the test's own, so that one left playing by a failure cannot starve the tests after it."""
    path = tmp_path / "story.html"
    path.write_bytes(page_bytes)
    page, faults = new_page(viewport={"width": 560, "height": 460}), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url.startswith((path.as_uri(), "blob:")) or faults.append(request.url))
    page.goto(f"{path.as_uri()}#t=0")
    page.wait_for_function("() => window.player")
    yield page
    assert faults == []


def show(page, cue, edge="end", offset=0.0):
    page.evaluate("([cue, edge, offset]) => player.show(player.story.cues[cue][edge] + offset)", [cue, edge, offset])


def apart(page, first, second):
    return math.dist(*(page.evaluate("name => player.locate(name).place", name) for name in (first, second)))


def test_the_right_figure_is_in_the_right_place_with_the_right_prop(page):
    page.evaluate("player.show(0)")
    assert page.evaluate("player.locate('apple').place[1]") == 0 and apart(page, "ann", "tree") > 2.5
    show(page, 1)
    assert apart(page, "ann", "tree") < 1.5 and apart(page, "apple", "ann.forearm_r") < 0.4
    assert page.evaluate("['ann', 'apple'].every((name) => player.locate(name).onScreen)")
    show(page, 2)
    assert apart(page, "apple", "wolf.jaw") < 0.5 < apart(page, "apple", "ann.forearm_r")


def test_the_scene_is_drawn(page):
    share_of_grass = """() => {
        window.paints = true;
        player.show(1);
        window.paints = false;
        const copy = new OffscreenCanvas(40, 40).getContext("2d");
        copy.drawImage(document.querySelector("canvas"), 0, 0, 40, 40);
        const {data} = copy.getImageData(0, 0, 40, 40);
        const grass = data.filter((green, at) => at % 4 == 1 && green > data[at - 1] + 20 && green > data[at + 1]);
        return grass.length / 1600;
    }"""
    assert 0.4 < page.evaluate(share_of_grass) < 0.99


def test_story_text_stays_text(page):
    show(page, 3, "start", 1.0)
    assert page.inner_text(".bubble") == page.title() == page.inner_text("h1") == HOSTILE
    show(page, 4)
    assert page.inner_text("#sentence") == f"🦊 {HOSTILE} laughed." and page.inner_text("#sentence mark") == "laughed"
    assert HOSTILE in page.locator(".tag:visible").all_text_contents()
    assert page.locator("img").count() == page.locator(".bubble").count() == 0


def test_a_click_on_a_sentence_jumps_there(page):
    page.click("#transcript >> text=give subject")
    page.wait_for_selector("#sentence mark >> text=give")
    assert page.evaluate("player.state.time === player.story.cues[2].start")
    assert page.evaluate(
        "['ann', 'wolf'].every((name) => player.locate(name).onScreen && player.locate(name).scale == 1)"
    )


def test_the_code_is_hidden_until_asked_for(page):
    show(page, 0)
    assert not page.is_visible("#event")
    page.keyboard.press("e")
    assert page.inner_text("#event") == "take(subject=ann, item=apple)"


def test_it_reads_aloud_with_local_voices_only_and_waits_for_them(page):
    voices = """(voices) => {
        window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
        Object.assign(speechSynthesis, {getVoices: () => voices, speak: (words) => spoken.push(words)});
        Object.defineProperty(speechSynthesis, "speaking", {get: () => spoken.length > 0, configurable: true});
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }"""
    remote, local = ({"lang": "en-GB", "localService": is_local} for is_local in (False, True))
    page.evaluate(voices, [remote])
    assert not page.is_visible("#aloud")
    page.evaluate(voices, [remote, local])
    show(page, 1, "start", -0.001)
    page.dispatch_event("#aloud", "click")
    page.evaluate("() => (document.getElementById('play').click(), player.show(player.state.time))")
    page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")
    assert page.evaluate("spoken") == [{"text": "take subject=ann item=apple", "voice": local, "rate": 1}]
    assert page.evaluate("player.state.time < player.story.cues[1].start")


def test_keys_and_controls(page):
    show(page, 0, "start")
    page.keyboard.press("ArrowRight")
    assert page.evaluate("player.state.time === player.story.cues[1].start")
    page.keyboard.press("+")
    assert page.input_value("#speed") == "1.5"
    page.keyboard.press("Space")
    page.wait_for_function("() => player.state.time > player.story.cues[1].start")
    page.dispatch_event("#play", "click")
    assert page.evaluate("player.state.playing") is False
    page.fill("#scrubber", "2")
    assert page.evaluate("player.state.time") == 2
    page.keyboard.press("n")
    show(page, 1)
    assert page.locator(".tag:visible").count() == 0


def test_the_camera_can_be_orbited_and_put_back(page):
    sideways = "() => (player.show(1), player.camera.position.x - player.locate('camera').place[0])"
    page.mouse.move(200, 100)
    page.mouse.down()
    page.mouse.move(240, 100)
    page.mouse.up()
    assert abs(page.evaluate(sideways)) > 1
    page.click("#recentre")
    assert page.evaluate(sideways) == pytest.approx(0, abs=1e-3)


def test_it_plays_in_a_sandboxed_frame(new_page, page_bytes):
    page = new_page(viewport={"width": 400, "height": 400}, reduced_motion="reduce")
    page.set_content(
        f'<iframe sandbox="allow-scripts" height="380" srcdoc="{html.escape(page_bytes.decode())}"></iframe>'
    )
    assert page.frame_locator("iframe").locator("#sentence mark").inner_text() == "take"
