"""Realms, levels and titles in Chinese: who holds one, and who rises or falls."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.factions import characters, doer, named_just_before
from storygate.reader.shared.figures import as_presupposed, protagonist, sentence_around
from storygate.reader.shared.ladders import unsettled
from storygate.reader.zh.facts.figures.labels import named_in_panel
from storygate.reader.zh.facts.ranks.holders import AFTER_HOLDER, CHANGE, holder_of, title_holder, wearer_of
from storygate.reader.zh.facts.ranks.named import HAS_A_DEPUTY, REACH, Named, ranks_on
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling

_APPOSED = re.compile(r"(?:.{1,10}的)?(?:.{1,6}[部组科处局队连营团司厂会院校所])?")
_NOT_YET = "<ranks.between>{0,3}(?:没有?|未曾?|尚未)能?(?:<ranks.rises>)?"
_SHORT_OF = "<ranks.between>{0,3}(?:距?离|距)"
_CLAUSES_BACK = 6


def extract(page: Page) -> Iterator[Claim]:
    yield from filter(None, (_read(page, rank) for rank in ranks_on(page)))
    yield from unsettled(page)


def _read(page: Page, rank: Named) -> Claim | None:
    pattern, clause = page.lexicon.pattern, rank.clause
    if pattern("(?!<ranks.holders>)<ranks.not_after>").match(rank.after) or rank.before.endswith(
        ("从", "由", "前", "准", "半步")
    ):
        return None
    if clause.panel or pattern("^ *<ranks.fields>[：:] ?$").search(rank.before):
        return _from_panel(page, rank)
    lead = page.text[max(sentence_around(page, clause)[0].start, rank.start - 2 * REACH) : rank.start]
    if pattern("<ranks.past>|<ranks.hidden>").search(lead + rank.after[:6]):
        return None
    if titled := title_holder(page, rank):
        return _as_title(page, rank, titled)
    if pattern("<ranks.conditions>").search(lead):
        return None
    if short := _falls_short(page, rank):
        return short
    if pattern("<ranks.unreal>").search(rank.before) or as_presupposed(page, clause) not in FACTUAL:
        return None
    change = pattern(CHANGE).search(rank.before)
    if change or pattern("<ranks.achieved>").match(rank.after):
        return _changed(page, rank, change)
    return _standing_alone(page, rank) or _as_insignia(page, rank) or _as_stated(page, rank, lead)


def _as_title(page: Page, rank: Named, person: str) -> Claim | None:
    # A deputy is called 韩科长 too, but is never introduced as 科长韩柏.
    if not any(each.start >= rank.end and each.entity == person for each in rank.clause.mentions):
        if rank.step.ladder == rank.step.name:
            return None
        if rank.rung.stage == 1 and rank.step.name.endswith(HAS_A_DEPUTY):
            rank = rank._replace(rung=rank.rung._replace(stage=None))
    return _claim(page, rank, person, telling=_title_telling(rank.clause))


def _falls_short(page: Page, rank: Named) -> Claim | None:
    """陆迟还没筑基, 陆迟离金丹还差一步."""
    people = [each for each in characters(rank.clause) if each.end <= rank.start and each.sure]
    gap = page.text[people[-1].end : rank.start] if people else ""
    short = page.lexicon.pattern(_NOT_YET).fullmatch(gap) and not rank.after.strip("呢啊的修士境期")
    near = page.lexicon.pattern(_SHORT_OF).fullmatch(gap) and re.match(".{0,3}?(?:差|一步之遥)", rank.after)
    if not (short or near) or rank.clause.telling not in (Telling.NARRATED, Telling.SPOKEN, Telling.DENIED):
        return None
    telling = Telling.SPOKEN if rank.clause.quoted else Telling.NARRATED
    return _claim(page, rank._replace(rung=rank.rung._replace(short=True)), people[-1].entity, telling=telling)


def _standing_alone(page: Page, rank: Named) -> Claim | None:
    """A clause that is only a rank describes the name before it, marks a breakthrough, or addresses someone."""
    clause = rank.clause
    if rank.after not in ("", "大人", "同志", "娘娘") or characters(clause) or not _APPOSED.fullmatch(rank.before):
        return None
    if named := named_just_before(page, clause):
        return _claim(page, rank, named)
    if rank.before:
        return None
    if _is_breakthrough(page, clause):
        recent = reversed(page.clauses[max(0, clause.index - _CLAUSES_BACK) : clause.index + 1])
        person = next((each.subject for each in recent if each.subject), None)
        return _claim(page, rank, person, event=True, sure=False) if person else None
    if clause.quoted and clause.addressee and page.text[clause.end : clause.end + 1] == "，":
        return _claim(page, rank._replace(rung=rank.rung._replace(guessed=True)), clause.addressee, sure=False)
    return None


def _as_insignia(page: Page, rank: Named) -> Claim | None:
    pinned = page.lexicon.pattern("的?<ranks.insignia><ranks.pins>").match(rank.after)
    given = pinned and next((each for each in characters(rank.clause) if each.start == rank.end + pinned.end()), None)
    if given:
        return _claim(page, rank, given.entity, event=True, sure=False)
    wearer = wearer_of(page, rank)
    return _claim(page, rank, wearer, sure=False) if wearer else None


def _as_stated(page: Page, rank: Named, lead: str) -> Claim | None:
    holder = holder_of(page, rank)
    if holder is None:
        return None
    promoted = page.lexicon.pattern("<ranks.from_now>").search(lead) or (rank.after[:1] == "了" and "是" in rank.before)
    promoted = promoted or (rank.clause.telling is Telling.BACKSTORY and "已" in rank.before)
    if any(not each.sure and each.entity == holder for each in rank.clause.mentions):
        rank = rank._replace(rung=rank.rung._replace(guessed=True))
    return _claim(page, rank, holder, event=bool(promoted), telling=as_presupposed(page, rank.clause))


def _is_breakthrough(page: Page, clause: Clause) -> bool:
    """The new realm is often a sentence by itself: 瓶颈碎了。筑基！"""
    nearby = page.text[max(0, clause.start - 2 * REACH) : clause.end + 6]
    return not clause.quoted and page.lexicon.pattern("<ranks.breaks_through>").search(nearby) is not None


def _title_telling(clause: Clause) -> Telling:
    """A title is the person's own even in a question or a plan."""
    if clause.telling in (Telling.SUPPOSED, Telling.DENIED) and clause.quoted:
        return Telling.SPOKEN
    return clause.telling


def _changed(page: Page, rank: Named, change: re.Match[str] | None) -> Claim | None:
    clause, pattern = rank.clause, page.lexicon.pattern
    if change and (
        not pattern(AFTER_HOLDER + "|之|后").match(rank.after) or re.search("封了?一[个位名]$", rank.before)
    ):
        return None
    verb = rank.start - len(rank.before) + (change.start() if change else len(rank.before))
    people = [person for person in characters(clause) if person.end <= rank.start]
    # The last one named is who moves: 封她为妃, 把她降为答应, 帮她突破. In 他的徒弟突破 it is nobody we know.
    gap = page.text[people[-1].end if people else clause.start : verb]
    if pattern(
        "<ranks.someone_else>|^的(?!<ranks.fields>|<ranks.insignia>|<ranks.between>|丹田|体内|任命|名字)"
    ).search(gap):
        return None
    person = people[-1].entity if people else named_just_before(page, clause) or doer(page, clause, rank.start)
    # Nobody agrees which way 品 runs, so any change that is told stands.
    lowered = bool(change and change[2]) or rank.step.name.endswith("品")
    rank = rank._replace(rung=rank.rung._replace(demotion=lowered))
    return _claim(page, rank, person, event=True, sure=bool(people)) if person else None


def _from_panel(page: Page, rank: Named) -> Claim | None:
    lexicon = page.lexicon
    field = re.split(r"(?<![：:]) (?!$)|[|｜【]", rank.before)[-1]
    for person in characters(rank.clause):
        field = field.replace(page.text[person.start : person.end], "宿主")
    field = re.sub(r"[^：:]*(?:→|->|➜) ?$", "升至", field)
    change = lexicon.pattern(r"(?:^|宿主|恭喜|您|你|<ranks.fields>)(?:提升：|[已经成功：: ]){0,4}" + CHANGE).search(
        field
    )
    shown = lexicon.pattern(r"^ ?(?:当前|宿主|目前|你的|的){0,3}(?:<ranks.fields>[为：: ]{0,2}|(?<=当前))$").search(
        field
    )
    if not shown and not rank.step.name[-1:].isdigit() and not rank.step.name.endswith("级"):
        # Only its own field can hold a named step: 主播等级：白银.
        shown = lexicon.pattern("^(?!<ranks.not_own>).{0,4}<ranks.fields>： ?$").search(field)
    if not (change or shown) or lexicon.pattern("<ranks.unreal>|任务|目标|后|→|->").search(field + rank.after[:2]):
        return None
    owner = named_in_panel(page, rank.clause, may_be_a_thing=True)
    rung = rank.rung._replace(
        boxed=bool(not owner or page.bible.kind_of(owner)),
        hosted=not owner,
        demotion=bool(change and change[2]),
        steady=False,
    )
    return _claim(
        page, rank._replace(rung=rung), owner or protagonist(page), event=bool(change), telling=Telling.NARRATED
    )


def _claim(
    page: Page, rank: Named, person: str, *, event: bool = False, sure: bool = True, telling: Telling | None = None
) -> Claim:
    return page.claim(
        rank.clause,
        Attribute.RANK,
        person,
        rank.step.name,
        slot=rank.step.ladder,
        event=event,
        sure=sure,
        focus=(rank.start, rank.end),
        telling=telling,
        detail=rank.rung,
    )
