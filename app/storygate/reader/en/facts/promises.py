"""Promises and their terms."""

import re
from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.promises import read_promises
from storygate.reader.shared.terms import PromiseGrammar
from storygate.story.claims import Claim
from storygate.story.numerals import EN_NUMBER


def _is_term(page: Page, match: re.Match[str]) -> bool:
    unit = match["unit"]
    counted = unit in page.lexicon.words("promise.units") or unit not in page.lexicon.words("gist.empty_words")
    return counted and not page.text.startswith((" ago", " old", " before"), match.end())


_GRAMMAR = PromiseGrammar(
    counted=rf"(?P<number>{EN_NUMBER}|\ban?(?= <promise.units>\b)) (?P<unit>per cent|[a-z]+)",
    is_term=_is_term,
    worded=r"\b(?:<promise.until> (?P<until>[a-z' ]{3,30})(?![a-z' ])"
    r"|<promise.meets> (?:\w+ )?(?:at|by|in) (?P<place>[a-z' ]{3,30}))",
    recalls=r"(?:'d|\bhad|\b(?:as|what|sum|price) \w+)"
    r" (?:promised|sworn|swore|agreed|vowed|offered|settled|shook|bargained)",
)


def extract(page: Page) -> Iterable[Claim]:
    return read_promises(page, _GRAMMAR)
