"""The grammar of dying, killing, lying dead and surviving, in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.life import Fate
from storygate.story.bible import EntityKind

_AND = frozenset("、和与及跟同")
_NOT_MEANT = (
    r"一般|一样|似的|般|[的这那]?条?心|<people.dependants>"
    r"|[一二两三四五六七八九十几数百千\d]+[个名人匹头条只次回]|不少|好多|很多|多少|大半|之[计心意士地罪]|吗|么|没有?$|才|也|的话"
)
# Between a name and its death, these mean that somebody or something else dies.
_OTHER_SUBJECT = (
    r"^(?:的(?!<people.parts>|生命|生机|心跳|脉搏)|之|家|手下|部下|麾下|军|兵)|<people.dependants>|<life.mortals>"
)
_REPORTS = r"<life.learns>"
_OBJECT_ENDS = r"$|于|在|后|之后|以后|的(?:人|凶手|那)|等|[、和与及]|父子|兄弟|全家|一家|下马|[一二两三]人"
_DONE = r"(?:已|既|遂|竟|乃|拔剑|拔刀|挥剑|一刀|一剑|一枪|手起刀落，?|立)$"
_HEAD = r"的?之?(?:首级|头颅|脑袋|人头|首|头$|性命|命$|咽喉|喉咙|心脏|喉管|脖子)"


def fates(page: Page) -> Iterator[Fate]:
    kinds = page.lexicon.meanings("life.cues")
    for clause, start, end in page.cues("life.cues"):
        if read := _READERS.get(kinds[page.text[start:end]]):
            yield from read(page, clause, start, end)


def _together(page: Page, clause: Clause, mention: Mention) -> list[Mention]:
    """甲、乙和丙"""
    group = [mention]
    for others in (reversed(clause.mentions), clause.mentions):
        for other in others:
            before = other.end + 1 == group[0].start and page.text[other.end] in _AND
            after = group[-1].end + 1 == other.start and page.text[group[-1].end] in _AND
            if other.kind is EntityKind.CHARACTER and (before or after):
                group.insert(0 if before else len(group), other)
    return group


def _fates_of(
    page: Page, clause: Clause, verb: int, mention: Mention, *, event: bool = True, sure: bool = True
) -> list[Fate]:
    return [
        Fate(clause, verb, each.entity, each.sure and sure, event=event) for each in _together(page, clause, mention)
    ]


def _undergoer(page: Page, clause: Clause, verb: int) -> list[Fate]:
    """Whom an intransitive verb is about."""
    text, pattern = page.text, page.lexicon.pattern
    named = page.before(clause, verb)
    subject = clause.subject_mention
    if subject and named and named is not subject and subject.end <= verb:
        between = text[subject.end : named.start]
        named = named if pattern(_REPORTS).search(between) else subject
    elif named and not subject and pattern("(?:<prose.prepositions>|[了着])$").search(text, clause.start, named.start):
        named = None
    if named:
        gap = text[named.end : verb].partition("被")[0].partition("在")[0]
        if pattern(_OTHER_SUBJECT).search(gap) or pattern(_REPORTS).search(gap) or len(gap) > 14:
            return []
        return _fates_of(page, clause, verb, named)
    if pattern("<life.mortals>|<people.strangers.male>|<people.strangers.female>|<people.roles>").search(
        text, clause.start, verb
    ):
        return []
    if not clause.subject or pattern(_REPORTS).search(text, clause.start, verb):
        return []
    return [Fate(clause, verb, clause.subject, clause.subject_sure and not _has_other_victim(page, clause))]


def _has_other_victim(page: Page, clause: Clause) -> bool:
    """甲一刀砍中乙，当场毙命: it is 乙 who dies."""
    blow = page.lexicon.pattern("<life.blows>")
    for earlier in reversed(page.clauses[max(0, clause.index - 4) : clause.index]):
        if earlier.sentence != clause.sentence or "被" in earlier.text:
            break
        if blow.search(earlier.text):
            return True
        if earlier.subject_mention:
            break
    return False


def _dies(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    text = page.text
    if page.lexicon.pattern(_NOT_MEANT).match(text, end, clause.end):
        return
    following = page.after(clause, end)
    if (
        following
        and following.form == "name"
        and page.lexicon.pattern("[^的，]{0,6}的<people.roles>?").fullmatch(text, end, following.start)
    ):
        yield from _fates_of(page, clause, start, following, event=False)
    elif text[start] == "死" and page.lexicon.pattern("<life.overstated>$").search(text, clause.start, start):
        return
    elif not (following and following.start == end) and not text.startswith("的", end, clause.end - 1):
        yield from (
            fate for fate in _undergoer(page, clause, start) if fate.sure or not _has_other_victim(page, clause)
        )


def _fades(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """Words that mean death only where there is mortal danger."""
    if page.lexicon.pattern("<life.peril>").search(page.text, max(0, start - 200), end + 80):
        yield from (fate._replace(sure=False) for fate in _dies(page, clause, start, end))


def _kills(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    text, pattern = page.text, page.lexicon.pattern
    done = text.startswith("了", end)
    victim = page.after(clause, end)
    if victim and pattern("了?(?:<people.roles>|[敌贼叛魏蜀吴]将)?").fullmatch(text, end, victim.start):
        finished = done or end - start > 1 or pattern(_DONE).search(text, max(0, start - 6), start)
        if (finished or text.startswith("于", victim.end)) and pattern(_OBJECT_ENDS).match(
            text, victim.end, clause.end
        ):
            yield from _fates_of(page, clause, start, victim)
    elif end - start > 1 or pattern("[了之讫]|于|$").match(text, end, clause.end):
        yield from _acted_on(page, clause, start, end)


def _acted_on(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """把甲杀了, 甲被乙杀了"""
    text, pattern = page.text, page.lexicon.pattern
    if not pattern("[了之讫]?(?:$|[在于]|后|的$|当场|过去$)").match(text, end, clause.end):
        return
    for mention in clause.mentions:
        if mention.kind is EntityKind.CHARACTER and mention.end <= start and text[mention.start - 1] in "把将":
            if not pattern(_OTHER_SUBJECT).search(text[mention.end : start]):
                yield from _fates_of(page, clause, start, mention)
            return
    if passive := pattern("被|遭|为(?=.{1,8}所)").search(text, clause.start, start):
        yield from (fate._replace(verb=start) for fate in _undergoer(page, clause, passive.start()))
    elif pattern("<life.self_deaths>").match(text, start):
        yield from _dies(page, clause, start, end)


def _severs(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    victim = page.after(clause, end)
    if (
        victim
        and page.text[end : victim.start] in ("", "了")
        and page.lexicon.pattern(_HEAD).match(page.text, victim.end, clause.end)
    ):
        yield Fate(clause, start, victim.entity, victim.sure and page.text[victim.end : clause.end].find("首") >= 0)


def _remains(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    owner = page.before(clause, start)
    if owner and page.lexicon.pattern("(?:的|之|那具)?(?:[^的了着]{2,3}的)?").fullmatch(page.text, owner.end, start):
        bare_pronoun = owner.form == "pronoun" and owner.end == start and page.text[start] not in "生死临"
        if not bare_pronoun:
            yield from _fates_of(page, clause, start, owner, event=False)


def _mourns(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """已故的甲, 安葬了甲, 把甲埋了, 给甲烧纸"""
    text = page.text
    dead = page.after(clause, end)
    if dead and page.lexicon.pattern("[了的：]?<people.roles>?").fullmatch(text, end, dead.start):
        if not page.lexicon.pattern(_OTHER_SUBJECT).match(text[dead.end : clause.end][:3]):
            yield from _fates_of(page, clause, start, dead, event=False)
    elif (dead := page.before(clause, start)) and text[dead.start - 1] in "把将给为替" and start - dead.end <= 2:
        yield from _fates_of(page, clause, start, dead, event=False)


def _covers(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """A sheet is drawn over a face, or somebody else closes the eyes."""
    text, pattern = page.text, page.lexicon.pattern
    dead = page.after(clause, end)
    if dead and dead.start - end <= 1 and dead.entity != clause.subject:
        shrouded = pattern("<life.shrouds>").search(text, max(0, start - 20), start)
        if pattern("的?(?:脸|头|面[孔容])" if shrouded else "的?(?:[^的]{2,4}的)?双?眼").match(text, dead.end) and (
            shrouded or text[start] in "合阖抚"
        ):
            yield Fate(clause, start, dead.entity, dead.sure)
    elif (
        (dead := page.before(clause, start))
        and text[dead.start - 1] in "替给为帮"
        and pattern("了?(?:双?眼|白布)").match(text, end)
    ):
        yield Fate(clause, start, dead.entity, dead.sure)


def _survives(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    for fate in _undergoer(page, clause, start):
        yield fate._replace(alive=True, event=fate.person in (clause.speaker, clause.addressee))


def _revives(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    other = page.after(clause, end) or page.before(clause, start)
    if other and other.entity != clause.subject:
        yield Fate(clause, start, other.entity, other.sure, alive=True)
    else:
        yield from (fate._replace(alive=True) for fate in _undergoer(page, clause, start))


_READERS = {
    "dies": _dies,
    "fades": _fades,
    "kills": _kills,
    "severs": _severs,
    "remains": _remains,
    "mourns": _mourns,
    "covers": _covers,
    "survives": _survives,
    "revives": _revives,
}
