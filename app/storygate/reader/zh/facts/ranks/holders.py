"""Whose rank it is."""

import re

from storygate.reader.page import Page
from storygate.reader.shared.factions import characters, described, doer
from storygate.reader.zh.facts.ranks.named import Named
from storygate.story.bible import EntityKind

_OFFICE = "[的部组科处局队连营团司厂会院校所]"
CHANGE = r"(?:(<ranks.rises>)|(<ranks.falls>))(?:[^，]{0,8}?[为到至成作])?"
CHANGE += r"[了：: ]{0,2}(?:[^，的]{1,6}" + _OFFICE + ")?<ranks.fillers>{0,2}$"
_IS = r"(?:<ranks.is>|<ranks.fields>[为：: ]?)(?:[^，的是]{1,8}" + _OFFICE + ")??"
_IS += r"(?:[正从]?.品)?<ranks.fillers>{0,4}$"
_ADVERBS = r"(?:<ranks.is>|<ranks.fillers>|<ranks.fields>|<ranks.between>|.{1,3}[年月天日]前){0,7}"
AFTER_HOLDER = r"(?:的?<ranks.fillers>{0,2}<ranks.holders>|<ranks.fields>|"
AFTER_HOLDER += r"而已|罢了|了|啊|呢|吧|多年|已有|的人|.{0,2}[卡停困]了|$|[^\u3400-\u9fff])"


def title_holder(page: Page, rank: Named) -> str | None:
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
            and not page.lexicon.pattern(CHANGE).search(rank.before)
        ):
            return person.entity
    return _by_surname(page, rank)


def _by_surname(page: Page, rank: Named) -> str | None:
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


def wearer_of(page: Page, rank: Named) -> str | None:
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


def holder_of(page: Page, rank: Named) -> str | None:
    """他只是个炼气期的小修士, 以她筑基后期的修为."""
    lexicon, clause = page.lexicon, rank.clause
    if not lexicon.pattern(AFTER_HOLDER).match(rank.after) and not re.search("(?:[这那]个|堂堂|区区)$", rank.before):
        return None
    people = [person for person in characters(clause) if person.end <= rank.start]
    gap = page.text[people[-1].end if people else clause.start : rank.start].lstrip("“")
    own_level = lexicon.pattern("的?(?:修为|境界|实力)").match(rank.after)
    if own_level and people and lexicon.pattern(_ADVERBS).fullmatch(gap):
        return people[-1].entity
    if own_level and re.fullmatch("[以凭]?[他她]那?", gap):
        return clause.subject
    previous = page.clauses[clause.index - 1]
    if own_level and gap in ("", "一身") and previous.sentence == clause.sentence and previous.subject_mention:
        # 陆迟不再留手，筑基期的修为尽数放出.
        perceives = lexicon.pattern("<ranks.perceives>").search(previous.text)
        return None if perceives or len(characters(previous)) > 1 else previous.subject
    link = lexicon.pattern(_IS).search(gap)
    if link is None or not lexicon.pattern(_ADVERBS).fullmatch(gap[: link.start()]):
        return None
    if people:
        # In 给他一个总监 the person is the object of a verb.
        opens = lexicon.pattern(_ADVERBS).fullmatch(page.text[clause.start : people[-1].start])
        apposed = gap.startswith(("一", "这", "区区", "堂堂"))
        return people[-1].entity if opens or not apposed else None
    if gap.startswith("我") and clause.quoted:
        return clause.speaker
    if gap.startswith(("他", "她")):
        return doer(page, clause, rank.start)
    if re.match("[身作贵]为", gap):
        return described(page, clause)
    # With no subject, 一个筑基修士 is somebody new.
    said_of_subject = lexicon.pattern("是|身为|作为|贵为|在|<ranks.fields>").search(gap)
    return (
        clause.subject if said_of_subject and clause.subject_sure and not gap.startswith(("是", "这", "那")) else None
    )
