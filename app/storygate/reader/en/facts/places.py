"""Where scenes are set, and who goes, stays or is shut in."""

import re
from collections.abc import Iterable

from storygate.reader.en.move_phrases import MOVES
from storygate.reader.en.syntax import ADVERBS, VERB, is_unreal
from storygate.reader.page import Page
from storygate.reader.shared.places.entrances import read_places
from storygate.reader.shared.places.grammar import Grammar
from storygate.story.claims import Claim


def _is_unreal(page: Page, before: str) -> bool:
    before = re.sub(r"\bwould (?:be|have to) $", "", before)  # "Would be stuck" foretells; it does not suppose.
    return is_unreal(page.lexicon, "places.around.unreal", before)


_GRAMMAR = Grammar(
    moves=MOVES,
    enters=r"\b(?:entered|\w+ into) (?P<place>(?:the )?◎|the (?:\w+ )?<places.kinds.wild>)$",
    opens=r"(?:^|◇ \w+ )(?:in|inside) (?P<place>(?:the )?◎|the (?:\w+ )?<places.kinds.near>\b)",
    duration=r"\b(?!the|that|next|last)(?P<count>\w+) (?P<unit><places.time.units>)\b(?! ago)",
    lapse=r"\bafter \w+ <places.time.units>\b|\b\w+ <places.time.units> (?:later|passed|after|went by)",
    is_unreal=_is_unreal,
    busy=(
        r" was (?:(?!going|coming|staying|living|serving|doing|being|having|working|spending)\w+ing|among|beside) "
        rf"|(?:, [^,.]{{1,40}},)? {ADVERBS}"
        rf"(?!(?:<life.states>|<life.postures>|<places.verbs.speaks>|<prose.says>)\b){VERB} "
        r"(?:the|an?|his|her|him|me|us|up|down|in|out|over)\b"
    ),
    stranger="someone",
    reach=90,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_places(page, _GRAMMAR)
