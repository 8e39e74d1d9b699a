"""Builds the shipped lexicon: the part of WordNet that fabula uses, and word vectors distilled from MiniLM.

python -m training.lexicon src/fabula/reading/data/lexicon.sqlite
"""

import argparse
import re
import sqlite3
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from training import wordnet

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH = 256
_MAX_SENSES = {"noun": 4, "verb": 16}
_VERB_OFFSET = 10**8  # noun and verb offsets overlap
_CONCRETE = (5, 6, 8, 13, 14, 15, 17, 18, 20, 21, 27)  # lexicographer files of things that a story can show
_GENDERS = dict.fromkeys("woman female girl wife mother daughter sister lady goddess".split(), "female")
_GENDERS |= dict.fromkeys("man male boy husband father son brother nobleman".split(), "male")
_SCHEMA = """
create table senses (word text, part text, count integer, synsets text, primary key (word, part)) without rowid;
create table synsets (id integer primary key, category integer, gender text, parents text, related text, gloss text);
create table forms (form text, part text, lemmas text, primary key (form, part)) without rowid;
create table vectors (word text primary key, vector blob) without rowid;
"""

Senses = dict[str, list[tuple[int, float]]]


def weighted_senses(folder: Path, part: str) -> tuple[Senses, dict[str, int]]:
    """Each word's commonest senses with their shares, and how often the word was met."""
    counts, senses, totals = wordnet.sense_counts(folder, part), {}, {}
    for word, offsets in wordnet.senses(folder, part).items():
        met = [counts[word, rank + 1] for rank in range(len(offsets))]
        weights = [(count + 1 / (rank + 1)) ** 0.75 for rank, count in enumerate(met)][: _MAX_SENSES[part]]
        senses[word] = [(offset, weight / sum(weights)) for offset, weight in zip(offsets, weights, strict=False)]
        totals[word] = sum(met)
    return senses, totals


def gender(synset: wordnet.Synset) -> str:
    opening = re.split(r" of | or |;", re.sub(r"\(.*?\)", "", synset.definition))[0].split()[:6]
    return next((_GENDERS[word] for word in opening if word in _GENDERS and synset.category in (5, 18)), "")


def write_wordnet(database: sqlite3.Connection, folder: Path, part: str, vocabulary: set[str]) -> None:
    synsets, (senses, totals) = wordnet.synsets(folder, part), weighted_senses(folder, part)
    shift, letter = (_VERB_OFFSET, "v") if part == "verb" else (0, "n")

    def links(offset: int, symbols: tuple[str, ...]) -> list[int]:
        return [to for symbol, to, kind in synsets[offset].pointers if symbol in symbols and kind == letter]

    def wanted(word: str) -> bool:
        concrete = synsets[senses[word][0][0]].category in _CONCRETE
        plain = word.isalpha() or (totals[word] > 0 and word.count(" ") == 1)
        return part == "verb" or word in vocabulary or totals[word] > 0 or (concrete and plain and len(word) < 13)

    waiting = []
    for word in filter(wanted, senses):
        listed = " ".join(f"{offset + shift}:{share:.2f}" for offset, share in senses[word])
        database.execute("insert into senses values (?, ?, ?, ?)", (word, part, totals[word], listed))
        waiting += [offset for offset, _ in senses[word]]
    written = set()
    while waiting:
        if (offset := waiting.pop()) in written:
            continue
        written.add(offset)
        synset, parents = synsets[offset], links(offset, ("@", "@i"))
        related = links(offset, ("$", "*", ">", "^")) if part == "verb" else []
        waiting += parents + related
        row = (
            offset + shift,
            synset.category,
            gender(synset),
            *(" ".join(str(other + shift) for other in others) for others in (parents, related)),
            " ".join(re.findall("[a-z]+", synset.definition.split(";")[0].lower())[:8]) if part == "verb" else "",
        )
        database.execute("insert into synsets values (?, ?, ?, ?, ?, ?)", row)
    forms = wordnet.irregular_forms(folder, part).items()
    database.executemany("insert into forms values (?, ?, ?)", [(f, part, " ".join(lemmas)) for f, lemmas in forms])


@torch.no_grad()
def encode(texts: list[str]) -> np.ndarray:
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER).eval()
    order = np.argsort([len(ids) for ids in tokenizer(texts, truncation=True, max_length=24)["input_ids"]])
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    for rows in np.array_split(order, len(order) // 128):
        batch = tokenizer(
            [texts[row] for row in rows], padding=True, truncation=True, max_length=24, return_tensors="pt"
        )
        vectors[rows] = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1).numpy()
    return unit(vectors)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def write_vectors(database: sqlite3.Connection, folder: Path, vocabulary: set[str]) -> None:
    """A verb is stored as "to VERB", blended with its definitions, since MiniLM alone knows rare verbs poorly."""
    synsets, (senses, _) = wordnet.synsets(folder, "verb"), weighted_senses(folder, "verb")
    words, verbs = sorted(vocabulary), [f"to {verb}" for verb in senses]
    definitions = [f"to {', '.join(s.words[:2])}: {s.definition.split(';')[0]}" for s in synsets.values()]
    vectors = encode(words + verbs + definitions)
    groups = np.split(vectors, [len(words), len(words) + len(verbs)])
    plain, bare, defined = (unit(group - group.mean(0)) for group in groups)
    by_offset = dict(zip(synsets, defined, strict=True))
    meanings = unit(np.array([sum(share * by_offset[offset] for offset, share in senses[verb]) for verb in senses]))
    table = np.concatenate([plain, unit(bare + 1.2 * meanings)])
    table = table @ np.linalg.eigh(table.T @ table)[1][:, : -_WIDTH - 1 : -1]
    table = np.round(table / np.abs(table).max(1, keepdims=True) * 63).astype(np.int8)
    database.executemany("insert into vectors values (?, ?)", zip(words + verbs, map(bytes, table), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--wordnet", type=Path, default=wordnet.DEFAULT_FOLDER)
    options = parser.parse_args()
    vocabulary = {word for word in AutoTokenizer.from_pretrained(ENCODER).vocab if re.fullmatch("[a-z]{2,}", word)}
    counts = wordnet.sense_counts(options.wordnet, "noun")
    vocabulary |= {word for word, _ in counts if word.isalpha()}
    options.output.unlink(missing_ok=True)
    database = sqlite3.connect(options.output)
    database.executescript(_SCHEMA)
    for part in _MAX_SENSES:
        write_wordnet(database, options.wordnet, part, vocabulary)
    database.commit()
    write_vectors(database, options.wordnet, vocabulary)
    database.commit()
    database.execute("vacuum")


if __name__ == "__main__":
    main()
