"""The paper's features, and constrained training."""

import json
import math

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.optimize import minimize

import fabula
from fabula.api.resolving import Domains
from fabula.cli.main import main
from fabula.grounding.model import Model, features_of, shipped_model, weights_of, with_tables
from fabula.grounding.network import Network, Scored
from fabula.learning.priors import FROM_SCRATCH
from fabula.learning.supervised import prepare
from fabula.papers.constrained import Formulation
from fabula.papers.cutting import solve
from fabula.papers.subnormalised import log_sums
from fabula.reading.reader import read

DOMAIN = """
types: {person: character, animal: character, tool: item}
entities: {ann: person, bea: person, fox: animal, wolf: animal, knife: tool, axe: tool, rope: item, tree: place}
actions:
  cut: {params: {subject: character, item: item}, optional: {tool: tool}}
  talk: {params: {subject: character}, optional: {object: character}}
  roar: {params: {subject: character}}
  bite: {params: {subject: character, object: character}}
  climb: {params: {subject: character}, optional: {direction: place}}
"""
EXCLUSIONS = """
exclusions:
  animals do not talk: {subject: animal, action: talk}
  animals use no tools: {subject: animal, tool: tool}
"""
STORY = [
    ("Ann cut the rope with the knife.", "cut", {"subject": "ann", "item": "rope", "tool": "knife"}),
    ("Bea talked to Ann.", "talk", {"subject": "bea", "object": "ann"}),
    ("The wolf growled.", "roar", {"subject": "wolf"}),
    ("The fox bit Bea.", "bite", {"subject": "fox", "object": "bea"}),
    ("The fox cut the rope.", "cut", {"subject": "fox", "item": "rope"}),
    ("Bea climbed the tree.", "climb", {"subject": "bea", "direction": "tree"}),
    ("The wolf cried.", "roar", {"subject": "wolf"}),
    ("Ann liked the tree.", None, {}),
]
SOLVERS = ["interior-point", "active-set"]


def labelled(folder, exclusions=EXCLUSIONS, story=STORY):
    text, rows = "", []
    for sentence, action, args in story:
        verb = sentence.removeprefix("The ").split()[1].rstrip(".")
        start = len(text) + sentence.index(verb)
        place = {"sentence": [len(text), len(text) + len(sentence)], "span": [start, start + len(verb)]}
        rows += [json.dumps(place | {"action": action, "args": args})] * bool(action)
        text += sentence + "\n"
    for name, content in {"story.txt": text, "domain.yaml": DOMAIN + exclusions, "gold.jsonl": "\n".join(rows)}.items():
        (folder / name).write_text(content)
    return folder


def problem_of(folder, features, bound=0.01):
    model = with_tables(Model(), {}, features)
    lessons = prepare(Domains().labelled(folder), features, False)
    return Formulation([(each.layout, each.aligned(model)) for each in lessons], model, FROM_SCRATCH, bound).problem


def slacks(problem, point):
    """Of every constraint of problem 27, written out."""
    scores = problem.scores(point)
    pairs = [problem.log_bound - scores[i] - scores[j] for c in problem.conflicts for i in c.first for j in c.second]
    return np.concatenate([-log_sums(scores, problem.edges), pairs])


def frame_of(text, model, sentence=0):
    network = Network.of(fabula.domain.loading.parse_domain(DOMAIN, "test"), model)
    linked = list(network.link(read(text)))[sentence]
    return Scored(network, network.frames(linked, False)[0])


def test_the_subjects_features_are_those_of_table_v():
    scored = frame_of("Bea was bitten by the fox.", with_tables(Model(), {}, "paper"))
    subject, _ = scored.slots(3)[0]
    [block] = subject.variable.blocks
    rows = dict(zip(subject.values, block.matrix.tolist(), strict=True))
    assert rows["fox"] == pytest.approx([1, 0, 1, 0.3, 1, -0.3, 0])
    assert rows["bea"] == pytest.approx([0, -1, 1, -0.2, 1, 0.2, 0])
    assert rows["ann"] == [0, 0, 0, 0, 1, 0, 0]


def test_the_papers_features_are_few_and_keep_the_shipped_linker(tmp_path):
    fabula.train(labelled(tmp_path), features="paper").save(tmp_path / "a.model")
    model = Model.load(tmp_path / "a.model")
    assert features_of(model) == "paper"
    assert weights_of(model, "link").table == weights_of(shipped_model(), "link").table
    assert set(weights_of(model, "slot").table) == {"subject", "object", "item", "tool", "direction"}
    assert [len(row) for row in weights_of(model, "action").table.values()] == [6]
    assert features_of(fabula.train(tmp_path, model=model)) == "paper"


@pytest.mark.parametrize("features", ["paper", "full"])
@pytest.mark.parametrize("exclusions", ["", EXCLUSIONS], ids=["free", "with exclusions"])
def test_both_solvers_reach_one_objective_and_satisfy_every_constraint(tmp_path, features, exclusions):
    problem = problem_of(labelled(tmp_path, exclusions), features)
    first, second = (solve(problem, solver) for solver in SOLVERS)
    assert problem.objective(first.point) == pytest.approx(problem.objective(second.point), abs=1e-3)
    assert min(slacks(problem, first.point).min(), slacks(problem, second.point).min()) > -1e-9
    assert len(problem.conflicts) == (9 if exclusions else 0)
    if features == "full":
        assert 0 <= problem.objective(first.point) - first.least < 0.01 * len(problem.variables)


def test_lazy_constraints_and_few_directions_give_the_optimum_of_the_whole_problem(tmp_path):
    problem = problem_of(labelled(tmp_path), "paper")
    assert slacks(problem, problem.start).min() < -1
    constraints = {"type": "ineq", "fun": lambda point: slacks(problem, point)}
    whole = minimize(problem.objective, problem.start, method="SLSQP", constraints=constraints, tol=1e-9)
    assert problem.objective(solve(problem, "active-set").point) == pytest.approx(whole.fun, abs=1e-3)
    narrowed = solve(problem, "active-set", widest=0)
    assert narrowed.least <= whole.fun + 1e-6 <= problem.objective(narrowed.point) + 2e-6 < whole.fun + 0.15


def test_without_exclusions_the_optimum_is_the_likeliest(tmp_path):
    problem = problem_of(labelled(tmp_path, ""), "paper")
    assert solve(problem, "interior-point").point == pytest.approx(problem.start, abs=0.02)


@pytest.mark.parametrize("features", ["paper", "full"])
@pytest.mark.parametrize("solver", SOLVERS)
def test_a_lower_bound_makes_a_forbidden_pair_less_likely(tmp_path, features, solver):
    def log_chance(bound):
        options = {"features": features, "method": "constrained", "solver": solver, "bound": bound}
        model = fabula.train(labelled(tmp_path), from_scratch=True, **options)
        scored = frame_of((tmp_path / "story.txt").read_text(), model, sentence=6)  # The wolf cried.
        subject, scores = scored.slots(1)[0]
        return scored.actions()[1] + scores[subject.values.index("wolf")]

    free = log_chance(1)
    binding = math.exp(free) / 100  # however unlikely the reader finds a talking wolf
    assert log_chance(binding) < free - math.log(1.2)


@pytest.mark.parametrize("flags", [[], ["--from-scratch"], ["--features", "paper", "--solver", "interior-point"]])
def test_the_command_trains_a_model_that_finds_events(tmp_path, flags):
    output = tmp_path / "a.model"
    result = CliRunner().invoke(
        main, ["train", str(labelled(tmp_path)), "--method", "constrained", "-o", output, *flags]
    )
    assert result.exit_code == 0, result.output
    story = fabula.ground("The wolf bit Ann.", tmp_path / "domain.yaml", model=output)
    assert list(map(str, story)) == ["bite(subject=wolf, object=ann)"]


def test_labels_of_no_slots_are_enough(tmp_path):
    labelled(tmp_path, "  rain: {}\n", [("It rained.", "rain", {})])
    model = fabula.train(tmp_path, method="constrained", from_scratch=True)
    assert list(map(str, fabula.ground("It rained.", tmp_path / "domain.yaml", model=model))) == ["rain()"]


def test_a_label_that_breaks_an_exclusion_is_named(tmp_path):
    labelled(tmp_path, story=[*STORY[:2], ("The fox spoke.", "talk", {"subject": "fox"})])
    message = r"story.txt:3: The label talk\(subject=fox\) on 'spoke' breaks the exclusion 'animals do not talk'"
    with pytest.raises(fabula.InputError, match=message):
        fabula.train(tmp_path, method="constrained")
    with pytest.warns(fabula.FabulaWarning, match=message):
        fabula.train(tmp_path, features="paper")


def test_an_infeasible_problem_names_its_exclusions(tmp_path):
    with pytest.raises(fabula.ModelError, match=r"infeasible.*'animals do not talk', 'animals use no tools'"):
        fabula.train(labelled(tmp_path), features="paper", method="constrained", bound=0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"solver": "active-set"}, "Add --method constrained"),
        ({"method": "constrained", "solver": "interior"}, "Did you mean 'interior-point'"),
        ({"method": "constrained", "bound": math.nan}, "not a probability"),
        ({"features": "papers"}, "Did you mean 'paper'"),
    ],
)
def test_options_that_cannot_be_used_are_refused(tmp_path, options, message):
    with pytest.raises(fabula.InputError, match=message):
        fabula.train(tmp_path, **options)
