import json
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabula.domain.checking import check_domain
from fabula.domain.loading import builtin_path, domain_schema, load_domain, parse_domain
from fabula.domain.logic import And, Atom, Effect, Equals, Exists, ForAll, Not, Or
from fabula.domain.model import Choice, Entity, Exclusion, Look, Pattern, Rule, Slot
from fabula.domain.names import name_key
from fabula.domain.syntax import show
from fabula.errors import DomainError

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

WORLD = """\
types: {wizard: person}
entities:
  merlin: {type: wizard, gender: male, aliases: [old man]}
  ann: person
  home: place
  cave: place
fluents:
  at: {params: {who: person, where: place}, single: where}
  night:
actions:
  go:
    params: {who: person}
    optional: {to: place}
"""


def refused(text, path="d.yaml", **options):
    with pytest.raises(DomainError) as caught:
        parse_domain(text, path, **options)
    return caught.value


def test_every_key_reaches_the_domain(tmp_path):
    (tmp_path / "wand.glb").touch()
    domain = parse_domain(
        WORLD.replace("  cave: place\n", "")
        .replace(
            "fluents:", "  wand: {type: tool, kinds: stick, owner: merlin, part_of: home, look: &l {size: 2}}\nfluents:"
        )
        .replace("size: 2", "size: 2, color: '#102030', model: wand.glb")
        + """\
    description: walk somewhere
    roles: {to: Destination}
    examples: [set off]
    kinds: travel
    cost: 2.5
    motion: walk
    template: <<walk {who} {to}>>
    preconditions: [not at(who, to), not night or who = merlin]
    effects: [at(who, to), unknown at(who, _) without to]
narrator: Ann
relations: [father(merlin, ann)]
first_state: [at(ann, home), not night]
goal: all(at(x, home) for x in person if x != merlin)
exclusions:
  wizards stay: {who: wizard, action: travel}
rules:
  escort: {if: go(ann, P), then: go(to=P, who=merlin), when: before}
""",
        tmp_path / "d.yaml",
    )
    look = Look(color="#102030", size=2.0, model=str(tmp_path / "wand.glb"))
    assert domain.entities["wand"] == Entity(
        "wand", ("tool",), kinds=("stick",), owner="merlin", part_of="home", look=look
    )
    go = domain.actions["go"]
    assert go.slots == (Slot("who", "person"), Slot("to", "place", False, "destination"))
    assert (go.description, go.examples, go.kinds) == ("walk somewhere", ("set off",), ("travel",))
    assert (go.cost, go.motion, go.template) == (2.5, "walk", "<<walk {who} {to}>>")
    assert go.preconditions == (Not(Atom("at", ("?who", "?to"))), Or((Not(Atom("night")), Equals("?who", "merlin"))))
    assert go.effects == (
        Effect(Atom("at", ("?who", "?to"))),
        Effect(Atom("at", ("?who", "?_1")), None, variables=(("?_1", "place"),), without=("?to",)),
    )
    assert domain.narrator == "ann"
    assert domain.relations == {("father", "merlin", "ann")}
    assert domain.fluents["father"].static
    assert domain.first_states[0].facts == {("at", "ann", "home"): True, ("night",): False}
    assert domain.goal == ForAll((("?x", "person"),), Or((Equals("?x", "merlin"), Atom("at", ("?x", "home")))))
    assert domain.exclusions == (Exclusion("wizards stay", Choice("who", {"merlin"}), Choice(None, {"go"})),)
    cause, result = (Pattern("go", (("who", who), ("to", "?P"))) for who in ("ann", "merlin"))
    assert domain.rules == (Rule("escort", cause, result, "before"),)


def test_names_stay_as_typed_and_are_found_in_any_case():
    domain = parse_domain(
        """
Entities:
  no: {Type: Person, Gender: Female, aliases: [null, on, 1.50, who?]}
  007: {type: person, aliases: "Bond, James"}
  Zoë:
    type: PERSON, spy
    aliases: the girl, kid
  Dr. O'Hale: person
  salt and pepper: {type: item, owner: ZOE\u0308}
relations:
  - likes(dr. o'hale, 'Salt and Pepper')
  - Likes(007, NO)
"""
    )
    assert list(domain.entities) == ["no", "007", "Zoë", "Dr. O'Hale", "salt and pepper"]
    assert domain.entities["no"] == Entity("no", ("Person",), "female", ("null", "on", "1.50", "who?"))
    assert domain.entities["007"].aliases == ("Bond, James",)
    assert domain.entities["Zoë"] == Entity("Zoë", ("Person", "spy"), aliases=("the girl", "kid"))
    assert domain.entities["salt and pepper"].owner == "Zoë"
    assert domain.relations == {("likes", "Dr. O'Hale", "salt and pepper"), ("likes", "007", "no")}
    assert {type(name) for name in domain.entities} == {str}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_as_windows_saves_it_is_the_same_domain(tmp_path, encoding):
    text = WORLD.replace("merlin", "mérlin")
    (tmp_path / "d.yaml").write_bytes(text.replace(": ", ":\xa0").replace("\n", " \r\n\r\n").encode(encoding))
    assert load_domain(tmp_path / "d.yaml") == parse_domain(text)


@pytest.mark.parametrize(
    ("addition", "line", "words"),
    [
        ("    descripton: x", 14, "Did you mean 'description'?"),
        ("    params: {a: b}", 14, "given twice: line 12"),
        ("  Go: {}", 14, "given twice: line 11 has 'go'"),
        ("  hop: {description: jump, or skip}", 14, "put that in quotes"),
        ("  hop: {params: {a: person}, optional: {a: place}}", 14, "declared twice"),
        ("  hop: {params: {_: person}}", 14, "'_' cannot name a slot"),
        ("  hop: {params: {'?': person}}", 14, "'?' cannot name a slot"),
        ("  hop: {params: {a: ''}}", 14, "'' is not one type"),
        ("  hop: {params: {a: person.}}", 14, "The type 'person.' ends in '.'"),
        ("  hop: {params: [a, b]}", 14, "'params' must be a mapping"),
        ("  hop: {params: {a: {b: c}}}", 14, "'a' must be one name"),
        ("  hop: {params: {a}}", 14, "'a' has no value"),
        ("  hop: {params: {a: b}\n  skip: {}", 14, "Close each bracket"),
        ("\thop: {}", 14, "not tabs"),
        ("    cost: -1", 14, "a number above 0"),
        ("    cost: .nan", 14, "a number above 0"),
        ("    roles: {who: agnet}", 14, "Did you mean 'agent'?"),
        ("    roles: {woh: agent}", 14, "Did you mean 'who'?"),
        ("    effects:\n      - night\n      - nigth", 16, "no fluent 'nigth' under 'fluents'. Did you mean 'night'?"),
        ("    effects: [at(whom, to)]", 14, "'whom' is neither a parameter nor an entity. Did you mean 'who'?"),
        ("    effects:\n      - at(?x, to)", 15, "The variable '?x' is not a parameter"),
        ("    effects: [at(who)]", 14, "Write at(who, where)"),
        ("    effects: [at(home, ann)]", 14, "Check the order"),
        ("    effects: [night without too]", 14, "Did you mean 'to'?"),
        ("    effects: [night for who in person]", 14, "'who' is taken"),
        ("    effects: [night for x in persno]", 14, "Did you mean 'person'?"),
        ("    effects: [kin(who)]\nrelations: kin(ann)", 14, "static relation"),
        ("    preconditions: night and", 14, "ends too soon"),
        ("    preconditions: night) or", 14, "') or' cannot stand there"),
        (f"    preconditions: {'(' * 40}night{')' * 40}", 14, "more than 32 levels"),
        ("narrator: anne", 14, "Did you mean 'ann'?"),
        ("narrator: !!python/name:os.system", 14, "tags"),
        ("narrator: \x07", 14, "control character"),
        ("first_state:\n  - night\n  - not night", 16, "night is given as both true and false"),
        ("first_state:\n  - at(ann, home)\n  - at(ann, cave)", 16, "at(ann, cave) contradicts at(ann, home)"),
        ("first_state:\n  - {facts: night}\n  - {weight: 0}", 16, "'weight' must be a number"),
        ("relations: [at(ann, home)]", 14, "List it under 'first_state'"),
        ("relations:\n  - kin(ann, merlin)\n  - kin(ann)", 16, "wrong number"),
        ("exclusions: {x: {who: wizard}}", 14, "needs two keys"),
        ("exclusions: {x: {who: wizrd, action: go}}", 14, "Did you mean 'wizard'?"),
        ("rules:\n  r:\n    if: go(X)\n    then: go(Y)", 17, "'Y' is not in the rule's 'if'"),
        ("rules:\n  r:\n    if: go(X, P)\n    then: go(to=P)", 17, "needs its slot 'who'"),
        ("rules: {r: {if: go}}", 14, "both 'if' and 'then'"),
        ("include: storybok", 14, "Did you mean 'storybook'?"),
        ("---\nnarrator: ann", 14, "second YAML document"),
        ("goal: &a [*a]", 14, "needs a finished '&a'"),
        (f"goal: {'[' * 99}{']' * 99}", 14, "more than 32 levels"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_remedy(addition, line, words):
    error = refused(WORLD + addition + "\n")
    assert (error.file, error.line) == ("d.yaml", line)
    assert words in error.problem


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# nothing yet\n", 1, "is empty"),
        ("```yaml\ntypes: {}\n```", 1, "Markdown"),
        ("Once upon a time.", 1, "A domain file must be a mapping"),
        ("entities:\n  - ann\n", 1, "no dash"),
        ("entities:\n  ann: {gender: female}", 2, "has no type"),
        ("entities:\n  ann: {type: a, gender: femail}", 2, "Did you mean 'female'?"),
        ("entities:\n  ann:\n    type: a\n    look:\n      color: #ff0000", 5, "starts a comment"),
        ("entities:\n  ann: {type: a, look: {model: ann.glb}}", 2, "no file 'ann.glb'"),
        ("entities:\n  ann: number", 2, "comes from the sentence"),
        ("entities:\n  we: {type: a, members: we}", 2, "contains itself"),
        ("types:\n  a: b\n  b: A", 2, "a → b → a"),
        ("types:\n" + "".join(f"  t{i + 1}: t{i}\n" for i in range(200)), 101, "more than 100 levels"),
        ("fluents:\n  a: {means: b}\n  b: {means: not a}", 3, "own negation"),
        ("fluents:\n  a: {means: b}\n  b:\nfirst_state: a", 4, "derived"),
        ("fluents:\n  a: {params: {x: t}, single: x, default: true}", 2, "cannot have both"),
        ("include: storybook\nfluents:\n  at: {params: {x: t}}", 3, "already has the fluent at(thing, place)"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60)),
            18,
            "aliases expand",
        ),
    ],
)
def test_a_bad_declaration_is_refused_with_its_line(text, line, words):
    error = refused(text)
    assert error.line == line
    assert words in error.problem


def test_yaml_merge_keys_and_weighted_first_states():
    domain = parse_domain(
        WORLD.replace("  go:", "  go: &go")
        + "  run: {<<: *go, cost: 3}\nfirst_state:\n  - {facts: night, weight: 3, complete: yes}\n  - facts: not night"
    )
    assert (domain.actions["run"].slots, domain.actions["run"].cost) == (domain.actions["go"].slots, 3)
    assert [(s.facts, s.weight, s.complete) for s in domain.first_states] == [
        ({("night",): True}, 3, True),
        ({("night",): False}, 1, False),
    ]


def test_a_later_file_refines_key_by_key(tmp_path):
    (tmp_path / "base.yaml").write_text(WORLD + "    effects: at(who, to)\n")
    (tmp_path / "side.yaml").write_text("include: base.yaml\nentities: {ann: {gender: female}}")
    text = "include: [side.yaml, base.yaml]\nentities: {MERLIN: {aliases: sage}}\nactions: {Go: {description: walk}}"
    domain = parse_domain(text, tmp_path / "d.yaml")
    assert domain.entities["merlin"] == Entity("merlin", ("wizard",), "male", ("old man", "sage"))
    assert domain.entities["ann"].gender == "female"
    assert domain.actions["go"].description == "walk"
    assert domain.actions["go"].effects == (Effect(Atom("at", ("?who", "?to"))),)

    (tmp_path / "base.yaml").write_text(WORLD.replace("male", "neuter"))
    assert parse_domain(text, tmp_path / "d.yaml").entities["merlin"].gender == "neuter"


def test_other_params_replace_an_included_action_and_its_rules():
    domain = parse_domain("include: storybook\nactions: {Kill: {params: {who: hero}}}")
    assert "kill" not in domain.actions
    assert (domain.actions["Kill"].slots, domain.actions["Kill"].effects) == ((Slot("who", "hero"),), ())
    assert {rule.cause.action for rule in load_domain("storybook").rules} - {r.cause.action for r in domain.rules} == {
        "kill"
    }


def test_an_error_in_an_include_names_that_file(tmp_path):
    (tmp_path / "a.yaml").write_text("\ninclude: b.yaml")
    (tmp_path / "b.yaml").write_text("\n\ninclude: [a.yaml]")
    with pytest.raises(DomainError, match=r"b\.yaml:3: These files include each other: a\.yaml → b\.yaml → a\.yaml"):
        load_domain(tmp_path / "a.yaml")


@pytest.mark.parametrize(
    "text", ["include: ../base.yaml", "include: link.yaml", "entities: {a: {look: {model: ../a.glb}}}"]
)
def test_a_root_keeps_files_inside(tmp_path, text):
    (root := tmp_path / "project").mkdir()
    (tmp_path / "base.yaml").write_text(WORLD)
    (root / "link.yaml").symlink_to(tmp_path / "base.yaml")
    assert "outside the folder 'project'" in refused(text, root / "d.yaml", root=root).problem
    assert "walk" in parse_domain("include: storybook", root / "d.yaml", root).actions


@pytest.mark.parametrize("include", ["[{domain: d.pddl, problem: p.pddl}]", "[d.pddl, p.pddl]", "[[d.pddl, p.pddl]]"])
def test_yaml_adds_words_to_a_pddl_world(tmp_path, include):
    (tmp_path / "d.pddl").write_text(
        "(define (domain d) (:types who place) (:predicates (at ?w - who ?p - place))"
        "(:action sail :parameters (?w - who ?to - place) :effect (at ?w ?to)))"
    )
    (tmp_path / "p.pddl").write_text(
        "(define (problem p) (:domain d) (:objects indy - who usa tanis - place) (:init (at indy usa)))"
    )
    plain = load_domain(tmp_path / "d.pddl", tmp_path / "p.pddl")
    text = f"include: {include}\nentities: {{USA: {{aliases: home}}}}\nactions: {{sail: {{examples: put to sea}}}}\n"
    domain = parse_domain(text, tmp_path / "d.yaml")
    assert domain.entities["usa"] == Entity("usa", ("place",), aliases=("home",))
    assert domain.actions["sail"].examples == ("put to sea",)
    assert domain.actions["sail"].effects == plain.actions["sail"].effects
    assert domain.first_states == plain.first_states
    moved = parse_domain(text + "fluents: {at: {single: p}}\nfirst_state: at(indy, tanis)", tmp_path / "d.yaml")
    assert (moved.first_states[0].facts, moved.first_states[0].complete) == ({("at", "indy", "tanis"): True}, True)


def test_a_source_that_is_no_domain_is_refused(tmp_path):
    (tmp_path / "d.yaml").write_bytes(bytes(range(256)))
    for arguments, words in [
        (["robocop"], "Did you mean 'robocup'"),
        ([tmp_path / "none.yaml"], "Cannot read"),
        ([tmp_path / "d.yaml"], "not a text file"),
        (["storybook", "p.pddl"], "PDDL domain only"),
    ]:
        with pytest.raises(DomainError, match=words):
            load_domain(*arguments)


def test_check_warns_of_a_misspelt_type_and_an_impossible_action():
    assert check_domain(parse_domain(WORLD)) == []
    assert check_domain(parse_domain("include: storybook\nentities: {ann: person, fox: aminal}")) == [
        "The entity 'fox' fits no slot: no action takes the type 'aminal'. Did you mean 'animal'?"
    ]
    assert check_domain(parse_domain(WORLD + "  zap: {params: {who: wizzard, times: number}}")) == [
        "Nobody can perform 'zap': no entity has the type 'wizzard'. Did you mean 'wizard'?"
    ]


def test_the_schema_lists_the_keys_as_they_are_written():
    schema = json.loads(json.dumps(domain_schema()))
    assert list(schema["$defs"]["RuleEntry"]["properties"]) == ["if", "then", "when"]
    assert {"include", "entities", "first_state"} <= set(schema["properties"])
    assert schema["additionalProperties"] is False


names = st.text(
    st.characters(categories=["L", "N", "P", "S"], max_codepoint=0x2FFF) | st.just(" "), min_size=1, max_size=8
)


@seeded
@given(st.lists(names.map(str.strip).filter(lambda n: n and n[0] != "?" and n not in ("_", "<<")), unique_by=name_key))
def test_any_quoted_name_comes_back(cast):
    entities = {name: {"type": "t", "aliases": [name]} for name in cast}
    owned = {"_owned_thing": {"type": "t", "owner": unicodedata.normalize("NFD", cast[0])}} if cast else {}
    domain = parse_domain(json.dumps({"entities": entities | owned}, ensure_ascii=False, indent=1))
    assert [(e.name, e.aliases) for e in domain.entities.values()][: len(cast)] == [(n, (n,)) for n in cast]
    assert all(domain.entities[name].owner == cast[0] for name in owned)


_PIECES = [*"[]{}(),:?*&!|>'\"#%-_=\n\t ", "", "~", "<<: ", "not ", " for ", "\n  ", "null", "include: ", "[]", "{}"]


@settings(seeded, max_examples=400)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(_PIECES)), min_size=1, max_size=3))
def test_a_damaged_file_loads_or_is_refused_with_a_line(edits):
    text = WORLD + (
        "    effects: [at(x, to) for x in person if at(x, home)]\nrelations: [kin(ann, merlin)]\n"
        "first_state: [{facts: night, weight: 2}]\nrules: {r: {if: go(who=X), then: go(X, home)}}\n"
        "exclusions: {e: {who: [wizard], to: cave}}\n"
    )
    for where, length, piece in edits:
        at = int(where * len(text))
        text = text[:at] + piece + text[at + length :]
    try:
        check_domain(parse_domain(text, "d.yaml"))
    except DomainError as error:
        assert error.file == "d.yaml"
        assert 1 <= error.line <= text.count("\n") + 2


_terms = st.sampled_from(["ann", "old man", "salt and pepper", "o'hale", "007"])
_formulas = st.recursive(
    st.builds(Atom, st.just("in"), st.tuples(_terms, _terms)) | st.builds(Equals, _terms, _terms),
    lambda inner: (
        inner.filter(lambda f: not isinstance(f, Not)).map(Not)
        | st.builds(And, st.tuples(inner, inner))
        | st.builds(Or, st.tuples(inner, inner))
    ),
    max_leaves=6,
)


@seeded
@given(_formulas, st.sampled_from([Exists, ForAll]))
def test_a_formula_reads_back_as_it_is_shown(body, quantifier):
    formula = quantifier((("?x", "t"),), body)
    cast = (
        "entities: {ann: t, old man: t, salt and pepper: t, o'hale: t, 007: t}\nfluents: {in: {params: {a: t, b: t}}}"
    )
    assert parse_domain(f"{cast}\ngoal: {json.dumps(show(formula))}").goal == formula


def test_a_built_in_is_an_ordinary_file():
    assert load_domain("RoboCup") == parse_domain(builtin_path("robocup").read_text())


def test_a_cast_does_not_respell_an_included_type():
    domain = parse_domain("include: storybook\ntypes: {inn: PLACE}\nentities: {hut: Place, swan: ｉｎｎ}")
    assert domain.of_type("place") == ("hut", "swan")


def test_the_manual_s_examples_load():
    manual = (Path(__file__).parents[2] / "docs/domains.md").read_text(encoding="utf-8")
    first, likes, world, states, rules = re.findall(r"```yaml\n(.*?)```", manual, re.S)
    assert [check_domain(parse_domain(each)) for each in (first, likes, world)] == [[], [], []]
    assert [state.weight for state in parse_domain(re.sub("first_state.*", "", world) + states).first_states] == [3, 1]
    names = [rule.name for rule in parse_domain(rules).rules]
    assert "whoever is helped says thanks" in names
    assert "it takes two to meet" not in names


@pytest.mark.parametrize("size", ["1e40", "101", "0.001", "0", ".nan", "nan", "big"])
def test_a_size_has_limits(size):
    with pytest.raises(DomainError, match=r"'size' must be a factor from 0\.01 to 100"):
        parse_domain(f"entities: {{ann: {{type: person, look: {{size: {size}}}}}}}")


def test_an_action_can_be_turned_off_or_replaced():
    own = "actions: {kill: {enabled: false}, Attack: {inherit: false, params: {subject: character}}}"
    domain = parse_domain(f"include: [storybook]\n{own}")
    assert {"kill", "attack"}.isdisjoint(domain.actions)
    assert "kill" not in {rule.cause.action for rule in domain.rules}
    assert (len(domain.actions["Attack"].slots), domain.actions["Attack"].preconditions) == (1, ())


def test_a_missing_colon_before_a_brace_is_refused():
    with pytest.raises(DomainError, match=r":3: A colon is missing"):
        parse_domain("entities:\n  ann: person\n  apple {type: item}\n")
