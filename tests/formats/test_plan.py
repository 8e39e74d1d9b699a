import re

from hypothesis import given, settings
from hypothesis import strategies as st

from fabula.decoding.events import Event, Skipped
from fabula.domain.model import Action, Domain, Slot
from fabula.formats.plan import plan_lines

SLOTS = (Slot("who", "person"), Slot("whom", "person", False), Slot("times", "number", False))
DOMAIN = Domain(actions={"Call": Action("Call", SLOTS), "rain": Action("rain")})


def event(action, sentence=(0, 4), origin="stated", broken=(), **args):
    place = {"source": "s", "id": "e", "sentence": sentence, "span": None}
    return Event(**place, action=action, args=args, probability=1, origin=origin, broken=broken)


def test_a_plan_keeps_positions_and_explains_itself_in_comments():
    text = "Ann\ncalled. Bob did not."
    rows = [
        event("rain", (0, 11), "gap"),
        event("Call", (0, 11), times=3, who="old Ann", broken=("awake(old Ann)",)),
        Skipped(source="s", sentence=(12, 24), span=(16, 19), reason="negated"),
    ]
    assert "".join(plan_lines(rows, DOMAIN, text)).splitlines() == [
        "; Ann called.",
        "; gap",
        "(rain)",
        "; does not hold: awake(old Ann)",
        "; old-Ann stands for: old Ann",
        "(Call old-Ann _ 3)",
        "; Bob did not.",
        "; skipped: negated",
    ]


@settings(derandomize=True, deadline=None)
@given(st.text("a_();? \n\r\x0b\x1b\x85\u2028\u202e") | st.text())
def test_no_text_breaks_out_of_its_step_or_comment(words):
    plan = "".join(plan_lines([event("Call", (0, len(words)), who=words, broken=(words,))], DOMAIN, words))
    assert all(line.isprintable() for line in plan.split("\n"))
    [step] = (line for line in plan.splitlines() if not line.startswith(";"))
    assert re.fullmatch(r"\(Call (?!_ )[^\s();?]+ _ _\)", step)
