"""A paragraph's speeches, each with the narration beside it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from storygate.reader.page import Clause, Page

NEAR_CLAUSES = 10
SAYS = "<prose.says>[^，。]{0,6}$"
_SAYS_LAST = "(?<![不没])[说道问答喊]$|问.{1,3}$"
_LONGEST_TAG = 12
_ADDRESS = (
    "[好小老大二三]?"
    "(<people.strangers>|<people.roles>|<people.dependants>|<people.epithet_nouns>|<prose.addresses>)[啊呀]?"
)


class Speech(NamedTuple):
    clauses: list[Clause]
    before: list[Clause]
    """The narration just before it in its paragraph."""
    after: list[Clause]
    addresses: frozenset[str]
    """What it calls its listener: 师父, 您."""
    own_names: frozenset[str]
    """What its speaker calls themselves: 本宫."""


def speeches(page: Page, paragraph: list[Clause]) -> Iterator[Speech]:
    runs = [list(run) for _, run in groupby(paragraph, lambda clause: clause.quoted)]
    address = page.lexicon.pattern(_ADDRESS)
    for index, run in enumerate(runs):
        if run[0].quoted:
            addresses = {found[1] for each in run if len(each.text) <= 5 and (found := address.fullmatch(each.text))}
            pronouns = {
                page.text[each.start : each.end] for clause in run for each in clause.mentions if each.form == "pronoun"
            }
            yield Speech(
                run,
                runs[index - 1][-NEAR_CLAUSES:] if index else [],
                runs[index + 1][:NEAR_CLAUSES] if index + 1 < len(runs) else [],
                frozenset(addresses | (pronouns & {"您"})),
                frozenset(each for each in pronouns if len(each) > 1 and each != "自己"),
            )


def link(page: Page, before: Clause) -> str:
    """How the narration leads into a speech."""
    mark = page.text[before.end : before.end + 1]
    if mark in "：:，,“" and page.lexicon.pattern(SAYS).search(before.text):
        return "says"
    return "colon" if mark in "：:" else "comma" if mark in "，," else "stop"


def plain_tag(page: Page, speech: Speech) -> Clause | None:
    """林晚说 before the speech, or as the whole sentence after it."""
    if speech.before and (how := link(page, speech.before[-1])) != "stop":
        return speech.before[-1] if how == "says" else None
    after = speech.after[0] if speech.after else None
    closed = after and page.text[after.end : after.end + 1] != "：" and len(after.text) <= _LONGEST_TAG
    return after if after and closed and page.lexicon.pattern(_SAYS_LAST).search(after.text) else None
