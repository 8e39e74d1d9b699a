"""A language model behind a mock server on loopback: what is sent, what is believed, and what happens when it fails."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.consulting.passages import least_sure, passages
from fabula.decoding.settings import Settings
from fabula.domain.loading import parse_domain
from fabula.learning.labels import Label
from fabula.texts.segmentation import segment
from fabula.workbench.folder import Folder
from fabula.workbench.view import Viewer

YAML = """
entities:
  tom: {type: person, gender: male}
  ann: {type: person, gender: female}
  lantern: {type: item}
actions:
  take: {params: {who: person, what: item}}
  say: {params: {who: person}, optional: {words: text}}
  Cue7: {params: {who: person}, optional: {what: item, times: number}}
"""
DOMAIN, TEXT, OWN = parse_domain(YAML), "Tom took the lantern.", ["take(who=tom, what=lantern)"]


def reply(*events):
    rows = [dict(zip(("sentence", "trigger", "action", "args"), event, strict=True)) for event in events]
    return json.dumps({"events": rows})


CUE = reply((1, "took", "Cue7", {"who": "tom", "what": "lantern", "times": None}))


class Mock(BaseHTTPRequestHandler):
    """Gives the server's `replies` in turn, and then the last again: a text, a status, a raw body, or None to hang."""

    def do_POST(self):
        server = self.server
        server.asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.headers = self.headers
        if (answer := server.replies[min(len(server.asked), len(server.replies)) - 1]) is None:
            server.ended.wait()
            return
        self.send_response(answer if isinstance(answer, int) else 200)
        self.send_header("retry-after-ms", "1")
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        body = json.dumps({"choices": [{"message": {"content": answer}}]}).encode()
        self.wfile.write(answer if isinstance(answer, bytes) else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), Mock) as mock:
        mock.asked, mock.replies, mock.ended = [], [CUE], threading.Event()
        url = f"http://127.0.0.1:{mock.server_port}/v1"
        mock.options = {"llm": "big", "llm_url": url, "llm_cache": tmp_path / "cache", "llm_share": 1}
        mock.flags = [f"--{name.replace('_', '-')}={value}" for name, value in mock.options.items()]
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        yield mock
        mock.ended.set()
        mock.shutdown()


def ground(server, text=TEXT, domain=DOMAIN, **options):
    return fabula.ground(text, domain, **server.options | options).events


def test_its_reading_replaces_fabulas_and_is_asked_for_once(server):
    for _ in range(2):
        (event,) = ground(server)
        assert (str(event), event.read_by, event.span) == ("Cue7(who=tom, what=lantern)", "big", (4, 8))
        assert event.mentions["who"] == (0, 3)
    (request,) = server.asked
    schema = request["response_format"]["json_schema"]["schema"]
    jsonschema.validate(json.loads(CUE), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(CUE.replace("tom", "lantern")), schema)


def test_it_can_drop_an_event_add_one_on_any_word_and_name_a_speaker(server):
    server.replies = [reply((2, "Twice", "Cue7", {"who": "ann", "times": 2}), (3, '"', "say", {"who": "ann"}))]
    events = ground(server, f'{TEXT} Twice a shadow lay over Ann.\n\n"Stop!"')
    assert [(str(e), e.speech) for e in events] == [("Cue7(who=ann, times=2)", None), ("say(who=ann)", "Stop!")]


@pytest.mark.parametrize(
    "answer",
    [
        reply((1, "took", "format_disk", {})),
        reply((1, "took", "take", {"who": "root", "what": "lantern"})),
        reply((1, "took", "take", {"who": "lantern", "what": "tom"})),
        reply((1, "took", "take", {"who": "tom"})),
        reply((1, "took", "say", {"who": "tom", "words": "not in the text"})),
        reply((1, "took", "Cue7", {"who": "tom", "times": 9})),
        reply((1, "flew", "Cue7", {"who": "tom"})),
        reply((7, "took", "Cue7", {"who": "tom"})),
        CUE[:40],
        429,
        500,
        307,
        b"<html>",
    ],
)
def test_after_bounded_retries_fabulas_own_reading_stands(server, answer):
    server.replies = [answer]
    with pytest.warns(fabula.FabulaWarning, match="no usable reply for 1 of 1 sentences"):
        events = ground(server)
    assert ([str(event) for event in events], events[0].read_by) == (OWN, "fabula")
    assert len(server.asked) == (1 if answer in (307, b"<html>") else 3)
    assert not list(Path("cache").iterdir())


@pytest.mark.parametrize("first", [429, CUE[:40], None], ids=["rate limit", "cut off", "time-out"])
def test_a_passing_failure_is_retried(server, first):
    server.replies = [first, CUE]
    assert [event.action for event in ground(server, llm_timeout=0.5 if first is None else 60)] == ["Cue7"]


def test_one_bad_sentence_does_not_spoil_its_passage(server):
    server.replies = [reply((1, "took", "Cue7", {"who": "tom"}), (2, "took", "take", {"who": "bob"}))]
    with pytest.warns(fabula.FabulaWarning, match="1 of 2 sentences"):
        events = ground(server, f"{TEXT} Ann took the lantern.")
    assert [(event.action, event.read_by) for event in events] == [("Cue7", "big"), ("take", "fabula")]
    assert "no entity 'bob'" in server.asked[1]["messages"][1]["content"]


def test_an_exclusion_and_a_correction_still_hold(server):
    forbidding = parse_domain(YAML + "exclusions:\n  not tom: {action: Cue7, who: tom}\n")
    with pytest.warns(fabula.FabulaWarning, match="excludes"):
        assert [str(event) for event in ground(server, domain=forbidding)] == OWN
    Path("story.txt").write_text(TEXT)
    pin = {"sentence": [0, 21], "span": [4, 8], "action": "say", "args": {"who": "ann"}, "pinned": True}
    Path("gold.jsonl").write_text(json.dumps(pin))
    assert [(str(e), e.read_by) for e in ground(server, Path("story.txt"))] == [("say(who=ann)", "correction")]


def test_its_events_change_the_world(server):
    server.replies = [reply((1, "took", "take", {"subject": "ann", "item": "lantern"}))]
    domain = parse_domain("include: [storybook]" + YAML.split("actions:")[0])
    assert fabula.ask(TEXT, "Who has the lantern?", domain, **server.options).text == "ann"


def test_the_workbench_asks_but_not_between_keystrokes(server):
    def shown(in_haste):
        view = viewer.look("story.txt", in_haste)
        return [beat.event.read_by for beat in view.script.beats], len(server.asked)

    Path("story.txt").write_text(TEXT)
    Path("domain.yaml").write_text(YAML)
    viewer = Viewer(Folder(Path(), Settings(**server.options | {"llm_share": 0.5})))
    assert shown(False) == shown(True) == (["big"], 1)
    Path("story.txt").write_text(TEXT.replace("Tom", "Then Tom"))
    assert [shown(True), shown(False)] == [(["fabula"], 1), (["big"], 2)]


def test_only_its_own_key_is_sent(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: private\nauthorization: private")
    monkeypatch.setenv("FABULA_LLM_KEY", "ours")
    ground(server)
    assert server.headers["Authorization"] == "Bearer ours"
    assert "private" not in str(server.headers)


def test_a_refused_key_or_a_half_given_server_is_an_error(server):
    server.replies = [401]
    for options in ({}, {"llm_url": None}, {"llm": None}, {"llm_url": "localhost"}, {"llm_share": 25}):
        with pytest.raises(fabula.InputError):
            ground(server, **options)
    assert len(server.asked) == 1


LONG = "\n\n".join(f"On day {day} Tom took the lantern down the long road to the old mill." for day in range(60))


def test_an_edit_changes_few_passages_and_the_share_takes_the_doubtful():
    def sent(text):
        return {tuple(text[slice(*s.span)] for s in (*p.context, *p.sentences)) for p in passages(list(segment(text)))}

    assert len(sent(LONG.replace("day 2 ", "the second day ")) - sent(LONG)) <= len(sent(LONG)) / 2
    found = list(passages(sentences := list(segment(LONG))))
    assert [each for passage in found for each in passage.sentences] == sentences
    doubts = {each.span: float(each in found[3].sentences) for each in sentences}
    assert least_sure(found, doubts, 0.01) == [found[3]]
    assert sum(p.size for p in least_sure(found, doubts, 0.5)) / len(LONG) == pytest.approx(0.5, abs=0.1)


def test_the_share_bounds_what_is_sent_and_a_dead_server_is_given_up(server):
    text, server.replies = LONG[: len(LONG) * 2 // 3], [500]
    assert {event.read_by for event in ground(server, llm_share=0)} == {"fabula"}
    with pytest.warns(fabula.FabulaWarning):
        ground(server, text, llm_share=0.01)
        assert len(server.asked) == 3
        ground(server, text)
    assert len(server.asked) == 3 + 9


def test_the_command_says_once_where_the_text_goes_and_its_events_teach(server):
    def run(*arguments):
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    Path("story.txt").write_text(f"{TEXT} Ann took the lantern. " * 3)
    Path("domain.yaml").write_text(YAML)
    server.replies = [reply(*((n + 1, "took", "Cue7", {"who": ["tom", "ann"][n % 2]}) for n in range(6)))]
    assert run("ground", "story.txt", "story.txt", *server.flags).stderr.count(server.options["llm_url"]) == 1
    run("ground", "story.txt", "--format=jsonl", "-o", "labels.jsonl", *server.flags)
    Path("labels.jsonl").rename("gold.jsonl")
    run("train", ".", "-o", "game.model")
    for model, action in ((None, "take"), ("game.model", "Cue7")):
        assert [event.action for event in fabula.ground("At dusk she took the lantern.", DOMAIN, model=model)] == [
            action
        ]


def test_a_slot_that_it_inferred_is_taught_as_implied():
    row = {"sentence": [0, 9], "span": [4, 8], "action": "take", "args": {"who": "tom", "what": "lantern"}}
    assert Label(**row, mentions={"who": [0, 3]}, read_by="big").implied == ("what",)
    assert Label(**row, mentions={"who": [0, 3]}).implied == ()
