"""The grammar of dying, killing, lying dead and surviving, in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.life import Fate
from storygate.reader.shared.surroundings import named_earlier
from storygate.reader.zh.last_moments import told_in_other_words
from storygate.reader.zh.victims import (
    DEALINGS,
    FARTHEST,
    OTHER_SUBJECT,
    fates_of,
    has_other_victim,
    undergoer,
)
from storygate.story.bible import EntityKind
from storygate.story.claims import TOLD_AS_PAST, Telling

_QUALIFIES = r"[^的，]{0,8}的(?:<people.roles>|<people.strangers>|<people.dependants>|[老小][^的]{1,2})?"
# Between a name and its death, these hold whatever other people, denials or verbs they like.
_ADVERBIAL = (
    r"(?:(?:还?没等|不等|[没连]|听|得知|见了|看了).{1,12}[就便才后]|[和跟与同].{1,8}一[起同道]|像.{1,8}(?:似的|一样|一般)地?"
    r"|(?:[握拉带当攥]着|为了?[救掩保护]).{1,8}(?<![累笑气吓急])|不知(?:什么时候|何时))<life.manners>?(?:已经)?"
)
_OBJECT_ENDS = r"$|于|在|后|之后|以后|的(?:人|凶手|那)|等|[、和与及]|父子|兄弟|全家|一家|下马|[一二两三]人"
_DONE = r"(?:已|既|遂|竟|乃|拔剑|拔刀|挥剑|一刀|一剑|一枪|手起刀落，?|立)$"
_THEN = r"^[^，]*，[^，]{0,3}(?:就能|就可以|才能|才好|也就)"
_HEAD = r"的?之?(?:首级|头颅|脑袋|人头|首|头$|性命|命$|咽喉|喉咙|眉心|太阳穴|心脏|喉管|脖子)"


def fates(page: Page) -> list[Fate]:
    kinds = page.lexicon.meanings("life.cues")
    found: list[Fate] = []
    for clause, start, end in page.cues("life.cues"):
        kind = kinds[page.text[start:end]]
        if kind == "rebirth" and clause.telling is Telling.NARRATED:  # The deaths so far were in another life.
            found += [
                Fate(clause, start, person, alive=True) for person in dict.fromkeys(fate.person for fate in found)
            ]
        elif read := _READERS.get(kind):
            found += (fate for fate in read(page, clause, start, end) if fate.alive or not _is_undone(page, fate))
    return found + [fate for fate in told_in_other_words(page) if not _is_undone(page, fate)]


def _is_undone(page: Page, fate: Fate) -> bool:
    """Only feared, ordered or feigned, or stopped in time: 举剑自刎，被一把夺下; 再晚一步就死了."""
    pattern, clause = page.lexicon.pattern, fate.clause
    if pattern("<life.unfulfilled>").search(page.text, clause.start, fate.verb):
        return True
    sentence = page.sentence(clause)
    if pattern("再[晚迟慢]").match(page.text, sentence[0].start):
        return True
    after = page.text[fate.verb : sentence[-1].end]
    return bool(
        pattern("(?<![没未能不])<life.averted>").search(after) or (clause.quoted and pattern(_THEN).search(after))
    )


def _dies(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    text, pattern = page.text, page.lexicon.pattern
    if page.lexicon.named_pattern("life.patterns.not_meant").match(text, end, clause.end):
        return
    earlier, following = page.before(clause, start), page.after(clause, end)
    if following and following.form == "name" and _qualifies(page, end, following):
        yield from (fate._replace(long_ago=True) for fate in fates_of(page, clause, start, following, event=False))
        return
    subject = clause.subject_mention
    if (
        subject
        and text[end - 1] != "的"
        and text[end : clause.end] in ("", "了")
        and pattern(_ADVERBIAL).fullmatch(text, subject.end, start + (text[start] == "就"))
    ):
        yield from (fate._replace(implied=True, affirmed=True) for fate in fates_of(page, clause, start, subject))
        return
    figurative = earlier and text.endswith(("那个", "以前的", "从前的", "过去的", "原来的"), 0, earlier.start)
    transitive = following and following.start == end and text[end - 1] not in "在于"  # Not 死在他手里.
    describes = text.startswith("的", end, clause.end - 1)
    if not (figurative or transitive or describes) and _is_literal(page, clause, start, end):
        yield from (fate for fate in undergoer(page, clause, start) if fate.sure or not has_other_victim(page, clause))


def _qualifies(page: Page, verb_end: int, person: Mention) -> bool:
    """死在城头的老将甲"""
    return bool(page.lexicon.pattern(_QUALIFIES).fullmatch(page.text, verb_end, person.start))


def _is_literal(page: Page, clause: Clause, start: int, end: int) -> bool:
    """Not 累死了 or 顶死了."""
    text, pattern = page.text, page.lexicon.pattern
    word, earlier = text[start:end], page.before(clause, start)
    if word.endswith("的"):
        return end == clause.end and "是" in text[clause.start : start]
    if word == "死于" or start in (clause.start, earlier and earlier.end) or not (word[0] == "死" or word == "没了"):
        return True
    causes = "<life.before_death>$|<life.fatal_causes>$" if word == "死在" else "<life.before_death>$"
    return bool(pattern(causes).search(text, clause.start, start))


def _fades(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """Words that mean death only where there is mortal danger."""
    whole = clause.end - end <= 5 if page.text[end - 1] != "了" else clause.end == end
    vanished = clause.quoted and page.text[start:end] == "没了" and not page.before(clause, start)
    errand = page.text[end - 2 : end] in ("出来", "起来", "上来") and "过" in page.text[end : clause.end]
    if (
        whole
        and not vanished
        and not errand
        and page.lexicon.pattern("<life.peril>|<life.strokes>").search(page.text, max(0, start - 200), end + 80)
    ):
        yield from (fate._replace(implied=True) for fate in _dies(page, clause, start, end))


def _kills(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    text, pattern = page.text, page.lexicon.pattern
    done = text.startswith("了", end) and text[start:end] not in ("刺", "砍")  # These may only wound.
    victim = page.after(clause, end)
    if (
        clause.quoted
        and not pattern("[被已遭]|是").search(text, clause.start, start)
        and not page.before(clause, start)
    ):
        return  # 杀了他! is an order.
    if text.startswith("之", end) and end + 1 == clause.end and not clause.quoted:
        yield from _last_other(page, clause, start)
    elif victim and pattern("了?(?:<people.roles>|[敌贼叛魏蜀吴]将)?").fullmatch(text, end, victim.start):
        finished = done or end - start > 1 or pattern(_DONE).search(text, max(0, start - 6), start)
        if (finished or text.startswith("于", victim.end)) and pattern(_OBJECT_ENDS).match(
            text, victim.end, clause.end
        ):
            yield from fates_of(page, clause, start, victim)
    elif end - start > 1 or pattern("[了之讫]|于|$").match(text, end, clause.end):
        yield from _acted_on(page, clause, start, end)


def _last_other(page: Page, clause: Clause, verb: int) -> Iterator[Fate]:
    """乃杀之: whoever the killer has just been dealing with, if that is one person."""
    earlier = (each for each in page.clauses[max(0, clause.index - DEALINGS) : clause.index] if not each.quoted)
    others = {each.subject for each in earlier if each.subject_mention and each.paragraph == clause.paragraph} - {
        clause.subject
    }
    following = page.clauses[clause.index + 1 : clause.index + 2]
    interrupted = any(each.quoted or page.lexicon.pattern("<life.pleads>").search(each.text) for each in following)
    if (
        len(others) == 1
        and clause.subject
        and not interrupted
        and not page.lexicon.pattern("[命令喝叱教]").search(clause.text)
    ):
        yield Fate(clause, verb, others.pop() or "", sure=False)


def _acted_on(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """把甲杀了, 甲被乙杀了"""
    text, pattern = page.text, page.lexicon.pattern
    if not pattern("[了之讫]?(?:$|[在于]|后|的$|当场|示众|过去$)").match(text, end, clause.end):
        return
    for mention in characters(clause):
        if mention.end <= start and text[mention.start - 1] in "把将":
            if not pattern(OTHER_SUBJECT).search(text[mention.end : start]):
                yield from fates_of(page, clause, start, mention)
            return
    by = "[被遭叫让](?!.*[把将去])|[被遭]" if text.startswith("死了", end - 1) else "被|遭|为(?=.{1,8}所)"
    if passive := pattern(by).search(text, clause.start, start):
        # In a fight the one who is struck down is often not the last subject, but whoever faced them.
        named = bool(page.before(clause, passive.start())) or "曰" not in text
        for fate in undergoer(page, clause, passive.start()):
            yield fate._replace(verb=start, sure=fate.sure and named)
    elif pattern("<life.self_deaths>").match(text, start):
        yield from _dies(page, clause, start, end)


def _severs(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    victim = page.after(clause, end)
    if (
        victim
        and not clause.quoted
        and page.text[end : victim.start] in ("", "了")
        and page.lexicon.pattern(_HEAD).match(page.text, victim.end, clause.end)
    ):
        yield Fate(clause, start, victim.entity, victim.sure, implied="首" not in page.text[victim.end : clause.end])


def _remains(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    owner = page.before(clause, start)
    if clause.quoted and (page.intended(clause, start) or page.text[start:end] == "首级"):
        return
    if page.lexicon.pattern(".{0,4}?(?:没有?|未能?)(?:找到|发现|寻到|见到)|呢|地|报告").match(
        page.text, end, clause.end
    ):
        return
    if owner and page.lexicon.pattern("(?:的|之|那具)?(?:[^的了着]{2,3}的)?").fullmatch(page.text, owner.end, start):
        bare_pronoun = owner.form == "pronoun" and owner.end == start and page.text[start] not in "生死临"
        if not bare_pronoun:
            yield from fates_of(page, clause, start, owner, event=False, sure=owner.form != "pronoun")


def _mourns(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """已故的甲, 安葬了甲, 把甲埋了, 给甲烧纸"""
    text = page.text
    dead = page.after(clause, end)
    if (
        dead
        and text[end - 1] != "在"
        and page.lexicon.pattern("[了的：]?<people.roles>?").fullmatch(text, end, dead.start)
    ):
        if not page.lexicon.pattern(OTHER_SUBJECT).match(text[dead.end : clause.end][:3]):
            yield from fates_of(page, clause, start, dead, event=False)
    elif (dead := page.before(clause, start)) and text[dead.start - 1] in "把将给为替" and start - dead.end <= 2:
        if text.startswith("自己", dead.start):
            return
        yield from fates_of(page, clause, start, dead, event=False)


def _covers(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """A sheet is drawn over a face, or somebody else closes the eyes."""
    text, pattern = page.text, page.lexicon.pattern
    shrouded = pattern("<life.shrouds>").search(text, max(0, start - FARTHEST), start)
    served = page.before(clause, start)
    if (
        served
        and text[served.start - 1] in "替给为"
        and pattern("[上了]{0,2}.{0,2}白(?:布|[床被]?单)").match(text, end)
    ):
        yield Fate(clause, start, served.entity, served.sure)
        return
    if not shrouded and text[start] not in "合阖抚":
        return
    part = pattern("的?(?:脸|头|面[孔容])" if shrouded else "[的了]?(?:[^的]{2,4}的)?双?眼(?![前镜])")
    owner = page.after(clause, end)
    if owner and owner.start - end <= 1:
        if part.match(text, owner.end) and ((shrouded and owner.form == "name") or owner.entity != clause.subject):
            yield Fate(clause, start, owner.entity, owner.sure)
    elif served and text[served.start - 1] in "替给为帮":
        if part.match(text, end):
            yield Fate(clause, start, served.entity, served.sure)
    elif shrouded and pattern("了?(?:头顶|头|脸)上?$").match(text, end, clause.end):
        carried = _last_named(page, clause)
        if carried and "被" in text[carried.end : start]:
            yield Fate(clause, start, carried.entity, carried.sure, implied=True)


def _last_named(page: Page, clause: Clause) -> Mention | None:
    return page.before(clause, clause.end) or named_earlier(page, clause, EntityKind.CHARACTER)


def _vitals(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """探了探他的鼻息，摇了摇头"""
    gone = page.lexicon.named_pattern("life.patterns.no_vitals")
    patient = page.possessor(clause, start) or (None if clause.mentions else _last_named(page, clause))
    if patient and gone.search(page.text, end, page.sentence(clause)[-1].end):
        owned = page.text.startswith("的", patient.end)
        yield Fate(clause, start, patient.entity, patient.sure and owned, implied=True)


def _bodies(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    """一具尸体，正是甲"""
    for later in page.clauses[clause.index + 1 : clause.index + 3]:
        named = page.after(later, later.start)
        if (
            named
            and named.end == later.end
            and page.lexicon.pattern("(?:正|竟|竟然|赫然|果然|就)?是").fullmatch(page.text, later.start, named.start)
        ):
            yield Fate(later, named.start, named.entity, named.sure)


def _survives(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    if clause.telling in TOLD_AS_PAST and page.text[start] in "还仍依尚":
        return  # 那会儿他还有气
    for fate in undergoer(page, clause, start):
        yield fate._replace(alive=True, event=fate.person in (clause.speaker, clause.addressee))


def _revives(page: Page, clause: Clause, start: int, end: int) -> Iterator[Fate]:
    other = page.after(clause, end) or page.before(clause, start)
    if other and other.entity != clause.subject:
        yield Fate(clause, start, other.entity, other.sure, alive=True)
    else:
        yield from (fate._replace(alive=True) for fate in undergoer(page, clause, start))


_READERS = {
    "dies": _dies,
    "fades": _fades,
    "kills": _kills,
    "severs": _severs,
    "remains": _remains,
    "mourns": _mourns,
    "covers": _covers,
    "vitals": _vitals,
    "bodies": _bodies,
    "survives": _survives,
    "revives": _revives,
}
