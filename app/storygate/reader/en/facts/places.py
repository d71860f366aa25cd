"""Where scenes are set, and who goes, stays or is shut in."""

import re
from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.entrances import read_places
from storygate.reader.shared.journeys import Grammar, Move
from storygate.story.claims import Claim

_KNOWN = r"(?:the )?(?P<place>◎)(?!'s)"
_FAR = r"(?:the )?(?P<place>◎|<places.kinds.far>\b)"
_CELL = r"(?P<place>(?:[\w'◎]+ ){0,3}?<places.kinds.prison>)\b"
_SOME = r"(?:(?!and\b)[\w']+ ){0,5}?"
_WAS = r"(?:was|were|is|been|be) (?:\w+ )?"

_MOVES = (
    (Move.CONFINE, rf"\b(?P<verb><places.verbs.confine>) (?P<who>◇) {_SOME}(?:in|into|to) {_CELL}"),
    (Move.CONFINE, rf"\b{_WAS}(?P<verb><places.verbs.confine>) {_SOME}(?:in|into|to) {_CELL}"),
    (Move.CONFINE, rf"\b{_WAS}(?P<verb><places.verbs.jailed>)\b(?:.{{0,40}}? (?:in|to|at) {_KNOWN})?"),
    (Move.CONFINE, rf"\b(?P<verb>went|lay|sat|languished|was) (?:still )?(?:to|in) {_CELL}"),
    (Move.BEDRIDDEN, r"\b(?P<verb><places.verbs.bedridden>)\b"),
    (Move.BE_FAR, rf"\b(?P<verb>was|were|is) {_SOME}(?:away|off|still) (?:in|at|on) {_FAR}"),
    (Move.BE_FAR, r"\b(?P<verb>was|were|is) (?P<place>(?:\w+ ){1,4}(?:miles|leagues|light-years) away)"),
    (
        Move.STAY,
        r"\b(?P<verb>left|leaving) (?P<who>◇(?: and ◇)?) (?:behind\b ?)?(?:(?:in"
        rf"|at|on) {_KNOWN}|(?<=behind)|(?<=behind ))",
    ),
    (Move.STAY, rf"\b(?P<verb><places.verbs.stay>|(?<=was )left) (?:on |behind |back )?(?:in|at|on) {_KNOWN}"),
    (Move.STAY, r"\b(?P<verb><places.verbs.stay>|(?<=was )left) (?:behind|at home|ashore|aboard)\b"),
    (Move.GO_FAR, rf"\b(?P<verb>sent|dispatched|banished|exiled|packed) (?P<who>◇) {_SOME}to {_FAR}"),
    (Move.GO_FAR, rf"\b(?P<verb><places.verbs.go_far>|boarded|caught|took(?= the)) {_SOME}(?:to|for) {_FAR}"),
    (Move.GO_FAR, r"\b(?P<verb><places.verbs.go>|<places.verbs.go_far>) (?P<place>abroad|overseas|to sea)\b"),
    (
        Move.ARRIVE,
        rf"\b(?P<verb><places.verbs.arrive>|returned|back) (?:back |down |up )?(?:(?:in|at|to|into|on) )?{_KNOWN}",
    ),
    (Move.GO, rf"\b(?P<verb><places.verbs.go>|go|ride|going) {_SOME}(?:to|for|toward|towards) {_FAR}"),
    (
        Move.SETTING,
        rf"(?:^|◇ (?:\w+ ){{1,5}}?)(?P<verb>)(?:in|at|inside|aboard) (?:the \w+(?: \w+)? (?:at|of|in) )?{_KNOWN}",
    ),
)
_NUMBERS = "a one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNT = rf"\b(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)}|several|few) (?P<unit><places.time.units>)\b"


def _count(word: str) -> float:
    return int(word) if word.isdigit() else max(1, _NUMBERS.index(word)) if word in _NUMBERS else 4


def _is_unreal(page: Page, before: str) -> bool:
    before = re.split(r" (?:and|but|then) ", before)[-1]
    return before.endswith(" to ") or "n't" in before or bool(page.lexicon.find("places.around.unreal", before))


_GRAMMAR = Grammar(
    _MOVES,
    tuple(
        f"places.{name}" for name in ("kinds.far", "kinds.prison", "verbs.jailed", "verbs.bedridden", "verbs.parting")
    ),
    r"\b(?:entered|(?:stepped|walked|rode|plunged|went) into) (?P<place>(?:the )?◎|the (?:\w+ )?<places.kinds.wild>)$",
    r"(?:^|◇ \w+ )(?:in|inside) (?P<place>(?:the )?◎|the (?:\w+ )?<places.kinds.near>\b)",
    _COUNT + "(?! ago)",
    r"\bafter \w+ <places.time.units>\b|\b\w+ <places.time.units> (?:later|passed|after|went by)",
    _count,
    _is_unreal,
    stranger="someone",
    reach=90,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_places(page, _GRAMMAR)
