"""Whose rank it is."""

from storygate.reader.page import Page, characters
from storygate.reader.shared.owners import Owner, as_owner, person_ending
from storygate.reader.zh.bearers import bearer, closes
from storygate.reader.zh.facts.ranks.named import REACH, Named
from storygate.story.bible import EntityKind

_OFFICE = "[的部组科处局队连营团司厂会院校所郡州县府军阁宗门派店寺监台省衙房坊署班站场城卫]"
# 见到了少校 is no rise.
_RISES = "(?<![见看遇碰找等想提说听回来撞猜认带送请交走闯])<ranks.rises>|[拜任升提聘命立](?=.{1,4}为)"
CHANGE = f"(?:({_RISES})|(<ranks.falls>))" + "(?:.{0,8}?[为到至成作])?[了：: ]{0,2}(?:.{1,3}年)?"
CHANGE += "(?:[^的]{1,6}" + _OFFICE + ")?<ranks.fillers>{0,2}$"
_SURNAME_REACHES = (12, 80)
_MEASURED = r"(?:<ranks.is>|<ranks.fillers>|<ranks.fields>|<ranks.between>|[为：: ]|[正从]?.品|.{1,3}[年月天日]前){0,8}"
_HOLDER = "的?(?:(?!<bearers.verbal>)[^的了]){0,3}?<ranks.holders>(?!的)"
_ANY_NOUN = "的?(?:(?!<ranks.not_after>|<ranks.someone_else>|<people.dependants>|<factions.outsiders>)[^的了]){1,6}"
AFTER_HOLDER = rf"(?:{_HOLDER}|<ranks.fields>|"
AFTER_HOLDER += r"而已|罢了|了|啊|呢|吧|多年|已有|的人|.{0,2}[卡停困]了|$|[^\u3400-\u9fff])"


def title_holder(page: Page, rank: Named) -> str | None:
    """韩柏上尉, 苏贵人, 上尉韩柏, 炼气三层的陆迟."""
    verb = page.text[rank.start : rank.end] in page.lexicon.words("ranks.also_verbs")
    # 心中将林晚 and 从车上将林晚 name no general.
    verb = verb or (
        rank.step.name in ("上将", "中将")
        and not (rank.before[-1:] in "是的军" or person_ending(rank.clause, rank.start))
    )
    realm = page.lexicon.pattern("<ranks.achieved>|的?<ranks.holders>").match(rank.after)
    link = page.lexicon.pattern("的?<ranks.holders>?的?").match(rank.after)
    for person in characters(rank.clause):
        if person.form != "name":
            continue
        if person.start <= rank.start < person.end:
            # A name that is only a title, or is always written with it, says nothing.
            whole = page.text[person.start : person.end]
            inside = person.start < rank.start and rank.end <= person.end
            return person.entity if inside and whole != page.bible.name(person.entity) else None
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
    family = page.lexicon.once("ranks.families", build).get(surname, [])
    if rank.step.ladder in ("位分", "宫阶"):
        family = [person for person in family if page.genders.get(person) == "female"]
    # In 兵马指挥使, 马 is nobody: the person must be about, and the nearest is meant.
    for reach in _SURNAME_REACHES:
        around = page.clauses[max(0, rank.clause.index - reach) : rank.clause.index + reach]
        if near := {each.entity for clause in around for each in clause.mentions if each.entity in family}:
            return near.pop() if len(near) == 1 else None
    return family[0] if len(family) == 1 and len(rank.before) == 1 and len(rank.step.name) > 1 else None


def wearer_of(page: Page, rank: Named) -> str | None:
    """韩柏正了正上尉肩章, 她丹田里那颗金丹."""
    people = {person.entity for person in characters(rank.clause) if person.end <= rank.start and person.sure}
    shown = page.lexicon.pattern("的?(?:全部|一身)?<ranks.insignia>").match(rank.after)
    inside = page.lexicon.pattern("(?:丹田|体内|紫府)[里中内的那颗枚尊]{0,4}$").search(rank.before)
    if (
        len(people) != 1
        or not (shown or inside)
        or page.lexicon.pattern("<ranks.someone_else>|<ranks.perceives>").search(rank.before)
    ):
        return None
    return people.pop()


def holder_of(page: Page, rank: Named) -> Owner | None:
    """他只是个炼气期的小修士, 以她筑基后期的修为."""
    pattern, clause = page.lexicon.pattern, rank.clause
    said = any(word in rank.before for word in "是为个")
    if (not said or rank.after.startswith("着")) and page.text[rank.start : rank.end] in page.lexicon.words(
        "ranks.also_verbs"
    ):
        return None
    noun = pattern(_HOLDER).match(rank.after) or (said and pattern(_ANY_NOUN).fullmatch(rank.after))
    stated = bearer(page, clause, rank.start, rank.end + (noun.end() if noun else 0))
    if stated or not (closes(page, clause, rank.end) or pattern(AFTER_HOLDER).match(rank.after)):
        return stated
    people = [person for person in characters(clause) if person.end <= rank.start]
    gap = page.text[people[-1].end if people else clause.start : rank.start].replace(rank.step.ladder, "等级")
    if gap.startswith(("一个", "这个")) or len(gap) > REACH or not pattern(_MEASURED).fullmatch(gap):
        return None
    own_level = pattern("的?(?:修为|境界|实力)").match(rank.after)
    verb = pattern("(?:<ranks.is>|<ranks.fields>[为：: ]?)(?:<ranks.fillers>|[正从]?.品){0,4}$").search(gap)
    if people:
        # 陆迟终于筑基了.
        return as_owner(people[-1]) if own_level or verb or rank.after == "了" else None
    previous = page.previous(clause)
    if own_level and gap in ("", "一身") and previous and previous.subject_mention:
        # 陆迟不再留手，筑基期的修为尽数放出.
        perceives = pattern("<ranks.perceives>").search(previous.text)
        return None if perceives or len(characters(previous)) > 1 else as_owner(previous.subject_mention)
    # With no subject, 一个筑基修士 is somebody new.
    own = (pattern("在|只有|仅有|<ranks.fields>").search(gap) and verb) or (own_level and gap.startswith(("以", "凭")))
    return Owner(clause.subject, clause.subject_sure) if own and clause.subject else None
