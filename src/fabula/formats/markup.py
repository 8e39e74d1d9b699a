"""A story as HTML, with each event beside the words that it came from."""

from collections.abc import Iterator, Sequence
from html import escape

from fabula.decoding.events import Event
from fabula.texts.segments import Span

_LONGEST = 30_000  # characters; a whole book would stall a notebook
_PAGE = "white-space:pre-wrap;line-height:2.1;max-width:62em"
_TRIGGER = "background:#ffd54f55;color:inherit;border-radius:4px;padding:2px 3px"
_LABEL = "font:0.78em monospace;border:1px solid #8888;border-radius:4px;margin-left:4px;padding:1px 4px"


def story_html(text: str, events: Sequence[Event]) -> str:
    shown = [event for event in events if _place(event)[1] <= _LONGEST]
    body = "".join(_marked(text[:_LONGEST], shown))
    if len(text) > _LONGEST:
        body += f"\n<em>… and {len(events) - len(shown):,} more events in the rest of the text.</em>"
    # The classes keep Jupyter from reading the story's dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{_PAGE}">{body}</div>'


def _place(event: Event) -> Span:
    """An event that no words state stands at the end of its sentence."""
    return event.span or (event.sentence[1], event.sentence[1])


def _marked(text: str, events: Sequence[Event]) -> Iterator[str]:
    done = 0
    for event in sorted(events, key=_place):
        start, end = (max(offset, done) for offset in _place(event))
        yield escape(text[done:start])
        if start < end:
            yield f'<mark style="{_TRIGGER}">{escape(text[start:end])}</mark>'
        style = _LABEL + ("" if event.span else ";border-style:dashed")
        yield f'<span style="{style}" title="{event.origin}, {event.probability:.2f}">{escape(str(event))}</span>'
        done = end
    yield escape(text[done:])
