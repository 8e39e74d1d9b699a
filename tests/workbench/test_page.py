"""The workbench in Chromium, as a writer uses it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fabula

PATIENCE = 40_000
STORY = """\
Ann walked to the river. She ran to the forest. Annie laughed.

The fox ate the apple. "Good morning," said the fox. Bea blorked. Ann blorked. The fox blorked. Bea blorked."""
MARKUP = "<img src=x onerror=window.broken=1>"

expect.set_options(timeout=PATIENCE)


@pytest.fixture
def page(browser):
    """No script on it may fail, and no request may leave it."""
    context = browser.new_context(viewport={"width": 1200, "height": 800})
    context.set_default_timeout(PATIENCE)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
    own = ("http://127.0.0.1:", "data:", "blob:")
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, part):
    page.get_by_role("tab", name=part).click()


def choose(page, label, *options):
    for option in options:
        page.get_by_label(label, exact=True).fill(option)
        page.get_by_role("option", name=option, exact=True).click()


def save(page):
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def events(page, sentence):
    return page.locator(".line .events").nth(sentence - 1)


def test_from_a_pasted_story_to_a_script_that_outlasts_the_server(page, start_server, tmp_path):
    server, address = start_server(tmp_path)
    page.goto(address)
    page.get_by_label("Your story").fill(STORY)
    press(page, "Read it")
    expect(events(page, 1)).to_contain_text("walk subject ann direction river")

    press(page, "Check the cast")
    press(page, "annie")
    choose(page, "Merge into", "ann")
    save(page)
    press(page, "river")
    page.get_by_label("Name").fill("stream")
    save(page)
    go(page, "Story")
    expect(events(page, 1)).to_contain_text("direction stream")
    expect(events(page, 3)).to_contain_text("laugh subject ann")

    page.locator(".script .mention", has_text="She").click()
    choose(page, "Others, or several", "bea")
    page.locator(".summary").click()
    press(page, "Relink")
    expect(events(page, 2)).to_contain_text("run subject bea")

    events(page, 3).locator(".event").click()
    expect(page.locator(".side .clues")).to_contain_text("subject: ann, from “Annie”")
    expect(page.locator(".side .facts")).to_contain_text("bea is in forest")
    page.keyboard.press("d")
    expect(events(page, 3)).to_contain_text("no event")
    page.keyboard.press("Control+z")
    expect(events(page, 3)).to_contain_text("laugh")
    page.keyboard.press("a")
    expect(events(page, 3)).to_contain_text("pinned")
    expect(page.locator(".side .chosen")).to_contain_text("eat")

    for sentence in (6, 7, 8):
        page.locator(".line").nth(sentence - 1).get_by_text("blorked").click()
        expect(page.locator(".side").first).to_contain_text(f"Sentence {sentence}")
        page.keyboard.press("c")
        choose(page, "Action", "dance")
        save(page)
        expect(events(page, sentence)).to_contain_text("dance")

    go(page, "Constraints")
    choose(page, "First set", "any animal")
    page.keyboard.press("Escape")
    choose(page, "Second set", "talk", "ask")
    page.keyboard.press("Escape")
    expect(page.locator(".preview")).to_contain_text("This forbids 2 pairs, and 1 event of this story would change")
    press(page, "Save constraint")
    expect(page.locator(".constraint")).to_contain_text("Never subject fox with action ask, talk")

    go(page, "Teach")
    press(page, "Teach")
    expect(page.locator(".outcome .differences")).to_contain_text("dance subject bea")

    go(page, "Story")
    press(page, "Edit text")
    expect(page.get_by_label("Story text")).to_be_focused()  # placing the caret would undo what fill selects
    page.get_by_label("Story text").fill("Bea sang. " + STORY)
    expect(events(page, 1)).to_contain_text("sing subject bea")
    expect(events(page, 4)).to_contain_text("pinned")
    shown = page.locator(".script").text_content()

    server.kill()
    page.goto(start_server(tmp_path)[1])
    expect(page.locator(".script")).to_have_text(shown)

    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_text("JSON Lines").click()
    exported = [json.loads(line) for line in Path(download.value.path()).read_text().splitlines()]
    grounded = fabula.ground(tmp_path / "story.txt")
    assert [(row["action"], row["args"]) for row in exported] == [(event.action, event.args) for event in grounded]
    assert [row["action"] for row in exported[-4:]] == ["dance"] * 4

    page.set_viewport_size({"width": 420, "height": 480})
    go(page, "Watch")
    page.get_by_label("Ask about the story").fill("Where is Bea?")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_have_text("forest")
    expect(page.frame_locator(".player").locator("canvas").first).to_be_attached()


@pytest.fixture(scope="module")
def served(start_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    return folder, start_server(folder)[1]


@pytest.fixture
def visit(page, served):
    """Opens the page on a folder with just these files."""

    def with_files(files):
        for path in served[0].iterdir():
            path.unlink()
        for name, text in files.items():
            (served[0] / name).write_text(text)
        page.goto(served[1])
        return served[0]

    return with_files


def test_an_empty_folder_offers_the_example(page, visit):
    folder = visit({})
    press(page, "Try the example story")
    expect(events(page, 1)).to_contain_text("take subject mina item basket")
    assert sorted(path.name for path in folder.iterdir()) == ["domain.yaml", "story.txt"]

    page.reload()
    page.reload()  # while the last one is still reading, which must leave no traceback
    go(page, "Actions")
    press(page, "climb")
    page.get_by_label("Example phrases").fill("shin up")
    save(page)
    assert "shin up" in fabula.load_domain(folder / "domain.yaml").actions["climb"].examples

    go(page, "Story")
    page.locator(".script .mention", has_text="morning").click()
    expect(page.locator(".side").first).to_contain_text("morning")
    page.keyboard.press("i")
    choose(page, "The word that tells of it", "windy")
    choose(page, "Action", "sing")
    save(page)
    events(page, 1).locator(".pinned").click()
    press(page, "Unpin")
    expect(events(page, 1).locator(".pinned")).to_have_count(0)


def test_text_and_names_stay_text_and_flaws_are_flagged(page, visit):
    name = json.dumps(MARKUP + "\"'${1}`{{1}}")
    entities = f"entities:\n  {name}: {{type: person, aliases: [Ann]}}\n"
    entities += "fluents: {night: {default: false}}\nactions: {sing: {preconditions: [night]}}\n"
    story = f"Ann sang. Ann did not swim. {MARKUP} </script>"
    visit({"story.txt": story, "domain.yaml": f"include: [storybook]\n{entities}"})
    expect(page.locator(".script")).to_contain_text(f"{MARKUP} </script>")
    expect(page.locator(".script .skipped", has_text="swim")).to_have_attribute("title", "Skipped: negated")
    page.locator(".script .hole").click()
    expect(page.locator(".side .problem")).to_contain_text("Plot hole: this needs night")
    expect(page.locator(".side .chosen")).to_contain_text(json.loads(name))
    go(page, "Cast")
    press(page, json.loads(name))
    expect(page.get_by_label("Name")).to_have_value(json.loads(name))
    assert page.evaluate("[document.querySelectorAll('img').length, window.broken]") == [0, None]


def test_an_outside_include_a_broken_edit_and_a_conflict(page, visit):
    yaml = "include: [../world.yaml]  # shared\nentities: {ann: person}\n"
    folder = visit({"story.txt": "Ann sang.", "domain.yaml": yaml})
    expect(page.get_by_role("alert")).to_contain_text("domain.yaml:1: '../world.yaml' is outside the folder")
    with page.expect_file_chooser() as chooser:
        press(page, "Upload world.yaml")
    chooser.value.set_files({"name": "world.yaml", "mimeType": "text/plain", "buffer": b"include: [storybook]"})
    expect(events(page, 1)).to_contain_text("sing subject ann")

    go(page, "YAML")
    box, saved = page.get_by_label("domain.yaml"), yaml.replace("../", "")
    expect(box).to_have_value(saved)
    box.fill(saved + "narrator: [oops\n")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("domain.yaml:3: This is not valid YAML")
    expect(box).to_have_value(saved + "narrator: [oops\n")
    assert (folder / "domain.yaml").read_text() == saved

    (folder / "domain.yaml").write_text(saved + "# theirs\n")
    box.fill(saved + "# mine\n")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed in another tab or an editor")
    assert (folder / "domain.yaml").read_text() == saved + "# theirs\n"
    press(page, "Save mine over it")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert (folder / "domain.yaml").read_text() == saved + "# mine\n"

    go(page, "Story")
    (folder / "story.txt").write_text("Ann danced.")
    expect(events(page, 1)).to_contain_text("dance subject ann")
