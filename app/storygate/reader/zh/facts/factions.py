"""Who belongs to a faction, joins it or leaves it, in Chinese."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.factions import belongs, doer, factions_on, leaves, unsettled
from storygate.reader.shared.owners import Owner, as_owner
from storygate.reader.shared.reality import as_presupposed
from storygate.reader.zh.bearers import bearer, name_next, setting
from storygate.story.claims import FACTUAL, Claim, Telling

_REACH = 20
_WITHIN = r"(?:[帐麾门旗名]下|那边|这边|[里中])?"
_MEMBER = _WITHIN + r"的?(?:[^，。和与跟向对被把给去说让叫要了着]{0,7}?<factions.members>(?![的们])|人(?![马群们手]))"
# Where the phrase is known to describe someone, any noun will do but those for people who stand outside.
_NOUN = r"的?(?:(?!<bearers.verbal>|<factions.outsiders>)[^的了]){1,7}"
_ANY_NOUN = _WITHIN + rf"(?:.{{1,4}}<factions.kinds.branch>)?(?:(?:出来|出身|派来)?的|{_NOUN})"
# What may stand before a faction's name, with what must then follow it.
_FRAMES = (
    ("[在替为给]", "[里中]?<factions.works>"),
    ("在", r"[里中]?[当做干任][了过着]?.{0,5}?<factions.members>"),
    ("在", "[当做任](?!客|众|年|时|天|晚|地|中|场|了个|什么|啥|卧底|内应|[生买]意|买卖)."),
    ("[领拿吃端][着的]是?", "的?<factions.wages>"),
    ("[投拜][在到]", "的?门下"),
    ("以", _MEMBER + "的?(?:身份|名义)"),
    ("对", "(?:一向|一直)?(?:忠心|死心塌地|忠诚)"),
    ("执掌|掌管|统领|统率|主持", "(?![的们])"),
    ("[和与跟带].?", "的?(?:同门|同事|同僚|师兄弟)"),
    ("代表", "<factions.represents>|[^的]{0,3}(?:擂台|比赛|大比|谈判|会议)"),
    ("(?:胸前|腰间|身上|脖子上)?[穿挂别佩戴]着(?:一身)?", "的?<factions.badges>"),
    ("回到?了?", "的?(?:工位|宿舍)"),
    ("(?:[回返赶][到了去]{0,2})?(?:自己)?的?<factions.own>", ""),
    ("[要得该]?回", "[去向]?(?:复命|交差|述职|上班|报到|销假)"),
    ("(?![是乃这一])<factions.is>", f"(?:{_MEMBER})?$"),
)
_NO_LONGER = ("不再是", "已不是", "已经不是", "已非", "再也不是")
_ITS_MEN = (*"主兵将",)
"""退了蜀兵 leaves no faction."""
_REPORTS = re.compile("[听闻知见报]")
_AGENTS = (*"手家主师员长头目匠工者官",)
_UNLISTED = r"(?:是|身为|作为|我们|加入了?|投靠了?|拜入了?)([^的了个一，是]{2,3}<factions.name_endings>)$"
_PLACE_WORD = "了?(?:..)??$"
_CASTS_OUT = "(?:.{0,2}[将把].{1,4}|.{0,2})(?:<factions.expels>|开除|除名|辞退|解雇)"
_OFFICE = ".{0,3}[大守主副名老猛]将|的?(?:(?!<bearers.verbal>)[^的]){0,6}[官员长使师监理手主]"


def extract(page: Page) -> Iterator[Claim]:
    for clause, faction in factions_on(page, _unlisted(page)):
        before = page.text[max(clause.start, faction.start - _REACH) : faction.start].lstrip("“")
        after = page.text[faction.end : min(clause.end, faction.end + _REACH)]
        claim = _change(page, clause, faction, before, after) or _membership(page, clause, faction, before, after)
        if claim:
            yield claim
    yield from unsettled(page)


def _unlisted(page: Page) -> Iterator[tuple[int, int]]:
    for clause, _, end in page.cues("factions.name_endings"):
        name = page.lexicon.pattern(_UNLISTED).search(page.text, max(clause.start, end - _REACH // 2), end)
        # 太太派我来 and 禁军教头 only look like names.
        whole = name and (
            end == clause.end
            or page.text[end] == "的"
            or page.lexicon.pattern("<factions.members>").match(page.text, end)
        )
        if name and whole and not _has(page, name[1], "factions.no_names"):
            yield name.span(1)


def _change(page: Page, clause: Clause, faction: Mention, before: str, after: str) -> Claim | None:
    pattern = page.lexicon.pattern
    if page.lexicon.find("factions.unreal", before[-8:].replace("愿", "")) and not before.endswith(_NO_LONGER):
        return None
    # In 听说张三降了魏 it is not the hearer who turns.
    reported = not page.before(clause, faction.start) and _REPORTS.search(before)
    person = None if reported or after.startswith(_ITS_MEN) else doer(page, clause, faction.start)
    parts = pattern(".{0,3}<factions.parted>").match(after) and not page.after(clause, faction.end)
    if parts or before.endswith(_NO_LONGER) or pattern("<factions.expels>.{0,3}$|<factions.leaves>了?$").search(before):
        return leaves(page, clause, person, faction) if person else None
    if pattern("(?:<factions.joins>|<factions.takes_in>)" + _PLACE_WORD).search(before):
        # 进了青云宗的山门 is a journey.
        entered = pattern("(?:进了|入了|重回|重返|回归)$").search(before)
        if person and not (entered and after and not after.startswith(("门下", "做", "当"))):
            return belongs(page, clause, person, faction, event=True, sure=not entered)
    if person and pattern("<factions.becomes>了?(?:一?[个名位])?$").search(before) and pattern(_MEMBER).match(after):
        return belongs(page, clause, person, faction, event=True)
    return _done_to(page, clause, faction, person if before.endswith("被") else None, after)


def _done_to(page: Page, clause: Clause, faction: Mention, passive: str | None, after: str) -> Claim | None:
    """The faction takes someone in, or casts them out."""
    person = next((each.entity for each in characters(clause) if each.start > faction.end), passive)
    if person and page.lexicon.pattern(".{0,3}<factions.recruits>").match(after):
        return belongs(page, clause, person, faction, event=True)
    return leaves(page, clause, person, faction) if person and page.lexicon.pattern(_CASTS_OUT).match(after) else None


def _membership(page: Page, clause: Clause, faction: Mention, before: str, after: str) -> Claim | None:
    titled = _titled(page, clause, faction) or _speaker(page, clause, before)
    telling = as_presupposed(page, clause)
    member = titled or (_said_to_belong(page, clause, faction, after) if telling in FACTUAL else None)
    if member is None or before.endswith(("前", "原")):
        return None
    if _has(page, setting(page, clause, faction.start) + after, "factions.past", "factions.secret"):
        return None
    if titled and clause.quoted:
        # A title is taken for granted, whatever the sentence goes on to wish or recall.
        telling = Telling.SPOKEN
    elif re.match(".{1,2}[了过].{1,3}[年月]", after):
        telling = Telling.BACKSTORY
    become = not titled and after.endswith("了") and "老" not in after
    event = become or _has(page, setting(page, clause, faction.start, 1), "factions.revealed", "ranks.from_now")
    return belongs(page, clause, member.id, faction, event=event, sure=member.sure)._replace(telling=telling)


def _has(page: Page, text: str, *lists: str) -> bool:
    return any(page.lexicon.find(name, text) for name in lists)


def _titled(page: Page, clause: Clause, faction: Mention) -> Owner | None:
    """青岚宗长老苏棠, 青岚宗的苏棠."""
    pattern = page.lexicon.pattern
    person = next((each for each in characters(clause) if each.start >= faction.end and each.form == "name"), None)
    if person is None or person.start - faction.end > _REACH:
        return None
    gap = re.sub("^派来|[名就]?[叫是]$", "", page.text[faction.end : person.start])
    # In 弟子将陆迟围住, 将 is no general. A bare 人 is no title, but 经纪人 is.
    title = not gap.endswith(("人", "将")) or pattern("<factions.members>(?<=.人)$").search(gap)
    if (pattern(_MEMBER).fullmatch(gap) and title) or pattern(_OFFICE).fullmatch(gap):
        return as_owner(person)
    # In 来到青岚宗的苏棠 the faction is a place, or the object of a verb.
    opens = faction.start == clause.start or page.text[faction.start - 1] in "“是：下辈乃和与跟对见着自"
    return as_owner(person) if opens and gap in ("", "的", "的那个", "那位") else None


def _speaker(page: Page, clause: Clause, before: str) -> Owner | None:
    """我们青云宗, 我青云宗."""
    ours = page.lexicon.pattern("(?:我们|咱们?|俺们|(?:^|[是乃欺辱犯闯入当])我)$").search(before)
    if not (ours and clause.speaker and clause.speaker_sure and clause.quoted):
        return None
    # 他是咱们青云宗的 is about him.
    about_another = any(each.entity != clause.speaker for each in characters(clause)) and "是" in before
    return None if about_another else Owner(clause.speaker, True)


def _said_to_belong(page: Page, clause: Clause, faction: Mention, after: str) -> Owner | None:
    pattern = page.lexicon.pattern
    role = pattern(_MEMBER).match(after)
    # Without 是, only a word for a person or the name alone will do: 青岚宗，苏棠.
    stated = "是" in page.text[max(clause.start, faction.start - _REACH) : faction.start]
    described = bearer(page, clause, faction.start, faction.end + role.end()) if role else None
    loose = faction.sure and (stated or after.endswith(_AGENTS)) and not page.after(clause, faction.end)
    if not described and loose and pattern(_ANY_NOUN).fullmatch(after):
        described = bearer(page, clause, faction.start, clause.end)
    opens = faction.start == clause.start or page.text[faction.start - 1] == "："
    if not described and opens and pattern("(?:.{1,4}<factions.kinds.branch>)?").fullmatch(after):
        described = name_next(page, clause)
    return described or _in_a_frame(page, clause, faction, after)


def _in_a_frame(page: Page, clause: Clause, faction: Mention, after: str) -> Owner | None:
    pattern = page.lexicon.pattern
    earlier = [person for person in characters(clause) if person.end <= faction.start]
    gap = page.text[earlier[-1].end if earlier else clause.start : faction.start]
    rest = pattern("(?:说自己|<bearers.adverbs>|<factions.between>){0,4}").match(gap)
    verb = gap[rest.end() :] if rest else gap
    if (
        not verb
        or (not earlier and gap[0] in "是这一堂")
        or not any(pattern(opening).fullmatch(verb) and pattern(ending).match(after) for opening, ending in _FRAMES)
    ):
        return None
    person = doer(page, clause, faction.start)
    return Owner(person, earlier[-1].sure if earlier else clause.subject_sure) if person else None
