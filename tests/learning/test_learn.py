import json
import random

import numpy as np
import pytest
from click.testing import CliRunner

import fabula
from fabula.api.resolving import only_narrative
from fabula.cli.main import main
from fabula.decoding.settings import Settings
from fabula.grounding import network
from fabula.grounding.model import weights_of
from fabula.grounding.slots import Choices, slot_choices
from fabula.learning.candidates import read_candidates
from fabula.learning.rounds import Unlabelled, studies_of
from fabula.papers.voting import Voters
from fabula.reading.reader import read

# The two actions have the same slots, and the texts use neither name. Only the world tells them apart.
DOMAIN = """
entities: {ann: red, bea: red, cleo: red, dan: blue, eli: blue, finn: blue}
types: {red: player, blue: player}
fluents:
  holds: {params: {player: player}, single: player}
  allies: {params: {one: player, other: player}, static: true}
relations: ["allies(a, b) for a in red for b in red", "allies(a, b) for a in blue for b in blue"]
actions:
  relay:
    params: {giver: player, taker: player}
    preconditions: [holds(giver), "allies(giver, taker)"]
    effects: [holds(taker)]
  fumble:
    params: {giver: player, taker: player}
    preconditions: [holds(giver), "not allies(giver, taker)"]
    effects: [holds(taker)]
"""
RED, BLUE = ["ann", "bea", "cleo"], ["dan", "eli", "finn"]
PROBE = "Ann flicks it to Bea\nBea slides it to Dan\n"
MEANT = ["relay(giver=ann, taker=bea)", "fumble(giver=bea, taker=dan)"]


@pytest.fixture
def game(tmp_path):
    generator, holder, text, gold = random.Random(0), "ann", "", []
    for _ in range(30):
        taker = generator.choice([name for name in RED + BLUE if name != holder])
        verb, action = ("flicks", "relay") if (holder in RED) == (taker in RED) else ("slides", "fumble")
        line = f"{holder.title()} {verb} it to {taker.title()}"
        span = [len(text), len(text) + len(line)]
        gold.append({"sentence": span, "span": span, "action": action, "args": {"giver": holder, "taker": taker}})
        text, holder = f"{text}{line}\n", taker
    (tmp_path / "domain.yaml").write_text(DOMAIN)
    (tmp_path / "story.txt").write_text(text)
    return tmp_path, gold


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def without_the_world(folder, model):
    return list(map(str, fabula.ground(PROBE, folder / "domain.yaml", model=model, one_per_line=True, world=False)))


@pytest.mark.parametrize("from_scratch", [False, True])
def test_the_world_teaches_what_new_verbs_mean(game, from_scratch):
    folder, _ = game
    (folder / "gold.jsonl").write_text("not even JSON: learning reads no labels")
    assert without_the_world(folder, fabula.Model()) != MEANT
    assert without_the_world(folder, fabula.learn(folder, one_per_line=True, from_scratch=from_scratch)) == MEANT


def test_the_world_outvotes_a_reader_that_has_the_slots_the_wrong_way_round(game, monkeypatch):
    def backwards(domain, frame, action, roles):
        names = [word.lower for word in frame.sentence.words if word.lower in RED + BLUE]
        for each, name in zip(slot_choices(domain, frame, action, roles), reversed(names), strict=True):
            sure = np.array([value == name for value in each.values], np.float32)
            yield Choices(each.values, sure, sure)

    monkeypatch.setattr(network, "slot_choices", backwards)
    folder, _ = game
    assert without_the_world(folder, fabula.Model())[0].endswith("(giver=bea, taker=ann)")
    assert without_the_world(folder, fabula.learn(folder, one_per_line=True)) == MEANT


def test_a_world_that_cannot_tell_the_order_leaves_the_reader_sure(game):
    folder, _ = game
    (folder / "domain.yaml").write_text(DOMAIN.replace("holds(giver), ", ""))
    learnt = network.Network.of(fabula.load_domain(folder / "domain.yaml"), fabula.learn(folder, one_per_line=True))
    (linked,) = learnt.link(read("Ann flicks it to Bea", True))
    (giver, scores), _ = learnt.scored(*learnt.frames(linked, True)).slots(0)
    assert np.exp(scores[giver.values.index("ann")]) > 0.9


def test_the_papers_first_votes_go_to_feasible_events_that_are_spelt_alike(game):
    text = "Ann relays it to Bea\nBea relays or fumbles it to Dan\nDan relays it to Ann\n"
    raw = Unlabelled(fabula.load_domain(game[0] / "domain.yaml"), len(text), lambda: read(text, True))
    (study,) = studies_of([raw], fabula.Model(), Settings(one_per_line=True))
    votes = [max(verdict.options, key=verdict.options.get) for verdict in Voters(0)(study, study.start.network, 0)]
    assert [str(act) for vote in votes for act in vote.acts] == MEANT  # the last line is infeasible, and gets none


@pytest.mark.parametrize("method", ["em", "paper"])
def test_a_seed_gives_the_same_file(game, method):
    folder, _ = game
    for name in ("a.model", "b.model"):
        options = ["--one-per-line", "--method", method, "--seed", "3", "-o", str(folder / name)]
        assert CliRunner().invoke(main, ["learn", str(folder), *options]).exit_code == 0
    assert (folder / "a.model").read_bytes() == (folder / "b.model").read_bytes()


def test_prose_that_the_world_says_nothing_about_keeps_its_events(tmp_path):
    (tmp_path / "domain.yaml").write_text("include: storybook\nentities: {ann: person, tree: place, apple: item}")
    (story := tmp_path / "story.txt").write_text("Ann climbed the tree. She ate the apple. Then she sang.")
    before = list(map(str, fabula.ground(story)))
    assert len(before) == 3
    assert list(map(str, fabula.ground(story, model=fabula.learn(story)))) == before


def test_candidates_teach_with_no_help_from_the_world(game):
    folder, gold = game
    plain = "".join(line for line in DOMAIN.splitlines(True) if "preconditions" not in line)
    (folder / "domain.yaml").write_text(plain)
    events = [{"action": row["action"], "args": row["args"]} for row in gold]
    rows = [{"sentence": row["sentence"], "candidates": events[max(at - 2, 0) : at + 1]} for at, row in enumerate(gold)]
    write(folder / "candidates.jsonl", rows)
    assert without_the_world(folder, fabula.train(folder, one_per_line=True, from_scratch=True)) == MEANT
    (folder / "gold.jsonl").write_text("not read")
    assert without_the_world(folder, fabula.train(folder, one_per_line=True, candidates=True)) == MEANT


def test_gold_lines_teach_the_words_and_the_cost_of_a_broken_precondition(game):
    folder, gold = game
    write(folder / "gold.jsonl", gold)
    model = fabula.train(folder, from_scratch=True)
    assert without_the_world(folder, model) == MEANT
    before, after = (weights_of(each, "decoder").table for each in (fabula.Model(), model))
    assert after["line world"]["broken"] < before["line world"]["broken"]
    assert after["world"] == before["world"]


def test_many_lines_are_fitted_in_batches(game, monkeypatch):
    folder, gold = game
    text = (folder / "story.txt").read_text()
    write(corpus := folder / "games.jsonl", [{"id": number, "text": text, "events": gold} for number in range(3)])
    monkeypatch.setattr("fabula.learning.supervised._LINES_AT_ONCE", 50)
    assert without_the_world(folder, fabula.train(corpus, from_scratch=True)) == MEANT


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"sentence": [0, 9], "candidates": [{"action": "rellay"}]}, "no action 'rellay'.*relay"),
        ({"sentence": [0, 9], "candidates": [{"action": "relay", "args": {"giver": "zed"}}]}, "no entity 'zed'"),
        ({"sentence": [0, 99999], "candidates": []}, "not within the text"),
        ({"sentence": [0, 9]}, "'candidates': Field required"),
    ],
)
def test_a_bad_candidate_is_refused_with_its_line(game, row, message):
    folder, _ = game
    write(folder / "candidates.jsonl", [{"sentence": [0, 9], "candidates": []}, row])
    with pytest.raises(fabula.InputError, match=rf"candidates.jsonl:2.*{message}"):
        fabula.train(folder, candidates=True)


def test_the_letter_case_of_a_candidate_is_forgiven(game):
    folder, gold = game
    event = gold[0]
    shouted = {slot.upper(): name.upper() for slot, name in reversed(event["args"].items())}
    candidate = {"action": event["action"].upper(), "args": shouted}
    write(folder / "candidates.jsonl", [{"sentence": [0, 9], "candidates": [candidate]}])
    found = read_candidates(only_narrative(folder), fabula.load_domain(folder / "domain.yaml"))
    assert found == {(0, 9): {(event["action"], tuple(event["args"].items()))}}


def test_there_must_be_something_to_learn_from(game):
    folder, _ = game
    with pytest.raises(fabula.InputError, match=r"no candidates\.jsonl"):
        fabula.train(folder, candidates=True)
    (folder / "story.txt").write_text("\n\n")
    with pytest.raises(fabula.InputError, match="no text to learn from"):
        fabula.learn(folder)
