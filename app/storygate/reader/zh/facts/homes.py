"""Where someone comes from, in Chinese."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.homes import home, place_at
from storygate.reader.shared.body.owners import Owner, described, is_negated, is_real, nearby, owner_of
from storygate.story.claims import Claim

_UNLISTED = re.compile(r"[^，。的在是个这那一小大本全外同]{2}[县镇村州城市]")
_LEADS = re.compile(r"(?:出?生长?[在于]|老家|家乡|故乡|籍贯|祖籍|来自)(?:就|远)?[在是]?")
_TAILS = re.compile(r"(?:本地)?人(?:氏|士)?(?=[，。！；”]|$)|姑娘|汉子|小伙|妹子|老家|长大|出生|土生土长")
_IS = re.compile("是|这个|一个")
_IS_A = re.compile(r"(?:是|这个|一个)一?[个位]?(?:土生土长|地道|地地道道|正宗)?的?$")
_GAP = re.compile(r"省|市|县|城|的[^，。]{1,6}|[^，。]{0,3}[里下边上]|乡下|")
_TOWN = re.compile(r"省?(?:.{1,2}[州县府市城镇]|[^，的].)?|[县市府]")
_LONGEST_PHRASE = 14


def extract(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_LEADS.pattern):
        place = _place(page, clause, match.end())
        if place and (owner := _owner(page, clause, match.start())):
            yield home(page, clause, owner, "ancestral home" if "祖籍" in match[0] else "home town", *place)
    for clause, match in page.matches(_TAILS.pattern):
        if claim := _before_tail(page, clause, match):
            yield claim


def _before_tail(page: Page, clause: Clause, tail: re.Match[str]) -> Claim | None:
    """扬州人, 四川老家, 在江南水乡长大."""
    native = _is_native(tail)
    if (
        native
        and len(clause.text) > 8
        and not _IS.search(page.text, max(clause.start, tail.start() - _LONGEST_PHRASE), tail.start())
    ):
        return None
    for start in range(max(clause.start, tail.start() - _LONGEST_PHRASE), tail.start() - 1):
        place = _place(page, clause, start) if _opens(page, clause, start, tail) else None
        if not place or not ((_TOWN if native else _GAP).fullmatch(page.text, place[1], tail.start())):
            continue
        lead = _IS_A.search(page.text, max(clause.start, start - 10), start)
        at = lead.start() if lead else start
        owner = described(page, clause, at, at) if native else _owner(page, clause, at)
        if owner is None and native and start == clause.start:
            owner = _name_before(page, clause)
        if owner is None:
            return None
        claim = home(page, clause, owner, "home town", *place)
        whole = page.span(start, tail.start())
        return claim._replace(focus=whole, words=page.original[start : tail.start()]) if native else claim
    return None


def _name_before(page: Page, clause: Clause) -> Owner | None:
    """As in a register: 林晚，江西人."""
    earlier = nearby(page, clause, 1, 0)[0]
    named = page.before(earlier, earlier.end)
    return Owner(named.entity, False) if named and named.end == earlier.end and earlier is not clause else None


def _is_native(tail: re.Match[str]) -> bool:
    return tail[0] not in ("老家", "长大", "出生", "土生土长")


def _opens(page: Page, clause: Clause, start: int, tail: re.Match[str]) -> bool:
    return (start == clause.start and tail[0][0] not in "姑汉小妹") or page.text[start - 1] in (
        "是个位的道" if _is_native(tail) else "在个了回到的小"
    )


def _place(page: Page, clause: Clause, start: int) -> tuple[int, int] | None:
    """The narrowest of the places that are named in a row: 青岛 in 山东青岛."""
    unlisted = _UNLISTED.match(page.text, start, clause.end)
    end = place_at(page, clause, start) or (unlisted.end() if unlisted else None)
    if end is None:
        return None
    inner = end + page.text.startswith("省", end)
    last = place_at(page, clause, inner)
    return (inner, last) if last else (start, end)


def _owner(page: Page, clause: Clause, at: int) -> Owner | None:
    owner = owner_of(page, clause, at) if is_real(page, clause, at) and not is_negated(page, clause, at) else None
    # A letter or a guest can also come from somewhere.
    return described(page, clause, at, at) if page.text.startswith("来自", at) else owner
