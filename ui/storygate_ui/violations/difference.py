"""A sentence before and after a fix, with the changed words marked."""

from storygate_ui.cards import tinted
from storygate_ui.theme import colors
from storygate_ui.wording import escaped


def before_and_after(before: str, after: str) -> str:
    from rapidfuzz.distance import Postfix, Prefix

    head = Prefix.similarity(before, after)
    tail = Postfix.similarity(before[head:], after[head:])

    def marked(sign: str, text: str, background: str) -> str:
        end = len(text) - tail
        return tinted(sign) + escaped(text[:head]) + tinted(text[head:end], background=background) + escaped(text[end:])

    return f"{marked('− ', before, colors().removed)}<br>{marked('+ ', after, colors().added)}"
