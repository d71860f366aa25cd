"""Realms, levels and titles in Chinese: who holds one, and who rises or falls."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.factions import characters, described, doer, named_just_before
from storygate.reader.shared.figures import as_presupposed, protagonist, sentence_around
from storygate.reader.shared.ladders import Step, steps_on, unsettled
from storygate.reader.zh.facts.figures.labels import named_in_panel
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.numerals import parse_number
from storygate.story.ranks import Rung

_LEVEL = re.compile(
    r"[Ll][Vv]\.? ?(\d{1,4})|(?:(?<=等级[：:])|(?<=等级)) ?(\d{1,4})级?|"
    r"(?<![\d第])(\d{1,3}|[一二三四五六七八九十]{1,3})[级品星](?!台阶|石阶|楼梯|阶梯|风|地震)"
)
_CALLING = re.compile(r"(?:(?![的了是])[\u3400-\u9fff]){1,3}?[师者士匠工]")
_LAYER = r"第?([一二三四五六七八九十\d]{1,3})[层重星段阶转]天?"
_STAGE = rf"<ranks.realm_suffixes>?的?(?:{_LAYER}<ranks.phases>?|(<ranks.phases>))?"
_STAGE_BEFORE = re.compile(r"([一二三四五六七八九\d])[星段]$|(副)$")
_CHANGE = r"(?:(<ranks.rises>)|(<ranks.falls>))(?:[^，]{0,8}?[为到至成作])?"
_CHANGE += r"[了：: ]{0,2}(?:[^，的]{1,6}[的部组科处局队连营团司厂会院校所])?<ranks.fillers>{0,2}$"
_IS = (
    r"(?:<ranks.is>|<ranks.fields>[为：: ]?)(?:[^，的是]{1,8}[的部组科处局队连营团司厂会院校所])??<ranks.fillers>{0,4}$"
)
_ADVERBS = r"(?:<ranks.is>|<ranks.fillers>|<ranks.fields>|<ranks.between>){0,7}"
_AFTER_HOLDER = (
    r"(?:的?<ranks.fillers>{0,2}<ranks.holders>|<ranks.fields>|而已|罢了|了|啊|呢|吧|多年|已有|的人|$|[^\u3400-\u9fff])"
)
_APPOSED = re.compile(r"(?:.{1,10}的)?(?:.{1,6}[部组科处局队连营团司厂会院校所])?")
_HAS_A_DEPUTY = ("长", "理", "监", "裁", "任")
_REACH = 24


class _Named(NamedTuple):
    """A rank as it stands in the text, with its stage."""

    clause: Clause
    start: int
    end: int
    step: Step
    rung: Rung
    before: str
    after: str


def extract(page: Page) -> Iterator[Claim]:
    steps = list(steps_on(page))
    taken = {start - lead for _, start, _, _ in steps for lead in (0, 2)}
    found = [_named(page, *each) for each in (*steps, *_levels(page, taken))]
    for rank in found:
        if claim := _read(page, rank):
            yield claim
    yield from unsettled(page)


def _levels(page: Page, taken: set[int]) -> Iterator[tuple[Clause, int, int, Step]]:
    """Numbered ranks. Each calling has a ladder of its own: 三级炼丹师 is not Lv.3."""
    for match in _LEVEL.finditer(page.text):
        clause, level = page.clause_at(match.start()), parse_number(match[1] or match[2] or match[3])
        calling = _CALLING.match(page.text, match.end())
        if clause and level and match.start() not in taken and (calling or match[0][-1] not in "品星"):
            step = Step(calling[0] if calling else "等级", int(level), match[0].strip(), steady=bool(calling))
            yield clause, match.start(), calling.end() if calling else match.end(), step


def _named(page: Page, clause: Clause, start: int, end: int, step: Step) -> _Named:
    lexicon = page.lexicon
    rung = Rung(step.index_, steady=step.steady)
    stage = lexicon.pattern(_STAGE).match(page.text, end, max(end, clause.end))
    if stage and stage[1]:
        rung, end = rung._replace(stage=int(parse_number(stage[1]) or 0), scale="layer"), stage.end()
    elif stage and stage[2]:
        rung, end = rung._replace(stage=int(lexicon.meanings("ranks.phases")[stage[2]]), scale="phase"), stage.end()
    elif stage:
        end += len(stage[0].removesuffix("的"))
    if lead := _STAGE_BEFORE.search(page.text[max(clause.start, start - 2) : start]):
        rung, start = rung._replace(stage=int(parse_number(lead[1] or "0") or 0), scale="layer"), start - len(lead[0])
    elif step.name.endswith(_HAS_A_DEPUTY):
        rung = rung._replace(stage=1, scale="layer")
    before = page.text[max(clause.start, start - _REACH) : start]
    return _Named(clause, start, end, step, rung, before, page.text[end : min(clause.end, end + _REACH)])


def _read(page: Page, rank: _Named) -> Claim | None:
    lexicon, clause = page.lexicon, rank.clause
    if lexicon.pattern("<ranks.not_after>").match(rank.after) or rank.before.endswith(("从", "由", "前", "准", "半步")):
        return None
    if clause.panel or lexicon.pattern("^ *<ranks.fields>[：:] ?$").search(rank.before):
        return _from_panel(page, rank)
    lead = page.text[max(sentence_around(page, clause)[0].start, rank.start - 2 * _REACH) : rank.start]
    if lexicon.pattern("<ranks.past>|<ranks.hidden>").search(lead + rank.after[:6]):
        return None
    if titled := _titled(page, rank):
        # A deputy is called 韩科长 too, but is never introduced as 科长韩柏.
        introduced = any(each.start >= rank.end and each.entity == titled for each in clause.mentions)
        if not introduced and rank.step.name in lexicon.words("ranks.headships") and rank.step.ladder == rank.step.name:
            return None
        if not introduced and rank.rung.stage == 1 and rank.step.name.endswith(_HAS_A_DEPUTY):
            rank = rank._replace(rung=rank.rung._replace(stage=None))
        return _claim(page, rank, titled, telling=_title_telling(clause))
    if lexicon.pattern("<ranks.unreal>").search(rank.before) or as_presupposed(page, clause) not in FACTUAL:
        return None
    if lexicon.pattern("<ranks.conditions>").search(lead):
        return None
    change = lexicon.pattern(_CHANGE).search(rank.before)
    if change or lexicon.pattern("<ranks.achieved>").match(rank.after):
        return _changed(page, rank, change)
    if (
        not rank.after
        and _APPOSED.fullmatch(rank.before)
        and not characters(clause)
        and (named := named_just_before(page, clause))
    ):
        return _claim(page, rank, named)
    if not rank.before and not rank.after and _is_breakthrough(page, clause):
        person = next(
            (
                each.subject
                for each in reversed(page.clauses[max(0, clause.index - 6) : clause.index + 1])
                if each.subject
            ),
            None,
        )
        return _claim(page, rank, person, event=True, sure=False) if person else None
    if wearer := _wearer(page, rank):
        return _claim(page, rank, wearer, sure=False)
    holder = _holder(page, rank)
    promoted = lexicon.pattern("<ranks.from_now>").search(lead) or (rank.after.startswith("了") and "是" in rank.before)
    if any(not each.sure and each.entity == holder for each in clause.mentions):
        rank = rank._replace(rung=rank.rung._replace(guessed=True))
    return _claim(page, rank, holder, event=bool(promoted), telling=as_presupposed(page, clause)) if holder else None


def _is_breakthrough(page: Page, clause: Clause) -> bool:
    """The new realm is often a sentence by itself: 瓶颈碎了。筑基！"""
    nearby = page.text[max(0, clause.start - 2 * _REACH) : clause.end + 6]
    return not clause.quoted and page.lexicon.pattern("<ranks.breaks_through>").search(nearby) is not None


def _wearer(page: Page, rank: _Named) -> str | None:
    """韩柏正了正上尉肩章, 她丹田里那颗金丹."""
    people = {person.entity for person in characters(rank.clause) if person.end <= rank.start and person.sure}
    shown = page.lexicon.pattern("的?<ranks.insignia>").match(rank.after)
    inside = page.lexicon.pattern("(?:丹田|体内|紫府)[里中内的那颗枚尊]{0,4}$").search(rank.before)
    if (
        len(people) != 1
        or not (shown or inside)
        or page.lexicon.pattern("<ranks.someone_else>|<ranks.perceives>").search(rank.before)
    ):
        return None
    return people.pop()


def _title_telling(clause: Clause) -> Telling:
    """A title is the person's own even in a question or a plan."""
    if clause.telling in (Telling.SUPPOSED, Telling.DENIED) and clause.quoted:
        return Telling.SPOKEN
    return clause.telling


def _titled(page: Page, rank: _Named) -> str | None:
    """韩柏上尉, 苏贵人, 上尉韩柏, 炼气三层的陆迟."""
    verb = page.text[rank.start : rank.end] in page.lexicon.words("ranks.also_verbs")
    realm = page.lexicon.pattern("<ranks.achieved>|的?<ranks.holders>").match(rank.after)
    link = page.lexicon.pattern("的?<ranks.holders>?的?").match(rank.after)
    for person in characters(rank.clause):
        if person.form != "name":
            continue
        if person.start <= rank.start < person.end:
            # A name that is only a title, or is always written with it, says nothing.
            whole = page.text[person.start : person.end]
            return person.entity if whole != page.bible.name(person.entity) and person.start < rank.start else None
        if person.end == rank.start and not verb and not realm:
            return person.entity
        if (
            link
            and person.start == rank.end + link.end()
            and not verb
            and not page.lexicon.pattern(_CHANGE).search(rank.before)
        ):
            return person.entity
    return _by_surname(page, rank)


def _by_surname(page: Page, rank: _Named) -> str | None:
    def build() -> dict[str, list[str]]:
        families: dict[str, list[str]] = {}
        for person in page.bible.of_kind(EntityKind.CHARACTER):
            families.setdefault(person.name[:1], []).append(person.id)
        return families

    surname = rank.before[-1:]
    inside_a_name = any(each.start < rank.start <= each.end for each in rank.clause.mentions)
    if inside_a_name or not surname or surname in page.lexicon.words("ranks.not_surnames"):
        return None
    family = page.lexicon.once(("ranks.families", page.bible.entities), build).get(surname, [])
    if rank.step.ladder in ("位分", "宫阶"):
        family = [person for person in family if page.genders.get(person) == "female"]
    if len(family) > 1:
        nearby = page.clauses[max(0, rank.clause.index - 12) : rank.clause.index + 6]
        family = list({each.entity for clause in nearby for each in clause.mentions if each.entity in family})
    return family[0] if len(family) == 1 else None


def _changed(page: Page, rank: _Named, change: re.Match[str] | None) -> Claim | None:
    clause, pattern = rank.clause, page.lexicon.pattern
    if change and (
        not pattern(_AFTER_HOLDER + "|之|后").match(rank.after) or re.search("封了?一[个位名]$", rank.before)
    ):
        return None
    verb = rank.start - len(rank.before) + (change.start() if change else len(rank.before))
    people = [person for person in characters(clause) if person.end <= rank.start]
    # The last one named is who moves: 封她为妃, 把她降为答应, 帮她突破. In 他的徒弟突破 it is nobody we know.
    gap = page.text[people[-1].end if people else clause.start : verb]
    if pattern("<ranks.someone_else>|^的(?!<ranks.fields>|<ranks.insignia>|丹田|体内|任命|名字)").search(gap):
        return None
    person = people[-1].entity if people else named_just_before(page, clause) or doer(page, clause, rank.start)
    # Nobody agrees which way 品 runs, so any change that is told stands.
    lowered = bool(change and change[2]) or rank.step.name.endswith("品")
    rank = rank._replace(rung=rank.rung._replace(demotion=lowered))
    return _claim(page, rank, person, event=True, sure=bool(people)) if person else None


def _holder(page: Page, rank: _Named) -> str | None:
    """他只是个炼气期的小修士, 以她筑基后期的修为."""
    lexicon, clause = page.lexicon, rank.clause
    if not lexicon.pattern(_AFTER_HOLDER).match(rank.after) and not re.search("(?:[这那]个|堂堂|区区)$", rank.before):
        return None
    people = [person for person in characters(clause) if person.end <= rank.start]
    gap = page.text[people[-1].end if people else clause.start : rank.start].lstrip("“")
    own_level = lexicon.pattern("的?(?:修为|境界|实力)").match(rank.after)
    if own_level and people and lexicon.pattern(_ADVERBS).fullmatch(gap):
        return people[-1].entity
    if own_level and re.fullmatch("[以凭]?[他她]那?", gap):
        return clause.subject
    link = lexicon.pattern(_IS).search(gap)
    if link is None or not lexicon.pattern(_ADVERBS).fullmatch(gap[: link.start()]):
        return None
    if people:
        # In 给他一个总监 the person is the object of a verb.
        opens = lexicon.pattern(_ADVERBS).fullmatch(page.text[clause.start : people[-1].start])
        apposed = gap.startswith(("一", "这", "区区", "堂堂"))
        return people[-1].entity if opens or not apposed else None
    if re.match("[身作贵]为", gap):
        return described(page, clause)
    # With no subject, 一个筑基修士 is somebody new.
    said_of_subject = lexicon.pattern("是|身为|作为|贵为|在|<ranks.fields>").search(gap)
    return (
        clause.subject if said_of_subject and clause.subject_sure and not gap.startswith(("是", "这", "那")) else None
    )


def _from_panel(page: Page, rank: _Named) -> Claim | None:
    lexicon = page.lexicon
    field = re.split(r"(?<![：:]) (?!$)|[|｜【]", rank.before)[-1]
    for person in characters(rank.clause):
        field = field.replace(page.text[person.start : person.end], "宿主")
    field = re.sub(r"[^：:]*(?:→|->|➜) ?$", "升至", field)
    change = lexicon.pattern(r"(?:^|宿主|恭喜|您|你|<ranks.fields>)(?:提升：|[已经成功：: ]){0,4}" + _CHANGE).search(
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
    page: Page, rank: _Named, person: str, *, event: bool = False, sure: bool = True, telling: Telling | None = None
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
