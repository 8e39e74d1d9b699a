"""The workbench in Chromium, as a writer uses it."""

import json
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import fabula

STORY = """\
Ann walked to the river. She ran to the forest. Annie laughed.

The fox ate the apple. "Good morning," said the fox. Bea blorked. Ann blorked. The fox blorked. Bea blorked."""
MARKUP = "<img src=x onerror=window.broken=1>"


@pytest.fixture
def page(new_page):
    """No script on it may fail, and no request may leave it."""
    page, faults = new_page(viewport={"width": 1200, "height": 800}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
    own = ("http://127.0.0.1:", "data:", "blob:")
    page.context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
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
    pinned = page.locator(".event.pinned").count()

    server.kill()
    server.wait()
    page.get_by_label("Story text").press("Control+End")
    page.keyboard.type(" Ann slept.")
    start_server(tmp_path, urlsplit(address).port)
    expect(events(page, 11)).to_contain_text("sleep subject ann")
    assert (tmp_path / "story.txt").read_text() == f"Bea sang. {STORY} Ann slept."
    assert page.locator(".event.pinned").count() == pinned

    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_text("JSON Lines").click()
    exported = [json.loads(line) for line in Path(download.value.path()).read_text().splitlines()]
    grounded = fabula.ground(tmp_path / "story.txt")
    assert [(row["action"], row["args"]) for row in exported] == [(event.action, event.args) for event in grounded]
    assert [row["action"] for row in exported[-5:-1]] == ["dance"] * 4

    page.set_viewport_size({"width": 420, "height": 480})
    go(page, "Watch")
    page.get_by_label("Ask about the story").fill("Where is Bea?")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_have_text("forest")
    expect(page.locator(".numbered li").nth(1)).to_contain_text("2 Ann walked")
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
    expect(page.locator(".script")).to_contain_text("</script>")
    assert f"{MARKUP} </script>" in "".join(page.locator(".line p").all_text_contents())
    expect(page.locator(".script .skipped", has_text="swim")).to_have_attribute("title", "Skipped: negated")
    expect(page.locator(".line").first.locator(".note.hole")).to_contain_text("Plot hole: this needs night")
    page.locator(".script .trigger.hole").click()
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
    expect(page.locator(".source .marked")).to_have_text("3")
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


CAST = """\
include: [storybook]
entities:
  tom: {type: person, gender: male}
  max: {type: person, gender: male}
  fox: {type: animal}
  tree: place
  river: place
"""


def type_slowly(page, text):
    """With pauses between words, in which the page saves half-typed text."""
    for word in text.split(" ")[:1] + [f" {word}" for word in text.split(" ")[1:]]:
        page.keyboard.type(word)
        saved(page)


def type_keys(page, keys):
    for key in keys:
        page.keyboard.press({"\t": "Tab"}.get(key, key))


def saved(page):
    expect(page.locator(".writing .unsaved")).to_have_count(0)


def select(page, words, number=0, caret=None):
    """Selects these words in the text box, or puts the caret that far into them."""
    box = page.get_by_label("Story text")
    expect(box).to_be_focused()
    start = len(words.join(box.input_value().split(words)[: number + 1]))
    span = [start, start + len(words)] if caret is None else [start + caret] * 2
    box.evaluate("(box, span) => box.setSelectionRange(...span)", span)


def pins(folder):
    """Each correction's words with what follows them."""
    text, rows = (folder / "story.txt").read_text(), map(json.loads, (folder / "gold.jsonl").read_text().splitlines())
    return [None if row.get("lost") else text[row["span"][0] : row["sentence"][1]] for row in rows]


def test_pins_keep_their_places_through_typing(page, visit):
    folder = visit({"story.txt": "Tom found a tree. He climbed it. Max laughed. Max laughed.", "domain.yaml": CAST})
    page.locator(".script .mention", has_text="He").click()
    expect(page.locator(".side .option").first).to_contain_text("max")
    page.keyboard.press("1")
    expect(events(page, 2)).to_contain_text("subject max")
    events(page, 3).locator(".event").click()
    page.keyboard.press("d")
    expect(events(page, 3)).to_contain_text("no event")

    page.keyboard.type("eThen ")  # straight after the shortcut
    saved(page)
    expect(page.get_by_label("Story text")).to_have_value(
        "Tom found a tree. He climbed it. Max Then laughed. Max laughed."
    )
    select(page, "Then ")
    page.keyboard.press("Delete")
    select(page, "tree.", caret=5)
    page.keyboard.press("Backspace")
    type_slowly(page, " that he had never seen.")
    select(page, "laughed", caret=3)
    page.keyboard.press("Backspace")
    expect(page.locator(".line").nth(2).locator(".note.warning")).to_contain_text("is set aside")
    expect(events(page, 4)).to_contain_text("laugh")
    press(page, "Done")
    press(page, "Export")
    expect(page.locator(".q-menu")).to_contain_text("1 correction set aside will be left out")
    expect(page.locator(".q-menu")).not_to_contain_text("templates")
    page.keyboard.press("Escape")
    expect(page.locator(".q-menu")).to_have_count(0)

    press(page, "Edit text")
    select(page, "laghed", caret=2)
    page.keyboard.press("u")
    expect(events(page, 3)).to_contain_text("no event")
    select(page, "He climbed it. ")
    page.keyboard.press("Control+x")
    expect(page.locator(".note.warning")).to_have_count(1)
    page.keyboard.press("Control+v")
    select(page, "He climbed", caret=0)
    page.keyboard.type("It was a tall old tree and it stood all alone on a hill above the river, where the wind blew")
    type_slowly(page, " hard by day, he knew. ")
    assert pins(folder) == ["He climbed it.", "laughed."]
    expect(events(page, 4)).to_contain_text("no event")
    expect(events(page, 5)).to_contain_text("laugh")

    press(page, "Done")
    expect(page.get_by_label("Story text")).to_be_hidden()
    press(page, "Undo")
    expect(page.locator(".script")).to_contain_text("laghed")
    expect(page.locator(".script")).to_contain_text("that he had never seen")


def test_what_is_typed_in_a_dialog_is_what_is_pinned(page, visit):
    folder = visit({"story.txt": "Tom walked to the tree. Max sang. He smiled.", "domain.yaml": CAST})
    events(page, 1).locator(".event").click()
    type_keys(page, "cclimb\n\tma\t")  # all before the dialog is there
    page.keyboard.press("Control+Enter")
    expect(events(page, 1)).to_contain_text("climb subject max direction tree")

    page.get_by_role("button", name="Change").dblclick()
    expect(page.get_by_label("Action", exact=True)).to_be_focused()
    page.keyboard.type("swim\n")
    expect(page.get_by_role("dialog")).to_contain_text("move through water")
    page.get_by_label("direction (optional)").click()
    page.keyboard.type("sea")
    press(page, "Save")
    expect(page.get_by_role("dialog").locator(".problem")).to_contain_text("'sea' is not on the list")
    page.get_by_label("direction (optional)").click()
    page.keyboard.type("river")
    (folder / "story.txt").write_text("Tom walked to the tree. Max sang loudly. He smiled.")  # as another tab would
    (folder / "domain.yaml").write_text(CAST + "  stone: item\n")
    save(page)
    expect(events(page, 1)).to_contain_text("swim subject max direction river")

    page.locator(".script .mention", has_text="He").click()
    type_keys(page, "ismiled\n\tdance\n")
    page.keyboard.press("Control+Enter")
    expect(events(page, 3)).to_contain_text("dance")
    page.locator(".side .option", has_text="nobody").click()
    expect(page.locator(".note.warning").first).to_contain_text("now means nobody")
    page.locator(".side .option", has_text="max").click()
    expect(events(page, 3)).to_contain_text("dance subject max")

    page.keyboard.press("e")
    select(page, "Tom")
    type_slowly(page, "The fox")
    expect(page.locator(".line").first.locator(".note.warning")).to_contain_text("'Tom', is no longer in its sentence")
    press(page, "Keep it")
    expect(events(page, 1)).to_contain_text("swim subject max")


def test_a_double_click_acts_once(page, visit):
    constraints = "exclusions:\n  one: {subject: fox, action: talk}\n  two: {subject: fox, action: ask}\n"
    story = "Tom walked to the tree. Max sang. Tom laughed."
    folder = visit({"story.txt": story, "domain.yaml": CAST + constraints})

    def twice(control, effect):
        """The second click comes after the page has answered the first."""
        box = control.bounding_box()
        page.mouse.click(box["x"] + 12, box["y"] + 12)
        expect(effect).to_be_visible()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    page.set_viewport_size({"width": 1200, "height": 400})
    events(page, 1).locator(".event").click()
    expect(page.locator(".side .facts")).to_be_attached()
    page.locator(".side").first.evaluate("(side) => (side.scrollTop = 200)")
    events(page, 2).locator(".event").click()
    expect(page.locator(".side .chosen")).to_contain_text("sing")
    expect(page.locator(".side").first).to_have_js_property("scrollTop", 0)
    page.set_viewport_size({"width": 1200, "height": 800})
    twice(page.get_by_role("button", name="Accept"), page.locator(".side .chosen", has_text="laugh"))
    events(page, 1).locator(".event").click()
    expect(page.locator(".side .chosen")).to_contain_text("walk")
    offered = page.locator(".side .option .act").first.text_content()
    twice(page.locator(".side .option").first, events(page, 1).locator(".pinned"))
    go(page, "Constraints")
    twice(page.get_by_label("Delete one"), page.locator(".constraint:nth-child(2)", has_text="two"))

    choose(page, "First set", "tom")
    page.keyboard.press("Escape")
    choose(page, "Second set", "laugh")
    expect(page.locator(".preview")).to_contain_text("1 event of this story would change")
    (folder / "story.txt").write_text(story + " Tom laughed again.")
    expect(page.locator(".preview")).to_contain_text("2 events of this story would change")
    expect(page.locator(".constraint")).to_have_count(1)
    assert pins(folder) == ["walked to the tree.", "sang."]

    go(page, "Cast")
    press(page, "fox")
    press(page, "Delete")
    expect(page.get_by_role("alert")).to_contain_text("named by the constraint 'two'")
    press(page, "Remove both")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "fox" not in (folder / "domain.yaml").read_text()
    go(page, "Story")
    expect(events(page, 1)).to_contain_text(offered)


def test_a_game_of_ones_own_with_two_scenes(page, visit):
    folder = visit({})
    page.get_by_label("Your story").fill("Mina walked to the river.")
    page.get_by_text("My own list").click()
    page.get_by_label("Your actions, one a line").press_sequentially("Walk(who, to)\nAttack(who, target)\nSing(who)")
    press(page, "Read it")
    expect(events(page, 1)).to_contain_text("Walk who mina to river")

    go(page, "Cast")
    press(page, "river")
    page.get_by_label("Type", exact=True).press_sequentially("water\n")
    page.get_by_label("Colour").press_sequentially("bleu\n")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("unknown colour 'bleu'. Did you mean 'blue'?")
    page.get_by_label("Colour").click()
    page.keyboard.type("blue")
    save(page)
    press(page, "water")
    page.get_by_label("Is a kind of").press_sequentially("place\n")
    save(page)
    go(page, "Actions")
    press(page, "Sing")
    press(page, "Turn off")
    expect(page.get_by_role("button", name="Turn on Sing")).to_be_visible()
    press(page, "Walk")
    page.get_by_label("Name").fill("Move")
    page.get_by_label("Effects, one a line").fill("at(who, to)")
    page.get_by_label("Template: your engine's command").fill("move {who} {to}")
    page.get_by_label("takes").last.click()
    page.keyboard.type("plaec\n")
    page.get_by_role("dialog").get_by_role("checkbox").last.click()
    save(page)
    expect(page.locator(".notices")).to_contain_text("no entity has the type 'plaec'. Did you mean 'place'?")
    press(page, "Move")
    page.get_by_label("takes").last.click()
    page.keyboard.type("place\n")
    save(page)
    assert str(fabula.ask(folder / "story.txt", "Where is Mina?")) == "river"

    go(page, "Texts")
    press(page, "New text")
    page.get_by_label("Name").press_sequentially("ford.fountain")
    save(page)
    page.get_by_label("Your story").fill("EXT. FORD - DAY\n\nMina waits. Gareth walks to the river.\n")
    press(page, "Read it")
    page.locator(".line", has_text="Gareth walks").get_by_role("button", name="Add gareth").click()
    expect(page.locator(".line", has_text="Gareth walks")).to_contain_text("Move who gareth to river")
    page.reload()
    page.locator(".line", has_text="Gareth walks").locator(".event").click()
    page.keyboard.press("a")
    go(page, "Texts")
    expect(page.locator(".texts tr", has_text="ford.fountain").locator("td").last).to_have_text("1")
    expect(page.locator(".texts tr", has_text="story.txt").locator("td").last).to_have_text("0")
    press(page, "Export")
    with page.expect_download() as download:
        page.locator(".q-item", has_text="templates").get_by_role("button", name="All texts").click()
    archive = ZipFile(download.value.path())
    assert [archive.read(name) for name in archive.namelist()] == [b"move mina river\n", b"move gareth river\n"]
