"""Who belongs to a faction, joins it or leaves it, in Chinese."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.factions import (
    belongs,
    characters,
    described,
    doer,
    factions_on,
    leaves,
    named_just_before,
    unsettled,
)
from storygate.reader.shared.figures import sentence_around
from storygate.story.claims import FACTUAL, Claim, Telling

_REACH = 20
_ROLE = r"[的里中]?(?:那边的)?(?:人|[^，。的和与跟同向对被把给派来去说让叫要]{0,5}?的?<factions.members>)"
_OFFICE = "的?[^的和与跟同向对被把给派来去说让叫要]{1,5}[官员长使师监理]"
# After "is", any word for a kind of person will do: 是赤焰门的头号车手.
_CALLING = "的[^，。的和与跟同向对被把给派来去说让叫要敌仇客恩对帮]{1,4}(?<![老])[手家主师员长头目匠工]"
_WHOLE_ROLE = f"(?:{_ROLE}|{_CALLING})" + r"(?:之一|出身|了|啊|呀|呢|吧|嘛|而已|罢了)?(?:$|[^\u3400-\u9fff])"
_IS = r"^<factions.between>{0,4}(<factions.is>)(?:一?[个名位]|堂堂|咱们|我们|你们|他们|[\u3400-\u9fff]{2})??$"
_OPENING = "<factions.between>{0,4}"
# What may stand before a faction's name, with what must then follow it.
_FRAMES = (
    ("[在替为给]", "[里中]?<factions.works>"),
    ("在", r"[里中]?[当做干任][了过着]?[\u3400-\u9fff\d]{0,5}?<factions.members>"),
    ("在", "[当做任](?!客|众|年|时|天|晚|地|中|场|了个|什么|啥|卧底|内应|[生买]意|买卖)."),
    ("[领拿吃][着的]是?", "的?(?:月俸|俸禄|工资|薪水|军饷|饷|粮饷)"),
    ("[投拜][在到]", "的?门下"),
    ("以", _ROLE + "的?(?:身份|名义)"),
    ("代表", "<factions.represents>"),
    ("(?:[回返赶][到了去]{0,2})?(?:自己)?的?<factions.own>", ""),
    ("[要得该]?回", "[去向]?(?:复命|交差|述职)"),
)
_UNLISTED = r"(?:是|身为|作为|我们|加入了?|投靠了?|拜入了?)([^的了个一，是]{2,3}<factions.name_endings>)$"
_PLACE_WORD = r"了?(?:[\u3400-\u9fff]{2})??$"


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
        if name and not page.lexicon.pattern("<factions.no_names>").search(name[1]):
            yield name.span(1)


def _change(page: Page, clause: Clause, faction: Mention, before: str, after: str) -> Claim | None:
    pattern = page.lexicon.pattern
    if pattern("<factions.unreal>").search(before[-8:].replace("愿", "")) and not pattern("不再是$").search(before):
        return None
    people = characters(clause)
    person = doer(page, clause, faction.start)
    if pattern("<factions.expels>(?:[\u3400-\u9fff]{1,3})?$|<factions.leaves>了?$|不再是$").search(before) or pattern(
        ".{0,3}<factions.parted>"
    ).match(after):
        return leaves(page, clause, person, faction) if person else None
    if pattern("(?:<factions.joins>|<factions.takes_in>)" + _PLACE_WORD).search(before):
        # 进了青云宗的山门 is a journey.
        entered = pattern("(?:进了|入了|重回|重返|回归)$").search(before)
        if person and not (entered and after and not after.startswith(("门下", "做", "当"))):
            return belongs(page, clause, person, faction, event=True, sure=not entered)
    if person and pattern("<factions.becomes>了?(?:一?[个名位])?$").search(before) and pattern(_ROLE).match(after):
        return belongs(page, clause, person, faction, event=True)
    if pattern(".{0,3}<factions.recruits>").match(after):
        taken = next(
            (each.entity for each in people if each.start > faction.end), person if before.endswith("被") else None
        )
        return belongs(page, clause, taken, faction, event=True) if taken else None
    return None


def _membership(page: Page, clause: Clause, faction: Mention, before: str, after: str) -> Claim | None:
    pattern = page.lexicon.pattern
    lead = page.text[max(sentence_around(page, clause)[0].start, faction.start - 2 * _REACH) : faction.start]
    if pattern("<factions.past>|<factions.secret>").search(lead + after) or before.endswith(("前", "原")):
        return None
    person = _named_after(page, clause, faction) or _speaker(page, clause, before)
    if person is None and clause.telling in FACTUAL:
        person = _said_to_belong(page, clause, faction, after)
    if person is None:
        return None
    changed = pattern("<factions.revealed>|<ranks.from_now>").search(lead) or after.rstrip("”").endswith("了")
    claim = belongs(page, clause, person, faction, event=bool(changed), sure=clause.subject_sure)
    if before.endswith(("我们", "咱们")) and clause.telling is Telling.BACKSTORY:
        return claim._replace(telling=Telling.SPOKEN)
    return claim._replace(telling=Telling.BACKSTORY) if re.match(".{1,2}[了过].{1,3}[年月]", after) else claim


def _named_after(page: Page, clause: Clause, faction: Mention) -> str | None:
    """青岚宗长老苏棠, 青岚宗的苏棠, 青岚宗，苏棠."""
    if clause.text == page.text[faction.start : faction.end]:
        first, *rest = sentence_around(page, clause)
        names = characters(rest[0]) if first is clause and rest else []
        return next((each.entity for each in names if each.end - each.start == len(rest[0].text)), None)
    person = next((each for each in characters(clause) if each.start >= faction.end), None)
    if person is None or person.form != "name":
        return None
    gap = re.sub("^派来|[名就]?[叫是]$", "", page.text[faction.end : person.start])
    # In 弟子将陆迟围住, 将 is no general.
    if page.lexicon.pattern(f"{_ROLE}(?<![人将])|[大守主副名老猛]将|{_OFFICE}").fullmatch(gap):
        return person.entity
    # In 来到青岚宗的苏棠 the faction is a place, or the object of a verb.
    opens = page.text[max(clause.start, faction.start - 1) : faction.start] in ("", "“", "是", "：", "下", "辈", "乃")
    return person.entity if opens and gap in ("", "的", "的那个", "那位") else None


def _speaker(page: Page, clause: Clause, before: str) -> str | None:
    """我们青云宗."""
    ours = page.lexicon.pattern("(?:我们|咱们|(?:^|[是乃欺辱犯闯入])我)$").search(before)
    return clause.speaker if ours and clause.quoted else None


def _said_to_belong(page: Page, clause: Clause, faction: Mention, after: str) -> str | None:
    pattern = page.lexicon.pattern
    earlier = [person for person in characters(clause) if person.end <= faction.start]
    gap = page.text[earlier[-1].end if earlier else clause.start : faction.start].lstrip("“")
    person = doer(page, clause, faction.start)
    if any(pattern(_OPENING + before).fullmatch(gap) and pattern(rest).match(after) for before, rest in _FRAMES):
        return person
    link = pattern(_IS).search(gap)
    if link is None:
        return None if gap or earlier or not pattern(_WHOLE_ROLE).match(after) else named_just_before(page, clause)
    if not earlier and link[1] in ("身为", "作为", "贵为"):
        return described(page, clause) if pattern(_WHOLE_ROLE).match(after) else None
    if not earlier and (link[1][0] in "这一堂" or (gap.startswith("是") and not _is_introduction(page, clause))):
        return None
    role = pattern(_ROLE + "(?!的)" if link[1][0] in "这一堂身作" else _WHOLE_ROLE).match(after)
    return person if role or after == "的" or (link[1][0] in "属隶效供就任师出来" and not after) else None


def _is_introduction(page: Page, clause: Clause) -> bool:
    """In 他回头，是赤焰门的人, it is someone else who has come."""
    previous = page.clauses[clause.index - 1]
    introduces = page.lexicon.pattern("<factions.introduces>").search(previous.text)
    return (
        clause.index > 0
        and previous.sentence == clause.sentence
        and bool(introduces or named_just_before(page, clause))
    )
