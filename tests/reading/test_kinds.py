import io
import zipfile

import pytest

from fabula.errors import InputError
from fabula.texts.docx import docx_text
from fabula.texts.segmentation import segment
from fabula.texts.segments import Slug


def shown(text, kind=None):
    """Each sentence that may give an event, with its speech between guillemets."""

    def words(sentence):
        spoken = {each.word: f"«{each.text}»" for each in sentence.quotations}
        return " ".join(spoken.get(at, word.text) for at, word in enumerate(sentence.words))

    return [words(sentence) for sentence in segment(text, kind=kind) if sentence.kind != "heading"]


SCREENPLAY = """\
Title:
    _The Ferry_
Author: Ola runs

# Act one

= Ola steals the boat.

FADE IN:

EXT. JETTY - DUSK #1#

Ola unties the boat. [[Or she cuts it?]]

/* Imre falls in.

IMRE
Help!
*/

OLA (V.O.) (CONT'D)
(whispering)
I took it (twice).
[[too much?]]
Then I ran.
(beat)
~Far away.

@McIMRE ^
Stop 2\\*3!

!BANG
The hatch shuts.

.THE FAR BANK - LATER

> Burn to white.

> THE END <

===
"""
READ = [
    "FADE IN :",
    "EXT. JETTY - DUSK",
    "Ola unties the boat .",
    "OLA : ( V.O. ) ( whispering ) «I took it (twice). Then I ran.» ( beat ) «Far away.»",
    "McIMRE : «Stop 2*3!»",
    "BANG",
    "The hatch shuts .",
    "THE FAR BANK - LATER",
    "Burn to white .",
]


@pytest.mark.parametrize("kind", [None, "fountain"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n", "\n    "])
def test_fountain_is_read_by_its_specification(kind, newline):
    assert shown(SCREENPLAY.replace("\n", newline), kind) == READ


def test_a_screenplay_keeps_its_offsets_scenes_and_dual_dialogue():
    sentences = list(segment(SCREENPLAY))
    lines = [(SCREENPLAY[slice(*each.speaker)], each.simultaneous) for each in sentences if each.speaker]
    assert lines == [("OLA", False), ("McIMRE", True)]
    assert [each.slug for each in sentences if each.slug] == [
        Slug("EXT. JETTY - DUSK", "outside", "dusk"),
        Slug("THE FAR BANK - LATER", continues=True),
    ]
    assert all(SCREENPLAY[slice(*w.span)] == w.text for each in sentences for w in each.words if w.text.isalpha())


FDX = """<?xml version="1.0" encoding="UTF-8" standalone="no" ?>
<FinalDraft DocumentType="Script" Template="No" Version="5">
  <Content>
    <Paragraph Type="Scene Heading">
      <SceneProperties><Summary><Paragraph><Text>Ola dies.</Text></Paragraph></Summary></SceneProperties>
      <Text>Int. Mill - Night</Text>
    </Paragraph>
    <Paragraph Type="Action">
      <ScriptNote><Paragraph><Text>Cut this.</Text></Paragraph></ScriptNote>
      <Text>Ola </Text><Text Style="Bold">op</Text><Text>ens the door.</Text>
    </Paragraph>
    <Paragraph Type="Action"><Text/></Paragraph>
    <Paragraph><DualDialogue>
      <Paragraph Type="Character"><Text>Ola (O.S.)</Text></Paragraph>
      <Paragraph Type="Parenthetical"><Text>(softly)</Text></Paragraph>
      <Paragraph Type="Dialogue"><Text>Salt &amp; [[flour]],
&lt;now&gt;.</Text></Paragraph>
      <Paragraph Type="Character"><Text>IMRE</Text></Paragraph>
      <Paragraph Type="Dialogue"><Text>No.</Text></Paragraph>
    </DualDialogue></Paragraph>
    <Paragraph Type="Transition"><Text>Fade out.</Text></Paragraph>
  </Content>
  <TitlePage><Content><Paragraph><Text>Ola runs</Text></Paragraph></Content></TitlePage>
</FinalDraft>
"""


def test_final_draft_is_read_with_offsets_into_its_xml():
    assert shown(FDX)[1:] == [
        "Ola opens the door .",
        "Ola : ( O.S. ) ( softly ) «Salt & [[flour]], <now>.»",
        "IMRE : «No.»",
        "Fade out .",
    ]
    heading, action, first, second, _ = segment(FDX)
    assert heading.slug == Slug("Int. Mill - Night", "inside", "night") and (
        first.simultaneous,
        second.simultaneous,
    ) == (False, True)
    assert [FDX[slice(*word.span)] for word in action.words[1:4]] == ["op</Text><Text>ens", "the", "door"]


CASES = {
    "a cue alone": ("VOSS\nYou opened my locker.", ["VOSS : «You opened my locker.»"]),
    "a name that is a word": ("WILL\nI ran.", ["WILL : «I ran.»"]),
    "double spaced": (
        "OLA\n\n(low)\n\nGo.\n\nIMRE\n\nNo.\n\nHe sits.\n\nOLA\n\nNow.",
        ["OLA : ( low ) «Go.»", "IMRE : «No.»", "He sits .", "OLA : «Now.»"],
    ),
    "names that are words": ("WILL. I ran.\n\nMAY. Good.", ["WILL : «I ran.»", "MAY : «Good.»"]),
    "italic names": ("_Ola._ I ran.\n\n_Imre._ Good.", ["Ola : «I ran.»", "Imre : «Good.»"]),
    "a note in a line": ("OLA: I ran. [[cut this?]]", ["OLA : «I ran.»"]),
    "a title is no cue": ("THE BOAT\nOla rowed.", ["Ola rowed ."]),
    "a noise is no cue": ("INT. MILL - DAY\n\nBANG!\nOla ducks.", ["INT. MILL - DAY", "BANG !", "Ola ducks ."]),
    "two spaces": ("OLA (O.S.)\nOne.\n  \nTwo.\n\nShe sits.", ["OLA : ( O.S. ) «One. Two.»", "She sits ."]),
    "colons in a screenplay": (
        "INT. MILL - DAY\nOLA: Hush.\nCUT TO:",
        ["INT. MILL - DAY", "OLA : «Hush.»", "CUT TO :"],
    ),
    "a transition is no title": ("FADE IN\n\nOla sits.", ["FADE IN", "Ola sits ."]),
    "stops": ("OLA. I ran.\n\nMRS. ORR [rising]. Why?", ["OLA : «I ran.»", "MRS. ORR : ( rising ) «Why?»"]),
    "a name above verse": ("OLA.\nI ran.\nI fell.\n\nIMRE.\nGood.", ["OLA : «I ran. I fell.»", "IMRE : «Good.»"]),
    "a noise is no speaker": ("CRASH. The door falls.", ["CRASH .", "The door falls ."]),
    "only a direction": ("DAN: (Goes to the door.)", ["DAN : ( Goes to the door . )"]),
    "inner direction": ("DAN: Take it (hands it over) now.", ["DAN : «Take it» ( hands it over ) «now.»"]),
    "inner aside": ("DAN: Ten (maybe twelve) of f(x).", ["DAN : «Ten (maybe twelve) of f(x).»"]),
    "an interruption": ("OLA: I was--\nIMRE: No.", ["OLA : «I was--»", "IMRE : «No.»"]),
    "numbered speaker": ("Guard 1: Halt!", ["Guard 1 : «Halt!»"]),
    "an entrance": ("Enter OLA and IMRE\n\nThey sit.", ["Enter OLA and IMRE", "They sit ."]),
    "a cast list": ("CHARACTERS\nOLA: a miller\n\nOLA: Hush.", ["OLA : «Hush.»"]),
    "a play's scene": ("Scene 2. A mill. Ola sits.", ["Scene 2 . A mill .", "Ola sits ."]),
    "days": ("Day 1: Ola ran.\nMonday: Imre sat.", ["Day 1 : Ola ran .", "Monday : Imre sat ."]),
    "a chapter": (
        "CHAPTER I PARIS: Ola ran down to the river in the rain. Imre sat on the wall and waited for her to come back.",
        [
            "CHAPTER I PARIS : Ola ran down to the river in the rain .",
            "Imre sat on the wall and waited for her to come back .",
        ],
    ),
    "a short chapter": ("CHAP. 2. Ola ran to the river.", ["CHAP .", "2 .", "Ola ran to the river ."]),
    "turns": ("Turn 3: Ola ran.", ["Turn 3 : Ola ran ."]),
    "a part": ("Part 2 of it was easy: Ola ran.", ["Part 2 of it was easy : Ola ran ."]),
    "whatsapp": ("12/03/2024, 10:15 - Ola: I ran (sort of)", ["Ola : «I ran (sort of)»"]),
    "iphone": ("[3/12/24, 9:05:11 PM] Ola: hi", ["Ola : «hi»"]),
    "irc": ("[10:15] <ola> I ran\n[10:16] * imre sits", ["ola : «I ran»", "imre sits"]),
    "colours": ("\x1b[2m[10:15]\x1b[0m \x1b[31mOla\x1b[0m: hi", ["Ola : «hi»"]),
    "discord": ("Ola — Today at 10:15 AM\nI ran\nand fell", ["Ola : «I ran and fell»"]),
    "a server": ("2024-03-12T10:15:00Z [INFO] Ola opened the gate", ["Ola opened the gate"]),
    "commands": ("> take rope\nTaken.\n> go north", ["You take rope", "You go north"]),
    "a refusal": ("> open chest\nYou can't open that.", ["You ca n't open that ."]),
    "a choice": ("* [Open the chest]\n  You open the chest.", ["You open the chest ."]),
    "a quotation": ("> The fox did not\n> steal it.", ["The fox did not steal it ."]),
    "lists": ("1. Ola ran\n   - [x] sat down,\n   - slept", ["Ola ran", "sat down ,", "slept"]),
    "comments": ("// Imre dies.\nOla ran. <!-- Imre\ndies. --> /* So. */", ["Ola ran ."]),
    "a long comment": ("<!-- One.\n\nTwo. -->\nOla ran.", ["Ola ran ."]),
    "images and links": ("![Imre dies](a.png) Ola [ran](b_(c)) to [[Imre]].", ["Ola ran to Imre ."]),
    "code": ("A `fox` ran.\n\n```\nImre dies.\n```", ["A fox ran ."]),
    "front matter": ("---\ntitle: Imre dies\n---\nOla ~~died~~ ran.", ["Ola ran ."]),
    "underlined": ("Imre dies\n=====\nOla ran.\n---\nOla sat.", ["Ola ran .", "Ola sat ."]),
    "entities": ("Zo&euml; <i>ran</i>.", ["Zoë ran ."]),
    "markup in speech": ('Ola said, "`a` <b>&amp;</b> /* c */"', ["Ola said , «`a` <b>&amp;</b> /* c */»"]),
    "html": (
        "<html><head><title>Imre dies</title><script>a<b</script></head><h1>Ola sits</h1>"
        "<p>&ldquo;Go,&rdquo;\n\n said <b>O</b>la.<!-- No. --><img alt='Imre dies'><ul><li><p>Imre ran</ul>",
        ["«Go,» said Ola .", "Imre ran"],
    ),
}


@pytest.mark.parametrize(("text", "sentences"), CASES.values(), ids=CASES)
def test_the_content_tells_the_layout(text, sentences):
    assert shown(text) == shown(text.replace("\n", "\r\n") + "\r\n") == shown(text.replace("\n", "\r")) == sentences


@pytest.mark.parametrize(
    ("text", "kind", "sentences"),
    [
        ("Note: Ola ran.", "prose", ["Note : Ola ran ."]),
        ("Will. Go home.", "play", ["Will : «Go home.»"]),
        ("ola ran to the\nimre sat", "log", ["ola ran to the", "imre sat"]),
        ('"Salt &amp; `flour`," said Ola.', "markdown", ["«Salt & flour,» said Ola ."]),
    ],
)
def test_a_named_kind_settles_what_the_content_leaves_open(text, kind, sentences):
    assert shown(text, kind) == sentences


def docx(*paragraphs):
    body = "".join(f"<w:p>{each if '<' in each else f'<w:r><w:t>{each}</w:t></w:r>'}</w:p>" for each in paragraphs)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>')
    return data.getvalue()


def test_a_word_document_gives_its_paragraphs_with_changes_accepted():
    title = '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Imre dies</w:t></w:r>'
    changed = (
        "<w:r><w:t>Ola </w:t></w:r><w:del><w:r><w:t>died</w:t></w:r></w:del><w:ins><w:r><w:t>ran.</w:t></w:r></w:ins>"
    )
    data = docx(title, changed, "", "OLA", "(softly)", "I fell.", "She sits.")
    assert shown(docx_text(data, "a.docx", 10_000)) == ["Ola ran .", "OLA : ( softly ) «I fell.»", "She sits ."]
    with pytest.raises(InputError, match="Split it into parts"):
        docx_text(data, "a.docx", 10)
