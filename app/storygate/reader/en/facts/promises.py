"""Promises and their terms."""

import re
from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.promises import PromiseGrammar, read_promises
from storygate.story.claims import Claim
from storygate.story.numerals import EN_NUMBER


def _is_term(page: Page, match: re.Match[str]) -> bool:
    unit = match["unit"]
    counted = unit in page.lexicon.words("promise.units") or unit not in page.lexicon.words("gist.empty_words")
    return counted and not page.text.startswith((" ago", " old", " before"), match.end())


_GRAMMAR = PromiseGrammar(
    counted=rf"(?P<number>{EN_NUMBER}|\ban?(?= <promise.units>\b)) (?P<unit>per cent|[a-z]+)",
    is_term=_is_term,
    until=r"\b<promise.until> (?P<end>[a-z' ]{3,40})",
    recalls=r"\b(?:he|she|they|i|we)'d (?:promised|sworn|agreed|vowed)",
)


def extract(page: Page) -> Iterable[Claim]:
    return read_promises(page, _GRAMMAR)
