import json
import re
import shlex
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabula import DomainError, Event, FabulaWarning, InputError
from fabula.domain.loading import parse_domain
from fabula.formats.output import printable
from fabula.formats.script import script_lines

AWKWARD = 'Say "no" \\ >> <<stop>> {$gold} #1 [b] // it\'s'


def domain(template):
    action = {"params": {"who": "unit"}, "optional": {"to": "unit", "near": "unit", "times": "number"}}
    return parse_domain(json.dumps({"actions": {"act": action | {"template": template}, "wait": {}}}, indent=1))


def event(action="act", speech=None, **args):
    place = {"source": "s", "id": "e1", "sentence": (0, 1), "span": (0, 1)}
    return Event(**place, action=action, args=args, probability=1, speech=speech)


def script(template, **values):
    return "".join(script_lines([event(**values)], domain(template), "s")).removesuffix("\n")


@pytest.mark.parametrize(
    ("template", "values", "expected"),
    [
        ("<<walk {who} {to}>>", {"who": "ann", "to": "old_mill"}, "<<walk ann old_mill>>"),
        ("<<walk {Who} {to} {times}>>", {"who": "old man", "times": 3}, '<<walk "old man" "" 3>>'),
        ("<<walk {to|near}>>", {"who": "ann", "near": "bea"}, "<<walk bea>>"),
        ("<<say {speech}>>", {"speech": "Hi"}, '<<say "Hi">>'),
        ('<<say "{speech}">>', {"speech": 'A "b" >> {c}'}, r'<<say "A \"b\" {">"}{">"} {"{"}c}">>'),
        (
            "<<face {who}>>\n{who}: {speech}",
            {"who": "old man", "speech": "<<stop>> {$x} #1 [b] // \\"},
            '<<face "old man">>\n' + r"old man: \<\<stop\>\> \{$x\} \#1 \[b\] \/\/ \\",
        ),
        ("{speech:yarn}", {"speech": "==="}, '{"="}=='),
        ("say({who}, '{speech}')", {"who": "ann", "speech": "it's\nme"}, r"say(ann, 'it\u0027s me')"),
        ("{{{who:json}: [{to:json}, {times:json}]}}", {"who": "ann", "times": 2}, '{"ann": [null, 2]}'),
        ("{who:raw}> {speech:raw}", {"who": "old man", "speech": '"a"\r\nb'}, 'old man> "a" b'),
    ],
)
def test_a_template_is_filled(template, values, expected):
    assert script(template, **values) == expected


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(AWKWARD + "\n\u2028\x1bé", max_size=20))
def test_any_words_come_back_as_one_argument(speech):
    words = printable(speech)
    assert json.loads(script("[{speech}]", speech=speech)) == [words]
    assert shlex.split(script("say {speech:shell}", speech=speech)) == ["say", words]
    # Yarn Spinner's grammar for a command, then its way of splitting arguments, which is a shell's within quotes.
    command = re.fullmatch(r'<<((?:[^>{\r\n]|\{"[^"\\]"\})*)>>', script("<<say {speech} end>>", speech=speech))
    assert shlex.split(re.sub(r'\{"([{>])"\}', r"\1", command[1])) == ["say", words, "end"]


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("<<walk {whoo}>>", "Did you mean 'who'?"),
        ("<<walk {who>>", "no partner"),
        ("<<walk {who.__class__}>>", "not a slot"),
        ("<<walk {}>>", "not a slot"),
        ("walk {who:jsn}", "Did you mean 'json'?"),
    ],
)
def test_a_wrong_placeholder_is_refused_with_its_line(template, message):
    with pytest.raises(DomainError, match=message) as caught:
        domain(template)
    assert caught.value.line == 12


def test_an_action_without_a_template_is_not_dropped_silently():
    with pytest.warns(FabulaWarning, match=r"no template: wait \(2\)"):
        assert list(script_lines([event("wait"), event("wait")], domain("go"), "s")) == []
    with pytest.raises(InputError, match="No action has a template"):
        list(script_lines([], parse_domain("actions: {wait: {}}"), "s"))


def test_speech_keeps_its_spelling_but_no_controls():
    spelling = "won\xadder \U0001f469\u200d\U0001f680 a\u200cb \ue000"
    assert script("{speech:raw}", speech=spelling + "\x1b\x9b\u202e\ud800") == spelling + "\ufffd" * 4


SPEECHES = [AWKWARD, "Pay $(echo X) `echo Y` $HOME ${HOME}", "'; echo X; '", '"; echo X; "', "\\'; echo X #", "{1+1}\\"]


def shell(code):
    return subprocess.run(["sh", "-c", code], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("speech", SPEECHES)
@pytest.mark.parametrize(
    "template",
    ["printf %s {speech:shell}", "# Mina's line\nprintf %s {speech:shell}", ': "it\'s"; printf %s {speech:shell}'],
)
def test_a_shell_gets_the_words_as_spoken(template, speech):
    assert shell(script(template, speech=speech)) == speech


@pytest.mark.parametrize("speech", SPEECHES)
@pytest.mark.parametrize(
    "template",
    [
        "printf '<%s>' {speech}",
        "printf '<%s>' {speech:json}",
        "printf '<%s>' \"{speech}\"",
        "printf '<%s>' '{speech}'",
        "printf '<%s>' '[{speech:json}]'",
        "printf '<%s>' \"a\n{speech}\"",
        "printf '<%s>' Mina's{speech}isn't",
        "printf '<%s>' \"$(printf %s {speech})\"",
    ],
)
def test_a_shell_runs_nothing_even_without_the_shell_style(template, speech):
    def arguments(words):
        return shell("n() { shift; echo $#; }; " + script(template, speech=words).replace("printf", "n", 1))

    assert arguments(speech) == "1\n"
    printed = shell(script(template, speech=speech))
    assert printed.count("echo") == speech.count("echo") and printed.count("HOME") == speech.count("HOME")


@pytest.mark.parametrize("speech", SPEECHES)
@pytest.mark.parametrize(
    "template",
    [
        "say({speech})",
        "say('{speech}')",
        'say("{speech}")',
        'say(f"{speech}")',
        "say({speech:json})  # it's {speech}",
        "# {who}'s line: {speech}\nsay({speech})",
        "if True:\n    say({speech})",
    ],
)
def test_python_gets_the_words_as_spoken(template, speech):
    said = []
    exec(script(template, who="ann", speech=speech), {"say": said.append})
    assert said == [speech]


@pytest.mark.parametrize("speech", SPEECHES)
def test_json_gets_the_words_as_spoken(speech):
    template = '{{"Mina\'s": {speech}, "b": "{speech}", "c": {speech:json}}}'
    assert list(json.loads(script(template, speech=speech)).values()) == [speech] * 3


@pytest.mark.parametrize(
    "template",
    [
        'echo "{speech:shell}"',
        "echo 'said: {speech:shell}'",
        'echo "a\n{speech:shell}"',
        "echo `echo {speech:shell}`",
        "echo Mina's {speech:shell}",
        'echo " {speech:shell}',
        "echo \\{speech:shell}",
        "cat <<END\n{speech:shell}\nEND",
        'say("{speech:json}")',
    ],
)
def test_a_style_whose_quotes_would_not_hold_is_refused(template):
    with pytest.raises(DomainError, match="quote") as caught:
        domain(template)
    assert caught.value.line == 12


def test_a_template_keeps_its_indentation():
    assert script("    walk({who})\n\twait()\n", who="ann") == "    walk(ann)\n\twait()"
