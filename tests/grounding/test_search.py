"""Exact search against brute force, and the other searches against exact search."""

import math
import random
from itertools import product
from pkgutil import resolve_name

import numpy as np
import pytest

import fabula
from fabula.decoding.settings import SEARCHES
from fabula.domain.loading import parse_domain
from fabula.grounding.model import shipped_model
from fabula.grounding.network import Network, Scored
from fabula.papers.evolution import Evolution, evolve, parent_ranks
from fabula.papers.landscape import Landscape
from fabula.reading.reader import read

DOMAIN = """
types: {person: character, animal: character}
entities:
  ann: {type: person, gender: female}
  bea: {type: person, gender: female}
  fox: animal
  knife: tool
  axe: tool
  rope: item
  wood: place
actions:
  cut: {params: {subject: character, item: item}, optional: {tool: tool}}
  talk: {params: {subject: character}, optional: {object: character}}
  walk: {params: {subject: character}, optional: {direction: place, times: number}}
  sharpen: {params: {subject: person, tool: tool}}
  rain: {}
"""
EXCLUSIONS = """
exclusions:
  animals do not talk: {subject: animal, action: talk}
  animals use no tools: {subject: animal, tool: tool}
"""
TEXT = "The fox cut the rope with the knife. The fox talked to Ann. Bea walked to the wood twice."
OTHERS = ["sga", "ga", "rrhc"]


def search(name, *arguments):
    return resolve_name(SEARCHES[name])(*arguments)


def frames_of(domain, text=TEXT):
    network = Network.of(domain, shipped_model())
    return [Scored(network, f) for linked in network.link(read(text)) for f in network.frames(linked, False)]


def shuffled(scored, seed):
    """The frame with random distributions, so that no weights decide what is tested."""
    generator = np.random.default_rng(seed)
    for scores in [scored.actions(), *(s for action in range(len(scored.actions())) for _, s in scored.slots(action))]:
        scores[:] = np.log(generator.dirichlet(np.ones(len(scores))))
    return scored


def brute_force(scored, floor):
    found = []
    for number, action in enumerate(scored.layout.repertoire.actions):
        slots = scored.slots(number)
        for values in product(*(range(len(each.values)) for each, _ in slots)):
            args = {each.slot.name: each.values[at] for (each, _), at in zip(slots, values, strict=True)}
            joint = scored.actions()[number] + sum(scores[at] for (_, scores), at in zip(slots, values, strict=True))
            if joint >= floor and not any(e.forbids(action.name, args) for e in scored.layout.domain.exclusions):
                found.append((joint, number, values))
    return sorted(found, reverse=True)


@pytest.fixture(scope="module", params=["", EXCLUSIONS], ids=["free", "with exclusions"])
def frames(request):
    return frames_of(parse_domain(DOMAIN + request.param, "test"))


@pytest.mark.parametrize("threshold", [1e-300, 0.01, 0.1, 1])
@pytest.mark.parametrize("top", [1, 5, 1000])
def test_exact_search_gives_the_best_readings(frames, top, threshold):
    for seed, scored in product(range(8), frames):
        expected = brute_force(shuffled(scored, seed), math.log(threshold))[:top]
        found = search("exact", scored, top, math.log(threshold), 0)
        assert [reading[1:] for reading in found] == [reading[1:] for reading in expected]
        assert [reading[0] for reading in found] == pytest.approx([reading[0] for reading in expected])


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("threshold", [1e-300, 0.05, 1])
def test_the_other_searches_find_the_same_readings_in_a_small_domain(frames, name, threshold):
    for seed, scored in product(range(3), frames):
        expected = search("exact", shuffled(scored, seed), 3, math.log(threshold), 0)
        found = search(name, scored, 3, math.log(threshold), seed)
        assert [reading[1:] for reading in found] == [reading[1:] for reading in expected]
        assert [reading[0] for reading in found] == pytest.approx([reading[0] for reading in expected])


def test_a_population_has_the_fitness_of_its_members(frames):
    scored = shuffled(frames[0], 0)
    landscape = Landscape(scored)
    fitness = landscape.fitness(landscape.random(5000, np.random.default_rng(0)))
    assert sorted(set(fitness[np.isfinite(fitness)].round(9)), reverse=True) == pytest.approx(
        [joint for joint, *_ in brute_force(scored, -math.inf)]
    )
    assert landscape.evaluations == 5000


def test_a_threshold_prunes_actions_before_their_slots_are_scored():
    scored = frames_of(parse_domain(DOMAIN, "test"))[0]
    scored.actions()[:] = np.log([0.6, 0.3, 0.04, 0.03, 0.02, 0.01])
    asked, slots = set(), scored.slots
    scored.slots = lambda action: asked.add(action) or slots(action)
    for name in ["exact", *OTHERS]:
        search(name, scored, 1000, math.log(0.05), 0)
    assert asked == {0, 1}


def test_selective_pressure_favours_the_fittest():
    uniform = np.array([0, 0.5, 1])
    assert parent_ranks(uniform, 101, 1e-9).tolist() == [0, 50, 100]
    assert parent_ranks(uniform, 101, 2 * math.log(9)).tolist() == [0, 10, 100]


def test_selection_and_crossover_alone_assemble_the_optimum():
    best = []

    def ones(population):
        best.append(population.sum(1).max())
        return population.sum(1).astype(float)

    evolve(ones, np.full(30, 2), Evolution(100, 15, pressure=4, mutation=0), np.random.default_rng(0))
    assert (best[0] < 25, best[-1]) == (True, 30)


def test_sga_finds_nearly_every_optimum_among_many_actions():
    domain = parse_domain("include: [storybook]\nentities: {ann: person, fox: animal, axe: tool, wood: place}", "test")
    scored = frames_of(domain, "Ann ran.")[0]
    best = search("exact", scored, 1, -math.inf, 0)
    assert sum(search("sga", scored, 1, -math.inf, seed) == best for seed in range(100)) >= 93


@pytest.mark.parametrize("name", OTHERS)
def test_a_search_is_seeded_and_feeds_the_decoder(name):
    domain, text = parse_domain(DOMAIN, "test"), "Ann cut the rope with the knife. Bea talked to Ann."
    first, second = (fabula.ground(text, domain, search=name, seed=7).events for _ in range(2))
    assert first == second
    assert list(map(str, first)) == ["cut(subject=ann, item=rope, tool=knife)", "talk(subject=bea, object=ann)"]


@pytest.mark.parametrize("name", ["exact", *OTHERS])
def test_no_search_yields_a_forbidden_pair(name):
    story = fabula.ground(TEXT, parse_domain(DOMAIN + EXCLUSIONS, "test"), search=name, top=20)
    acts = [act for event in story for reading in event.alternatives for act in reading.events]
    assert len(acts) > 20
    assert not [act for act in acts if act[1].get("subject") == "fox" and (act[0] == "talk" or "tool" in act[1])]


def test_top_gives_that_many_different_readings_of_a_group():
    for top in random.Random(0).sample(range(2, 14), 4):
        event = fabula.ground("Ann and Bea cut the rope.", parse_domain(DOMAIN, "test"), top=top).events[0]
        assert len({str(reading.events) for reading in event.alternatives}) == top
        assert [args["subject"] for _, args in event.alternatives[0].events] == ["ann", "bea"]


def test_a_threshold_drops_events_and_says_so():
    story = fabula.ground("Ann cut the rope.", parse_domain(DOMAIN, "test"), threshold=1)
    assert (story.events, [each.reason for each in story.skipped]) == ((), ["below the threshold"])


def test_an_unknown_search_is_refused():
    with pytest.raises(fabula.InputError, match="no search 'beam'"):
        fabula.ground("Ann ran.", search="beam")
