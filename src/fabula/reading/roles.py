"""PropBank's roles. Only `fabula read` and the paper's features need them, so they are worked out on demand."""

import numpy as np

from fabula.reading.cues import Clause, Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.texts.segments import SPEECH


def roles_of(sentence: Sentence, clause: Clause) -> dict[int, str]:
    """By the head word of each role's phrase."""
    if clause.roles is not None:
        return clause.roles
    told = [at for at, word in enumerate(sentence.words) if word.text != SPEECH]
    if clause.trigger not in told:
        return {}
    grammar = sentence.encoded.grammar[[sentence.rows[at] for at in told]].astype(np.float32)
    heads, encoder = np.array([told.index(sentence.words[at].head) for at in told]), shipped_encoder()
    (scores,) = encoder.run(
        "roles", grammar, heads, np.full(len(told), told.index(clause.trigger)), np.arange(len(told))
    )
    return {at: encoder.labels["roles"][role] for at, role in zip(told, scores.argmax(1).tolist(), strict=True) if role}
