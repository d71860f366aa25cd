"""A sentence before and after a fix, with the changed words marked."""

from string import ascii_letters

from storygate_ui.cards import tinted
from storygate_ui.theme import colors
from storygate_ui.wording import escaped


def before_and_after(before: str, after: str) -> str:
    from rapidfuzz.distance import Postfix, Prefix

    head = Prefix.similarity(before, after)
    tail = Postfix.similarity(before[head:], after[head:])
    # "left" and "right" end alike, and are still marked whole.
    head = len(before[:head].rstrip(ascii_letters))
    tail = len(before[len(before) - tail :].lstrip(ascii_letters))

    def marked(sign: str, text: str, background: str) -> str:
        end = len(text) - tail
        return tinted(sign) + escaped(text[:head]) + tinted(text[head:end], background=background) + escaped(text[end:])

    return f"{marked('− ', before, colors().removed)}<br>{marked('+ ', after, colors().added)}"
