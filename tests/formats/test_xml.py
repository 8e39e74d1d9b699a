"""Events as XML, and cues files in and out."""

import json
import random
import re

import pytest
from click.testing import CliRunner
from lxml import etree

import fabula
from fabula.cli.main import main
from fabula.narratives import read_input

DOMAIN = """
include: [storybook]
entities:
  tuk: {type: person, gender: male}
  mara: {type: person, gender: female}
  "fox <&> \\"co\\"": {type: animal, aliases: [fox]}
  knife: tool
  rope: item
  tree: place
actions:
  salute: {params: {who: person}, optional: {times: number}}
"""
SENTENCES = [
    "Mara cut the rope with the knife.",
    "The fox climbed the tree, and Tuk did not run.",
    '"Run & <hide> ]]> \x1b[2J\x85!" shouted Tuk.',
    "“Come here. Now,” said Mara, “and sit.”",
    '"No."',
    "Seizing the knife, she ran to the tree 🌳.",
    "\n\nMARA (to Tuk): Drop it! (sits down)\n\n",
    "\n\nCHAPTER II\n\n",
    "Tuk, who had taken the rope, was bitten by the fox\ufffe.",
    "Tuk saluted three times.",
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "domain.yaml").write_text(DOMAIN, "utf-8")
    return tmp_path


def run(*arguments, code=0, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), **options)
    assert result.exit_code == code, result.output
    return result.stderr if code else result.stdout_bytes


def valid(xml, kind):
    root = etree.fromstring(xml)
    etree.XMLSchema(etree.fromstring(run("schema", kind))).assertValid(root)
    return root


def saved(path, text):
    path.write_bytes(text.encode())
    return path


def random_text(seed):
    generator = random.Random(seed)
    return "".join(
        each + generator.choice([" ", "\r\n", "\n\n", "\t", "\r\r"]) for each in generator.sample(SENTENCES, 7)
    )


def test_events_have_the_papers_elements(folder):
    text = "Mara cut the rope with the knife. The fox bit Tuk. Tuk saluted three times."
    root = valid(run("ground", saved(folder / "a.txt", text), "--format", "xml"), "mapping")
    assert [
        (action.get("name"), [(slot.get("name", slot.tag), slot.text) for slot in action[:-1]], action[-1].tag)
        for action in root.xpath("/mapping/sentence/action")
    ] == [
        ("cut", [("char-subj", "mara"), ("item", "rope"), ("tool", "knife")], "JointProb"),
        ("bite", [("char-subj", 'fox <&> "co"'), ("char-obj", "tuk")], "JointProb"),
        ("salute", [("who", "tuk"), ("times", "3")], "JointProb"),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_several_texts_make_one_valid_document_that_agrees_with_jsonl(folder, seed):
    texts = {str(folder / name): random_text(seed + at) for at, name in enumerate(["a&b.txt", "c.txt"])}
    arguments = [
        "ground",
        *(saved(folder / name, text) for name, text in texts.items()),
        "--all",
        "--states",
        "--top",
        2,
    ]
    xml = run(*arguments, "--format", "xml")
    root, rows = valid(xml, "mapping"), map(json.loads, run(*arguments, "--format", "jsonl").splitlines())
    assert not re.search("[\x1b\x85\r]", xml.decode())
    assert [
        (a.getparent().get("source"), a.get("name"), float(a.findtext("JointProb"))) for a in root.iter("action")
    ] == [(row["source"], row["action"], row["probability"]) for row in rows if "action" in row]
    for sentence in root:
        written = texts[sentence.get("source")][int(sentence.get("start")) : int(sentence.get("end"))]
        assert sentence.findtext("text") == re.sub("[\x1b\ufffe]", "\ufffd", written)


def test_an_empty_text_and_a_bad_row_leave_a_whole_document(folder):
    assert len(valid(run("ground", saved(folder / "a.txt", ""), "--format", "xml"), "mapping")) == 0
    corpus = saved(folder / "a.jsonl", '{"id": 1}\n{"id": "\\ud800", "text": "Tuk sat down. \\ud800"}\n')
    run("ground", corpus, "--format", "xml", "-o", folder / "a.xml", code=2)
    assert valid((folder / "a.xml").read_bytes(), "mapping").xpath("//action/@name") == ["sit"]


@pytest.mark.parametrize("seed", range(8))
def test_a_cues_file_gives_the_events_of_its_text(folder, seed):
    story, flags = saved(folder / "a.txt", random_text(seed)), ["--one-per-line"] * (seed % 4 == 3)
    run("read", story, "-o", folder / "a.xml", *flags)
    valid((folder / "a.xml").read_bytes(), "cues")
    assert [each.text for each in read_input(folder / "a.xml")] == [random_text(seed)]
    from_text, from_cues = (run("ground", p, "--format", "jsonl", "--all", *flags) for p in (story, folder / "a.xml"))
    assert from_cues == from_text
    assert b'"action"' in from_text


def test_cues_come_through_a_pipe_and_hold_several_texts(folder):
    stories = [saved(folder / "a.txt", "Tuk sat down."), saved(folder / "b.txt", "Mara laughed.")]
    piped = run("ground", "-", "--domain", folder / "domain.yaml", "--format", "jsonl", input=run("read", *stories))
    assert piped == run("ground", *stories, "--format", "jsonl")


def marked(text, *sentences):
    """What another labeller writes. A sentence is its words and its predicates, and a predicate its word and roles."""

    def place(words):
        return f'start="{text.index(words)}" end="{text.index(words) + len(words)}"'

    def predicate(word, roles):
        inside = "".join(f'<role name="{name}" {place(words)}/>' for name, words in roles.items())
        return f"<predicate {place(word)}>{inside}</predicate>\n"

    body = "".join(
        f"<sentence {place(words)}>\n{''.join(predicate(*each) for each in predicates.items())}</sentence>\n"
        for words, predicates in sentences
    )
    return f"<cues><story><text>{text}</text>\n{body}</story></cues>"


def events(folder, xml):
    return [str(event) for event in fabula.ground(saved(folder / "a.xml", xml)) if event.origin == "stated"]


def test_a_labeller_needs_only_predicates_and_role_spans(folder):
    text = "Mara cut the old rope with a knife."
    xml = marked(text, (text, {"cut": {"A0": "Mara", "V": "cut", "A1": "the old rope", "A3": "with a knife"}}))
    assert events(folder, xml) == ["cut(subject=mara, item=rope, tool=knife)"]
    [narrative] = read_input(folder / "a.xml")
    [from_file], [from_text] = narrative.sentences(), fabula.narratives.Narrative("", text).sentences()
    assert from_file.encoded.vectors.tolist() == from_text.encoded.vectors.tolist()


def test_the_labeller_overrules_the_reader(folder):
    text = "Tuk hugged Mara and laughed."
    assert events(folder, marked(text, (text, {"hugged": {"ARG0": "Mara", "ARG1": "Tuk"}}))) == [
        "hug(subject=mara, object=tuk)"
    ]
    assert events(folder, marked(text, (text, {"hugged": {"A0": "Tuk", "AM-NEG": "and"}}))) == []


def test_the_labellers_sentences_may_cut_speech_and_join_others(folder):
    text = '"Run. The fox bites," shouted Tuk. Mara sat down. Then she laughed.'
    xml = marked(
        text,
        ('"Run.', {"Run": {}}),
        ('The fox bites," shouted Tuk.', {"bites": {"A0": "The fox"}, "shouted": {"A0": "Tuk"}}),
        ("Mara sat down. Then she laughed.", {"sat down": {"A1": "Mara"}, "laughed": {"A0": "she"}}),
    )
    story = fabula.ground(saved(folder / "a.xml", xml))
    assert [(event.action, event.args["subject"], event.speech) for event in story] == [
        ("shout", "tuk", "Run. The fox bites"),
        ("sit", "mara", None),
        ("laugh", "mara", None),
    ]
    assert story.sentences == ((6, 34), (35, 67))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_cues_file_may_be_saved_by_any_editor(folder, encoding):
    text = "“Olé,” said Tuk.\nMara sat down."
    (folder / "a.xml").write_bytes(fabula.read(text).replace("\n", "\r\n").encode(encoding))
    assert (
        fabula.ground(folder / "a.xml", encoding=encoding).events == fabula.ground(text, folder / "domain.yaml").events
    )


@pytest.mark.parametrize("entity", ['"Mara"', 'SYSTEM "secret.txt"'])
def test_entities_are_never_expanded(folder, entity):
    saved(folder / "secret.txt", "Mara")
    xml = f'<?xml version="1.0"?>\n<!-- -->\n<!DOCTYPE cues [<!ENTITY e {entity}>]>\n' + marked("&e; sat.")
    message = run("ground", saved(folder / "a.xml", xml), code=2)
    assert "a.xml:3: A cues file has no DOCTYPE" in message
    assert "Mara" not in message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Tuk sat.", "Tuk & sat.", ":1: This is not well-formed XML"),
        ("</story></cues>", "", ":5: This is not well-formed XML"),
        ("cues>", "mapping>", ":1: This is not a valid cues file"),
        ('name="A0"', 'name="Agent"', ":3: This is not a valid cues file"),
        ('start="4"', 'start="four"', ":3: This is not a valid cues file"),
        ('end="8"', 'end="80"', ":2: This sentence's offsets [0, 80] are not a part of the text"),
        ('end="8"', 'end="3"', ":3: This predicate's offsets [4, 7] lie outside its sentence"),
        ('end="3"', 'end="3" words="Mara"', ":3: This role's offsets [0, 3] hold 'Tuk', not 'Mara'"),
    ],
)
def test_a_mistake_is_reported_with_its_line(folder, old, new, message):
    xml = marked("Tuk sat.", ("Tuk sat.", {"sat": {"A0": "Tuk"}})).replace(old, new)
    assert f"a.xml{message}" in run("ground", saved(folder / "a.xml", xml), code=2)
