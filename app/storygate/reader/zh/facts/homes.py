"""Where someone comes from, in Chinese: a place, with a word of origin just before or after it."""

import re
from collections.abc import Iterator
from itertools import chain

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.homes import home, place_at
from storygate.reader.shared.body.portraits import whose
from storygate.reader.shared.body.traits import bearer
from storygate.reader.shared.owners import Owner, described
from storygate.reader.zh.words import dictionary_tag
from storygate.story.claims import Claim

_UNLISTED = re.compile(
    r"(?![村农乡城县]|山村|都市)(?:(?![的在是乃系个这那一小大本全外同别])[一-鿿]){1,2}[州郡府县镇村城市庄屯寨沟乡]"
)
_AFTER_LEAD = re.compile(r"[就远本原]?[在是：]?")
_NATIVE = r"人[氏士]?(?=[，。！？；”…\n啊呀呢嘛]|$)"
_BORN_AND_BRED = r"生[、，]?[^，。]{2,4}长"
# Where the frame leaves no doubt, any word will do for the place.
_ANY_PLACE = re.compile(
    r"(?:(?<=土生土长的)|(?<=祖籍)|(?<=籍贯)|(?<=老家在))[一-鿿]{2}(?<![里下边上中方地儿哪])(?=人?[，。！”])"
    r"|(?![是乃系])[一-鿿]{2}(?<![里方地处])(?=人氏)"
    r"|(?P<twice>[一-鿿]{2})(?<![里下边上中方地儿门世家])(?=，长[在于](?P=twice))"
)
_IS_A = re.compile(r"(?:是|乃|系|这个|一个)一?[个位]?(?:土生土长|地道|地地道道|正宗|正经|道地)?的?$")
_GAP = re.compile(r"省|市|县|城|的[^，。]{1,6}|[^，。]{0,3}[里下边上]|乡下|")
_TOWN = re.compile(r"省?(?:.{1,3}[州县府市城镇村]|[^，的内外中里][^之的])?|[县市府城]里?|本地|本乡|土生土长的?")
_IS = re.compile("[是乃系个]")
_LONGEST_PHRASE = 14
_BARE = 8
"""The longest that a clause with no 是 can be, as in 江苏徐州人."""


def extract(page: Page) -> Iterator[Claim]:
    return filter(None, chain(_after_leads(page), _before_tails(page)))


def _after_leads(page: Page) -> Iterator[Claim]:
    """生在扬州, 老家是四川; and 扬州是她的老家."""
    for clause, start, end in page.cues("regions.leads"):
        link = _AFTER_LEAD.match(page.text, end)
        place = _place(page, clause, link.end() if link else end) or _place_said_of(page, clause, start, end)
        if not place or page.text[start - 1] in "发产" or (page.text[start] == "来" and place[1] < clause.end - 2):
            continue  # 发生在, and 来自北京的一家公司.
        if owner := _owner(page, clause, start):
            slot = "ancestral home" if page.text[start:end] == "祖籍" else "home town"
            yield home(page, clause, owner, slot, *place)


def _place_said_of(page: Page, clause: Clause, start: int, end: int) -> tuple[int, int] | None:
    person = page.possessor(clause, start) if end == clause.end else None
    return _place(page, clause, clause.start) if person and page.text[person.start - 1] == "是" else None


def _before_tails(page: Page) -> Iterator[Claim | None]:
    """扬州人, 四川老家, 在江南水乡长大."""
    for template in (_NATIVE, _BORN_AND_BRED):
        for clause, match in page.matches(template):
            yield _before_tail(page, clause, match.start(), native=template == _NATIVE)
    for clause, start, end in page.cues("regions.tails"):
        native = page.meaning("regions.tails", start, end) == "native"
        yield _before_tail(page, clause, start, native=native)


def _before_tail(page: Page, clause: Clause, tail: int, *, native: bool) -> Claim | None:
    if (
        native
        and tail - clause.start > _BARE
        and not _IS.search(page.text, max(clause.start, tail - _LONGEST_PHRASE), tail)
    ):
        return None
    for start in range(max(clause.start, tail - _LONGEST_PHRASE), tail - 1):
        place = _place(page, clause, start) if _opens(page, clause, start, tail, native=native) else None
        if not place or not (_TOWN if native else _GAP).fullmatch(page.text, place[1], tail):
            continue
        lead = _IS_A.search(page.text, max(clause.start, start - 10), start)
        at = lead.start() if lead else start
        owner = described(page, clause, at, at, whose) if native else _owner(page, clause, at)
        if owner is None:
            return None
        claim = home(page, clause, owner, "home town", *place)
        whole = page.span(start, tail)
        return claim._replace(focus=whole, words=page.original[start:tail]) if native else claim
    return None


def _opens(page: Page, clause: Clause, start: int, tail: int, *, native: bool) -> bool:
    """Whether the place can begin here. 北京姑娘 on its own is somebody else."""
    if start == clause.start or (native and any(mention.end == start for mention in clause.mentions)):
        return not native or page.text[tail] == "人"
    return page.text.startswith("老家", tail) or page.text[start - 1] in (
        "是乃系个位的道" if native else "在个了回到的小是"
    )


def _place(page: Page, clause: Clause, start: int) -> tuple[int, int] | None:
    """The narrowest of the places that are named in a row: 青岛 in 山东青岛."""
    unlisted = _UNLISTED.match(page.text, start, clause.end) or _ANY_PLACE.match(page.text, start)
    if unlisted and unlisted.lastgroup == "twice" and dictionary_tag(unlisted[0]) == "n":
        unlisted = None  # 生在染坊，长在染坊
    end = place_at(page, clause, start) or (unlisted.end() if unlisted else None)
    if end is None:
        return None
    inner = end + page.text.startswith("省", end)
    last = place_at(page, clause, inner)
    return (inner, last) if last else (start, end)


def _owner(page: Page, clause: Clause, at: int) -> Owner | None:
    # A letter or a guest can also come from somewhere.
    return described(page, clause, at, at, whose) if page.text.startswith("来自", at) else bearer(page, clause, at, at)
