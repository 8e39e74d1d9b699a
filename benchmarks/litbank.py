"""Real events, coreference and speakers on the test part of LitBank's fold 0, with a drafted cast.

python -m benchmarks.litbank DATA

fabula links only narration, so coreference is scored on the gold mentions of people outside quotations. A mention
that it does not link stands alone. A linked speaker counts as the gold entity that most of its mentions belong to.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

import fabula
from fabula.domain.loading import parse_domain
from fabula.grounding.model import shipped_model
from fabula.grounding.network import Network
from fabula.reading.reader import read
from fabula.texts.segments import SPEECH
from training.reader.public import as_text, litbank_documents

Clustering = Mapping[Hashable, Hashable]  # mention: entity


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def coreference(gold: Clustering, found: Clustering) -> dict[str, float]:
    golds, founds = ({key: at for at, key in enumerate(set(side.values()))} for side in (gold, found))
    shared = np.zeros((len(golds), len(founds)))
    for mention, entity in gold.items():
        shared[golds[entity], founds[found[mention]]] += 1
    links = shared.sum() - np.count_nonzero(shared)
    likeness = 2 * shared / (shared.sum(1)[:, None] + shared.sum(0))
    aligned = likeness[linear_sum_assignment(likeness, maximize=True)].sum()
    return {
        "MUC": f1(links / max(len(gold) - len(founds), 1), links / (len(gold) - len(golds))),
        "B³": f1(*((shared**2 / shared.sum(axis, keepdims=True)).sum() / len(gold) for axis in (0, 1))),
        "CEAF": f1(aligned / len(founds), aligned / len(golds)),
    }


def document_text(document: dict[str, Any], paragraphs: bool = False) -> tuple[str, dict[int, int]]:
    """With the token that starts at each offset."""
    text, spans = as_text(document["sentences"])
    return text if paragraphs else text.replace("\n", " "), {start: at for at, (start, _) in enumerate(spans)}


def event_evidence(documents: list[dict[str, Any]]) -> np.ndarray:
    """For every token: whether it names a real event, the reader's chance of that, and whether it is a past verb."""
    rows = []
    for document in documents:
        text, starts = document_text(document)
        own = np.zeros((len(starts), 3))
        own[document["events"], 0] = 1
        for window, encoded in {sentence.window: sentence.encoded for sentence in read(text)}.items():
            for word, chance in zip(window.words, encoded.chances("real")[:, 1], strict=True):
                if word.span[0] in starts and word.text != SPEECH:
                    own[starts[word.span[0]], 1:] = chance, (word.word_class, word.tag) == ("VERB", "VBD")
        rows.append(own)
    return np.concatenate(rows).T


def real_events(dev: list[dict[str, Any]], test: list[dict[str, Any]]) -> dict[str, float]:
    """The reader's threshold is chosen on the dev part."""

    def score(gold: np.ndarray, found: np.ndarray) -> float:
        return round(float(2 * (gold @ found) / (gold.sum() + found.sum())), 3)

    gold, chances, _ = event_evidence(dev)
    threshold = max((tenths / 10 for tenths in range(1, 10)), key=lambda least: score(gold, chances > least))
    gold, chances, past = event_evidence(test)
    return {f"fabula, above {threshold}": score(gold, chances > threshold), "every past-tense verb": score(gold, past)}


def linked_words(text: str, starts: dict[int, int]) -> tuple[dict[int, Hashable], dict[int, Hashable], dict[int, int]]:
    """By token: the referent of each mention's head, the speaker of each spoken word, and each word's head."""
    network = Network.of(parse_domain(fabula.draft(text)), shipped_model())
    referents, speakers, heads = {}, {}, {}
    for linked in network.link(read(text)):
        sentence = linked.sentence
        tokens = [starts.get(word.span[0], -1) for word in sentence.words]
        heads |= {token: tokens[word.head] for token, word in zip(tokens, sentence.words, strict=True)}
        referents |= {tokens[head]: linked.links[head].best for head in sentence.mentions}
        for quotation in sentence.quotations:
            speakers |= {starts.get(word.span[0], -1): linked.links[quotation.word].best for word in quotation.words}
    return referents, speakers, heads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--paragraphs", action="store_true", help="start a paragraph at each turn of speech")
    data, paragraphs = (options := parser.parse_args()).data, options.paragraphs
    documents = litbank_documents(data, "test")
    print("Real events, F1:", real_events(litbank_documents(data, "dev"), documents))
    gold, found, same_words, speakers = {}, {}, {}, Counter()
    for document in documents:
        name = document["id"]
        referents, spoken_by, heads = linked_words(*document_text(document, paragraphs))
        quoted = {word for quote in document["quotes"] for word in range(quote["start"], quote["end"])}
        people = [m for m in document["mentions"] if m["type"] == "PER" and m["entity"] and m["start"] not in quoted]
        votes = defaultdict(Counter)
        for mention in people:
            key, span = (name, mention["id"]), range(mention["start"], mention["end"])
            tops = [word for word in span if word in referents and (heads[word] not in span or heads[word] == word)]
            referent = referents[tops[0]] if tops else ()
            gold[key], found[key] = (name, mention["entity"]), (name, referent) if referent else key
            same_words[key] = (name, mention["text"].lower())
            votes[referent][mention["entity"]] += bool(referent)
        for quote in document["quotes"]:
            speaker = next((spoken_by[w] for w in range(quote["start"], quote["end"]) if spoken_by.get(w)), None)
            earlier = [mention["entity"] for mention in people if mention["end"] <= quote["start"]]
            speakers["fabula"] += [entity for entity, _ in votes[speaker].most_common(1)] == [quote["speaker"]]
            speakers["the last person mentioned, by gold links"] += earlier[-1:] == [quote["speaker"]]
    for system, clustering in (("fabula", found), ("same words", same_words)):
        print(f"Coreference, {system}:", {key: round(float(x), 3) for key, x in coreference(gold, clustering).items()})
    quotes = sum(len(document["quotes"]) for document in documents)
    print(f"Speakers of {quotes} quotations:", {system: round(right / quotes, 3) for system, right in speakers.items()})


if __name__ == "__main__":
    main()
