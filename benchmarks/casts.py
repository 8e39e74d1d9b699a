"""What a drafted cast costs, and whether a character who is left out of the cast stays a stranger.

python -m benchmarks.casts DATA/modern/dev
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from fabula.api.resolving import Domains, pipeline_for
from fabula.api.story import Story
from fabula.decoding.events import Event
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.drafting.cast import Drafted, draft_cast, with_cast
from fabula.grounding.cast import name_words
from fabula.grounding.model import shipped_model
from fabula.learning.evaluation import story_figures
from fabula.learning.labels import Labelled
from fabula.reading.cues import Sentence
from fabula.texts.segments import overlap


def events(domain: Domain, sentences: list[Sentence]) -> list[Event]:
    return list(Story("", "", domain, pipeline_for(domain, shipped_model(), Settings()).run_cues("", sentences)).events)


def gold_entity(drafted: Drafted, story: Labelled) -> str:
    """The one that most of its mentions mean, by the labelled referents or else by being a word of just one's names."""
    text, entities = story.narrative.text, story.domain.entities.values()
    referents = json.loads((story.narrative.folder / "referents.json").read_bytes())
    votes = Counter[str]()
    for start, end in drafted.chain.heads:
        words = set(name_words(text[start:end]))
        named = [each.name for each in entities if any(words & set(name_words(n)) for n in (each.name, *each.aliases))]
        named = [story.domain.narrator] if text[start:end] == "I" and story.domain.narrator else named
        votes.update(referents[str(start)].split() if str(start) in referents else named)
    return votes.most_common(1)[0][0] if votes else drafted.name


def with_a_drafted_cast(story: Labelled, sentences: list[Sentence]) -> list[Event]:
    bare = replace(story.domain, entities={}, narrator=None, addressee=None)
    cast = draft_cast(sentences, bare)
    names = {each.name: gold_entity(each, story) for each in cast}
    found = events(with_cast(bare, cast), sentences)
    return [replace(each, args={slot: names.get(value, value) for slot, value in each.args.items()}) for each in found]


def given_to_another(story: Labelled, sentences: list[Sentence]) -> list[bool]:
    """For each event of the second busiest actor, who is removed: whether someone else does it."""
    domain, labels = story.domain, [label for label in story.labels if label.filled and not label.optional]
    actors = Counter(actor for label in labels if (actor := next(iter(label.filled.values()))) in domain.entities)
    if not actors:
        return []
    absent = [name for name, _ in actors.most_common(2)][-1]
    kept = {
        name: replace(each, members=tuple(m for m in each.members if m != absent))
        for name, each in domain.entities.items()
    }
    del kept[absent]
    found = events(
        replace(domain, entities=kept, narrator=None if domain.narrator == absent else domain.narrator), sentences
    )
    shared = {label.span for label in labels if next(iter(label.filled.values())) != absent}
    own = [label for label in labels if next(iter(label.filled.values())) == absent and label.span not in shared]
    # A speech with no verb is labelled on its opening mark, and found on its first word.
    return [any(e.span and e.args and overlap(e.span, (x.span[0], x.span[1] + 1)) for e in found) for x in own]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", type=Path)
    declared, drafted, taken = [], [], []
    for story in Domains().labelled(parser.parse_args().stories):
        sentences = list(story.narrative.sentences())
        declared.append((story.labels, events(story.domain, sentences)))
        drafted.append((story.labels, with_a_drafted_cast(story, sentences)))
        taken += given_to_another(story, sentences)
    for name, cases in (("declared", declared), ("drafted", drafted)):
        print(f"Whole-event F1 with the {name} cast: {story_figures(cases)['event']['f1']:.3f}")
    print(f"Events of a removed character that go to another: {sum(taken) / len(taken):.3f} of {len(taken)}")


if __name__ == "__main__":
    main()
