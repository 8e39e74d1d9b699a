import json
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import jsonschema
import pytest
import spacy
from click.testing import CliRunner
from ruamel.yaml import YAML
from spacy.tokens import Doc

import fabula
from fabula.cli.main import main
from fabula.domain.loading import builtin_names, builtin_path

EXAMPLE = Path(fabula.__file__).parent / "example"


def printed(*arguments, **more):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False, prog_name="fabula", **more)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_spacy_finds_the_component_and_can_save_its_result(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("fabula", config={"domain": str(EXAMPLE / "domain.yaml")})
    nlp.to_disk(tmp_path)
    doc = Doc(nlp.vocab).from_bytes(spacy.load(tmp_path)("Mina  climbed the tree.").to_bytes())
    assert [(span.text, span.label_) for span in doc.spans["fabula"]] == [("climbed", "climb")]
    assert doc._.fabula_events[0]["args"] == {"subject": "mina", "direction": "tree"}


def test_a_saved_pipeline_carries_its_domain_and_model(tmp_path, monkeypatch):
    project = tmp_path / "project"
    shutil.copytree(Path(__file__).parents[1] / "releases" / "5721a6b" / "folder", project / "base")
    (project / "game").mkdir()
    (project / "game" / "all.yaml").write_text("include: [../base/domain.yaml]")
    monkeypatch.chdir(project)
    nlp = spacy.blank("en")
    nlp.add_pipe("fabula", config={"domain": "game/all.yaml", "model": "base/taught.model"})
    nlp.to_disk(tmp_path / "first")
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(project)
    spacy.load("first").to_disk("second")
    shutil.rmtree("first")
    (row,) = spacy.load("second")("The witch polished the apple.")._.fabula_events
    assert (row["action"], row["args"]) == ("Op7", {"who": "witch", "what": "apple"})


def test_the_component_names_a_missing_domain():
    nlp = spacy.blank("en")
    nlp.add_pipe("fabula", config={"domain": "gone.yaml"})
    with pytest.raises(fabula.DomainError, match=r"gone\.yaml"):
        nlp("The fox ran.")


def test_the_component_drafts_a_cast_and_refuses_an_unknown_option():
    nlp = spacy.blank("en")
    nlp.add_pipe("fabula")
    assert nlp("The fox ate the apple.")._.fabula_events[0]["action"] == "eat"
    with pytest.raises(fabula.InputError, match="Did you mean 'fill_gaps'"):
        nlp.add_pipe("fabula", "other", config={"options": {"fill_gap": True}})


def test_a_notebook_shows_the_story_as_text():
    text = "Mina laughed. <script>alert(1)</script> &amp; <b>the fox</b> ran."
    tags, shown = [], {"div": "", "mark": "", "span": ""}

    class Page(HTMLParser):
        inside = "div"

        def handle_starttag(self, tag, attrs):
            tags.append(tag)
            self.inside = tag

        def handle_endtag(self, tag):
            self.inside = "div"

        def handle_data(self, data):
            for tag in {self.inside} | ({"div"} if self.inside == "mark" else set()):
                shown[tag] += data

    Page().feed(fabula.ground(text, EXAMPLE / "domain.yaml")._repr_html_())
    assert set(tags) == {"div", "mark", "span"}
    assert shown["div"] == text
    assert shown["mark"].startswith("laughed") and shown["span"].startswith("laugh(subject=mina)")


def test_the_event_schema_describes_every_key_of_every_row():
    schema = json.loads(printed("schema", "event"))
    validator = jsonschema.Draft202012Validator(schema | {"additionalProperties": False})
    options = ["--format", "jsonl", "--all", "--states", "--fill-gaps", "--top", "2"]
    rows = [json.loads(line) for line in printed("ground", str(EXAMPLE / "story.txt"), *options).splitlines()]
    assert {"stated", "skipped"} <= {row["origin"] for row in rows}
    for row in rows:
        validator.validate(row)
    event = next(row for row in rows if row["origin"] == "stated")
    assert not validator.is_valid(event | {"span": [1]})
    assert not validator.is_valid({key: value for key, value in event.items() if key != "action"})


def test_the_domain_schema_accepts_the_shipped_domains_and_refuses_a_slip():
    validator = jsonschema.Draft202012Validator(json.loads(printed("schema", "domain")))
    for path in [EXAMPLE / "domain.yaml", *map(builtin_path, builtin_names())]:
        validator.validate(YAML(typ="safe", pure=True).load(path))
    assert not validator.is_valid({"entities": {"ann": {"tpye": "person"}}})


def test_a_shell_completes_commands_and_built_in_domains():
    assert "_FABULA_COMPLETE=zsh_complete" in printed("completion", "zsh")
    for words, expected in [("fabula gro", "ground"), ("fabula ground --domain househ", "household")]:
        asked = {"_FABULA_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        assert printed(env=asked).split() == [f"plain,{expected}"]


def test_help_loads_no_heavy_library():
    code = "import sys, fabula.cli.main; print(sorted({'numpy', 'pydantic', 'spacy', 'rich'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
