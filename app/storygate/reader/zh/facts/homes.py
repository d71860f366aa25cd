"""Where someone comes from, in Chinese: a place, with a word of origin just before or after it."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.homes import home, place_at
from storygate.reader.shared.body.owners import Owner, described
from storygate.reader.shared.body.portraits import whose
from storygate.reader.shared.body.traits import bearer
from storygate.story.claims import Claim

_UNLISTED = re.compile(r"(?:(?![的在是乃系个这那一小大本全外同别])[一-鿿]){1,2}[州郡府县镇村城市庄屯寨沟乡]")
_LEADS = (
    r"(?<![发产])(?:出?生长?[在于]|老家|家乡|故乡|故里|籍贯|祖籍|祖贯|本贯|原籍|娘家|来自)(?:就|远|本|原)?[在是：]?"
)
_NATIVE = r"(?:本地|本乡|土生土长的?)?(?:人[氏士]?(?=[，。！？；”…\n啊呀呢嘛不都就最]|$)|姑娘|汉子|小伙|妹子|女子|后生)"
_RAISED = r"老家|长大|出生|土生土长|养出来|生[、，]?[^，。]{2,4}长|生人"
_OF_SOMEONE = r"(?:出生|长大)的地方|的(?:老家|家乡|故乡)(?=[，。])"
# Where the frame leaves no doubt, any word will do for the place.
_ANY_PLACE = re.compile(
    r"(?:(?<=土生土长的)|(?<=祖籍)|(?<=籍贯)|(?<=老家在))[一-鿿]{2}(?<![里下边上中方地儿哪])(?=人?[，。！”])"
    r"|(?![是乃系])[一-鿿]{2}(?<![里方地处])(?=人氏)"
    r"|(?P<twice>[一-鿿]{2})(?<![里下边上中方地儿门世家])(?=，长[在于](?P=twice))"
)
_WE = re.compile("[我咱俺]们")
_IS_A = re.compile(r"(?:是|乃|系|这个|一个)一?[个位]?(?:土生土长|地道|地地道道|正宗|正经|道地)?的?$")
_GAP = re.compile(r"省|市|县|城|的[^，。]{1,6}|[^，。]{0,3}[里下边上]|乡下|")
_TOWN = re.compile(r"省?(?:.{1,3}[州县府市城镇村]|[^，的内外中里][^之的])?|[县市府城]里?")
_LONGEST_PHRASE = 14


def extract(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_LEADS):
        if (place := _place(page, clause, match.end())) and (owner := _owner(page, clause, match.start())):
            yield home(page, clause, owner, "ancestral home" if "祖籍" in match[0] else "home town", *place)
    for clause, match in page.matches(f"(?P<native>{_NATIVE})|{_RAISED}"):
        if claim := _before_tail(page, clause, match):
            yield claim
    for clause, match in page.matches(_OF_SOMEONE):
        person, place = page.before(clause, match.start()), _place(page, clause, clause.start)
        linked = person and place and person.end == match.start() and page.text[person.start - 1] == "是"
        if place and linked and (owner := bearer(page, clause, match.start(), match.start())):
            yield home(page, clause, owner, "home town", *place)


def _before_tail(page: Page, clause: Clause, tail: re.Match[str]) -> Claim | None:
    """扬州人, 四川老家, 在江南水乡长大."""
    native = bool(tail["native"])
    for start in range(max(clause.start, tail.start() - _LONGEST_PHRASE), tail.start() - 1):
        place = _place(page, clause, start) if _opens(page, clause, start, tail) else None
        if not place or not (_TOWN if native else _GAP).fullmatch(page.text, place[1], tail.start()):
            continue
        lead = _IS_A.search(page.text, max(clause.start, start - 10), start)
        at = lead.start() if lead else start
        owner = described(page, clause, at, at, whose) if native else _owner(page, clause, at)
        if native and clause.speaker and _WE.fullmatch(page.text, clause.start, start):
            owner = Owner(clause.speaker, False)
        if owner is None:
            return None
        claim = home(page, clause, owner, "home town", *place)
        whole = page.span(start, tail.start())
        return claim._replace(focus=whole, words=page.original[start : tail.start()]) if native else claim
    return None


def _opens(page: Page, clause: Clause, start: int, tail: re.Match[str]) -> bool:
    if start == clause.start:
        return tail[0][0] not in "姑汉小妹女后"
    named = any(mention.end == start for mention in clause.mentions) and tail[0].startswith("人")
    return (
        named
        or tail[0] == "老家"
        or page.text[start - 1] in ("是乃系个位的道们" if tail["native"] else "在个了回到的小是")
    )


def _place(page: Page, clause: Clause, start: int) -> tuple[int, int] | None:
    """The narrowest of the places that are named in a row: 青岛 in 山东青岛."""
    unlisted = _UNLISTED.match(page.text, start, clause.end) or _ANY_PLACE.match(page.text, start)
    end = place_at(page, clause, start) or (unlisted.end() if unlisted else None)
    if end is None:
        return None
    inner = end + page.text.startswith("省", end)
    last = place_at(page, clause, inner)
    return (inner, last) if last else (start, end)


def _owner(page: Page, clause: Clause, at: int) -> Owner | None:
    # A letter or a guest can also come from somewhere.
    return described(page, clause, at, at, whose) if page.text.startswith("来自", at) else bearer(page, clause, at, at)
