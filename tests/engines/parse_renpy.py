"""Run by the system's Python. Parses standard input with Ren'Py, and prints what it would show or call."""

import json
import sys
from types import SimpleNamespace

sys.path.insert(0, sys.argv[1])
import renpy

renpy.import_all()
renpy.config.basedir = renpy.config.renpy_base = renpy.config.commondir = "."
renpy.game.script = SimpleNamespace(record_pycode=False, all_pyexpr=None)
renpy.game.contexts = [SimpleNamespace(init_phase=False)]


def shown(what):
    """After `%`, `[variables]` and `{tags}` have had their turn."""
    text = renpy.substitutions.formatter.vformat(what % {}, (), {})
    return "".join(
        words for kind, words in renpy.text.textsupport.tokenize(text) if kind == renpy.text.textsupport.TEXT
    )


statements = renpy.parser.parse("script.rpy", sys.stdin.buffer.read().decode())
if renpy.parser.parse_errors:
    sys.exit("\n".join(renpy.parser.parse_errors))
played = []
for statement in next(each for each in statements if isinstance(each, renpy.ast.Label)).block:
    if isinstance(statement, renpy.ast.Say):
        played.append(["say", statement.who, shown(statement.what)])
    elif isinstance(statement, renpy.ast.Python):
        exec(statement.code.source, {"cue": lambda *words: played.append(["cue", *words])})
    else:
        played.append([type(statement).__name__])
print(json.dumps(played))
