import gc
import itertools
import math
import random
import weakref
from collections import defaultdict

import pytest

import fabula
from fabula.decoding.decoder import LAG, best_path
from fabula.decoding.options import Options, Path
from fabula.decoding.settings import Settings
from fabula.decoding.viterbi import viterbi
from fabula.domain.loading import parse_domain
from fabula.grounding.model import Model
from fabula.grounding.network import START, Network
from fabula.reading.reader import read
from fabula.world.act import Act
from fabula.world.world import World


def random_story(seed, length=5):
    """A world of three switches and four actions, with each step's chance of each action and of nothing."""
    generator = random.Random(seed)

    def literals():
        return ", ".join(generator.choice(["", "not "]) + name for name in generator.sample(["p", "q", "r"], 2))

    actions = "".join(f"  a{n}: {{preconditions: [{literals()}], effects: [{literals()}]}}\n" for n in range(4))
    world = World(parse_domain(f"fluents: {{p: {{}}, q: {{}}, r: {{}}}}\nactions:\n{actions}"))
    steps = [{name: math.log(generator.random()) for name in [*world.domain.actions, None]} for _ in range(length)]

    def expand(step, state):
        for name, weight in step.items():
            if name is None:
                yield name, state, weight
            else:
                yield name, world.progress(state, Act(name)), weight - 1.5 * len(world.check(state, Act(name)).broken)

    return steps, world.first_states()[0][0], expand


def all_paths(steps, start, expand):
    paths = [((), start, 0.0)]
    for step in steps:
        paths = [
            ((*options, option), after, total + weight)
            for options, key, total in paths
            for option, after, weight in expand(step, key)
        ]
    return [(options, total) for options, _, total in paths]


@pytest.mark.parametrize("seed", range(12))
def test_the_path_is_that_of_brute_force(seed):
    steps, start, expand = random_story(seed)
    decisions = list(viterbi(steps, {start: 0.0}, expand, beam=100, lag=100))
    best, _ = max(all_paths(steps, start, expand), key=lambda path: path[1])
    assert tuple(decision.option for decision in decisions) == best


@pytest.mark.parametrize("seed", range(12))
def test_posteriors_are_those_of_brute_force_on_the_steps_read_so_far(seed):
    steps, start, expand = random_story(seed, 4)
    consumed = []
    stream = (consumed.append(step) or step for step in steps)
    for at, decision in enumerate(viterbi(stream, {start: 0.0}, expand, beam=100, lag=100)):
        shares = defaultdict(float)
        for options, total in all_paths(consumed, start, expand):
            shares[options[at]] += math.exp(total)
        whole = sum(shares.values())
        assert decision.posteriors == pytest.approx({option: share / whole for option, share in shares.items()})


@pytest.mark.parametrize("seed", range(6))
def test_a_beam_of_one_is_the_papers_recurrence(seed):
    steps, state, expand = random_story(seed, 12)
    decisions = list(viterbi(steps, {state: 0.0}, expand, beam=1, lag=100))
    value = 0.0
    for step, decision in zip(steps, decisions, strict=True):
        table = {event: (value + weight, after) for event, after, weight in expand(step, state)}
        best = max(table, key=lambda event: table[event][0])
        value, state = table[best]
        assert decision.option == best


def test_paths_that_never_agree_still_stream_in_bounded_memory():
    class Key:
        def __init__(self, side):
            self.side = side
            alive.add(self)

    def expand(step, key):
        return [(key.side, Key(key.side), 0.0), (1 - key.side, Key(1 - key.side), -0.1)]

    alive, steps = weakref.WeakSet(), itertools.count()
    decisions = viterbi(steps, {Key(0): 0.0, Key(1): 0.0}, expand, beam=4, lag=LAG)
    for decision in itertools.islice(decisions, 2000):
        last = decision.step
    gc.collect()
    assert last == 1999
    assert next(steps) <= 2000 + LAG + 1
    assert len(alive) <= 8 * (LAG + 3)


def events(text, domain, **options):
    return [str(event) for event in fabula.ground(text, domain, one_per_line=True, **options)]


def test_the_whole_decoder_agrees_with_brute_force_over_its_options():
    domain, settings = fabula.load_domain("robocup"), Settings(one_per_line=True)
    network, world = Network.of(domain, Model()), World(domain)
    linked = network.link(read("Pink2 passes to Pink3\nHe shoots\nPurple1 blocks it\n", True))
    steps = [Options(network.scored(f), world, settings) for each in linked for f in network.frames(each, True)]
    paths = all_paths(steps, Path(world.first_states()[0][0], START), Options.expand)
    best = tuple(decision.option for decision in best_path(steps, Options.expand, world, settings))
    assert best == max(paths, key=lambda path: path[1])[0]


def test_the_state_says_what_it_is():
    text = "Pick up the mug beside the apple\nWalk to the shelf\nPut it down\n"
    assert events(text, "household")[-1] == "PutObject(object=mug, receptacle=shelf)"


def test_the_state_says_who_shoots():
    assert events("Pink2 passes to Pink9\nHe shoots\n", "robocup")[-1] == "kick(player=pink9)"


def test_a_later_line_settles_an_earlier_one_unless_the_decoder_is_greedy():
    def first(last, **options):
        return events(f"Walk to the lamp\nHmm\nTurn on the {last}\n", "household", model=Model(), **options)[0]

    assert [first("desk lamp"), first("floor lamp")] == [f"GotoLocation(place={x}lamp)" for x in ("desk", "floor")]
    assert first("desk lamp", decoder="greedy") == first("floor lamp", decoder="greedy")


def test_a_text_that_contradicts_the_world_is_decoded_to_its_end():
    text = "Pink2 passes to Pink3\nPurple4 passes to Purple5\nPink7 passes to Pink8\nPink8 passes to Pink9\n"
    story = fabula.ground(text, "robocup", one_per_line=True)
    assert [event.args["receiver"] for event in story] == ["pink3", "purple5", "pink8", "pink9"]
    assert [event.broken for event in story] == [(), ("has_ball(purple4)",), ("has_ball(pink7)",), ()]


def test_a_line_has_one_event_at_most():
    assert len(events("Pink2 and Pink3 kick the ball\n", "robocup")) == 1
