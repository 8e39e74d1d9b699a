"""The words inside a declared name."""

import re
import unicodedata
from functools import lru_cache

_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])")


def fold(text: str) -> str:
    """Without letter case or accents, so that "Zoë" and "ZOE" are one word."""
    if text.isascii():
        return text.lower()
    return "".join(
        c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf")
    ).lower()


@lru_cache(maxsize=2**16)
def split_name(name: str) -> str:
    """`CastSpell`, `cast_spell` and `CAST-SPELL` all give "cast spell"."""
    return " ".join(re.findall(r"[^\W_]+", fold(_BOUNDARY.sub(" ", name))))
