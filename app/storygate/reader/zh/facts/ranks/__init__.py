"""Realms, levels and titles in Chinese: who holds one, and who rises or falls."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.factions import doer
from storygate.reader.shared.ladders import unsettled
from storygate.reader.shared.owners import as_owner
from storygate.reader.shared.reality import as_presupposed
from storygate.reader.shared.stage import on_stage
from storygate.reader.shared.surroundings import in_name
from storygate.reader.zh.bearers import name_before, setting
from storygate.reader.zh.facts.ranks.holders import AFTER_HOLDER, CHANGE, holder_of, title_holder, wearer_of
from storygate.reader.zh.facts.ranks.named import HAS_A_DEPUTY, REACH, Named, ranks_on
from storygate.reader.zh.panels import named_in_panel
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling

_NOT_YET = "<ranks.between>{0,3}(?:没有?|未曾?|尚未)能?(?:<ranks.rises>)?"
_SHORT_OF = "<ranks.between>{0,3}(?:距?离|距)"
_NOT_BEFORE = ("从", "由", "前", "准", "半步", "少", "伪", "假")
_SINCE = re.compile("年前(?=[就便已])")
_NOT_THEIRS = "<ranks.someone_else>|^的(?!<ranks.fields>|<ranks.insignia>|<ranks.between>|丹田|账?号|体内|任命|名字)"
_NUMBERED = re.compile(r"\d|[级品]$")
_HOST_RISES = "(?:.*(?:宿主|恭喜|您|你|<ranks.fields>))?(?:提升：|[已经成功：: ]){0,4}"
_HOST_HAS = " ?(?:当前|宿主|目前|你的|的){0,3}(?:<ranks.fields>[为：: ]{0,2}|(?<=当前))$"
_CLAUSES_BACK = 6


def extract(page: Page) -> Iterator[Claim]:
    yield from filter(None, (_read(page, rank) for rank in ranks_on(page)))
    yield from unsettled(page)


def _read(page: Page, rank: Named) -> Claim | None:
    pattern, clause = page.lexicon.pattern, rank.clause
    if (
        rank.before.endswith(_NOT_BEFORE)
        or page.text.endswith(("王妃", "太妃"), 0, rank.end)
        or pattern("(?!<ranks.holders>)<ranks.not_after>").match(rank.after)
    ):
        return None
    if clause.panel or pattern("^ *<ranks.fields>[：:] ?$").search(rank.before):
        return _from_panel(page, rank)
    lead = _SINCE.sub("", setting(page, clause, rank.start))
    if any(page.lexicon.find(cues, lead + rank.after[:6]) for cues in ("ranks.past", "ranks.hidden")):
        return None
    if titled := title_holder(page, rank):
        return _as_title(page, rank, titled)
    if in_name(page, rank.end - 1) or page.lexicon.find("ranks.conditions", lead):
        return None
    if short := _falls_short(page, rank):
        return short
    if page.lexicon.find("ranks.unreal", rank.before) or as_presupposed(page, clause) not in FACTUAL:
        return None
    change = pattern(CHANGE).search(rank.before)
    if change or pattern("<ranks.achieved>").match(rank.after):
        return _changed(page, rank, change)
    return _as_stated(page, rank) or _as_insignia(page, rank) or _standing_alone(page, rank)


def _as_title(page: Page, rank: Named, person: str) -> Claim | None:
    # A deputy is called 韩科长 too, but is never introduced as 科长韩柏.
    if not any(each.start >= rank.end and each.entity == person for each in rank.clause.mentions):
        if rank.step.has_a_deputy:
            return None
        if rank.rung.stage == 1 and rank.step.name.endswith(HAS_A_DEPUTY):
            rank = rank.having(stage=None)
    return _claim(page, rank, person, telling=_title_telling(rank.clause))


def _falls_short(page: Page, rank: Named) -> Claim | None:
    """陆迟还没筑基, 陆迟离金丹还差一步."""
    people = [each for each in characters(rank.clause) if each.end <= rank.start and each.sure]
    gap = page.text[people[-1].end : rank.start] if people else ""
    if not re.search("[没未离距]", gap):
        return None
    short = page.lexicon.pattern(_NOT_YET).fullmatch(gap) and not rank.after.strip("呢啊的修士境期")
    near = page.lexicon.pattern(_SHORT_OF).fullmatch(gap) and re.match(".{0,3}?(?:差|一步之遥)", rank.after)
    verb = page.text[rank.start : rank.end] in page.lexicon.words("ranks.also_verbs")
    if verb or not (short or near) or rank.clause.telling not in (Telling.NARRATED, Telling.SPOKEN, Telling.DENIED):
        return None
    telling = Telling.SPOKEN if rank.clause.quoted else Telling.NARRATED
    return _claim(page, rank.having(short=True), people[-1].entity, telling=telling)


def _standing_alone(page: Page, rank: Named) -> Claim | None:
    """A clause that is only a rank, and describes no name, marks a breakthrough or addresses someone."""
    clause = rank.clause
    if rank.before or rank.after not in ("", "大人", "同志", "娘娘", "阁下") or characters(clause):
        return None
    if _is_breakthrough(page, clause):
        recent = reversed(page.clauses[max(0, clause.index - _CLAUSES_BACK) : clause.index + 1])
        person = next((each.subject for each in recent if each.subject), None)
        return _claim(page, rank, person, event=True, sure=False) if person else None
    called = clause.quoted and page.text[clause.end : clause.end + 1] == "，" and not rank.step.has_a_deputy
    if called and clause.addressee:
        return _claim(page, rank.having(guessed=True), clause.addressee, sure=False)
    return None


def _as_insignia(page: Page, rank: Named) -> Claim | None:
    pinned = page.lexicon.pattern("的?<ranks.insignia><ranks.pins>").match(rank.after)
    given = pinned and next((each for each in characters(rank.clause) if each.start == rank.end + pinned.end()), None)
    if given:
        return _claim(page, rank, given.entity, event=True, sure=False)
    wearer = wearer_of(page, rank)
    return _claim(page, rank, wearer, sure=False) if wearer else None


def _as_stated(page: Page, rank: Named) -> Claim | None:
    holder = holder_of(page, rank)
    if holder is None:
        return None
    long_since = rank.clause.telling is Telling.BACKSTORY and "已" in rank.before
    risen = (
        long_since or rank.after == "了" or ("是" in rank.before and (rank.after[:1] == "了" or "已" in rank.before))
    )
    event = risen or bool(page.lexicon.find("ranks.from_now", setting(page, rank.clause, rank.start, 2)))
    rank, telling = rank.having(guessed=not holder.sure), as_presupposed(page, rank.clause)
    return _claim(page, rank, holder.id, event=event, sure=holder.sure and not risen, telling=telling)


def _is_breakthrough(page: Page, clause: Clause) -> bool:
    """The new realm is often a sentence by itself: 瓶颈碎了。筑基！"""
    nearby = page.text[max(0, clause.start - 2 * REACH) : clause.end + 6]
    return not clause.quoted and bool(page.lexicon.find("ranks.breaks_through", nearby))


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
    stranger = not people and page.lexicon.find("people.strangers", rank.before)
    between = page.text[people[-1].end if people else clause.start : verb].replace(rank.step.ladder, "等级")
    if stranger or pattern(_NOT_THEIRS).search(between):
        return None
    named = as_owner(people[-1]) if people else name_before(page, clause)
    person = named.id if named else doer(page, clause, rank.start)
    # Nobody agrees which way 品 runs, so any change that is told stands.
    lowered = bool(change and change[2]) or rank.step.name.endswith("品")
    rank = rank.having(demotion=lowered, guessed=named is not None and not named.sure)
    return _claim(page, rank, person, event=True, sure=bool(named and named.sure)) if person else None


def _from_panel(page: Page, rank: Named) -> Claim | None:
    pattern = page.lexicon.pattern
    field = re.split(r"(?<![：:]) (?!$)|[|｜【]", rank.before)[-1]
    for person in characters(rank.clause):
        field = field.replace(page.text[person.start : person.end], "宿主")
    field = re.sub(r"[^：:]*(?:→|->|➜) ?$", "升至", field)
    if pattern("<ranks.unreal>|<ranks.not_own>|后|→|->").search(field + rank.after[:2]):
        return None
    change = pattern(CHANGE).search(field)
    if _NUMBERED.search(rank.step.name):
        # Anything may have a level, so the field must be the plain one.
        told = pattern(_HOST_RISES).fullmatch(field, 0, change.start()) if change else pattern(_HOST_HAS).match(field)
    else:
        told = change or pattern("(?:[：:为是]|当前|<ranks.fields>) ?$").search(field)
    if not told:
        return None
    owner = named_in_panel(page, rank.clause, may_be_a_thing=not pattern("当前|宿主|恭喜").search(field))
    boxed = bool(not owner or page.bible.kind_of(owner))
    rank = rank.having(boxed=boxed, hosted=not owner, demotion=bool(change and change[2]), steady=False)
    return _claim(page, rank, owner or page.main_character, event=bool(change), telling=Telling.NARRATED)


def _claim(
    page: Page, rank: Named, person: str, *, event: bool = False, sure: bool = True, telling: Telling | None = None
) -> Claim:
    rivals = on_stage(page, rank.clause) - {person, rank.clause.speaker} if rank.rung.guessed else frozenset()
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
        detail=rank.rung._replace(rivals=rivals),
    )
