"""Turns a kinship word and the two people that a language's grammar has found for it into claims."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.owners import Owner, is_said_of_owner, owner_of
from storygate.reader.shared.reality import is_negated, is_real, told
from storygate.reader.shared.stage import on_stage
from storygate.reader.shared.surroundings import REACH, has, nearby, reach_back, reach_on, words_in
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.kin import ADDRESS, ONLY_CHILD, RELATIVE_OF, Among, Term, Tie, tie_in

_EXCHANGES = {
    "zh": ("哥弟", "兄弟", "姐妹", "姊妹", "叔伯"),
    "en": (("older", "younger"), ("elder", "younger"), ("big", "little")),
}
_STAGE_CLAUSES = 30
_ONLY_OF_A_SEX = {"独子": "son", "儿子": "son", "独女": "daughter", "女儿": "daughter", "闺女": "daughter"}
_COUNTED_IN_ONE_WORD = {"长子": "大", "长女": "大", "次子": "二", "次女": "二", "幼子": "小", "幼女": "小"}
_ELDER_OF_PAIR = {"兄妹": "male", "姐弟": "female"}


class Word(NamedTuple):
    """A kinship word where it stands."""

    clause: Clause
    start: int
    end: int
    value: str
    granted: bool = False
    """It stands beside a name, so it holds even in a question or a plan."""
    present: bool = False
    sole: bool = False
    """Both as in `Among`."""


def kin_words(page: Page) -> Iterator[Word]:
    meanings = page.lexicon.meanings("kin.terms")
    lookalikes = page.find("kin.lookalikes")
    shadowed = {offset for start, end in lookalikes for offset in range(start, end)}
    for clause, start, end in page.cues("kin.terms"):
        if start not in shadowed and clause.telling is not Telling.DREAMED:
            yield Word(clause, start, end, meanings[page.text[start:end]].replace("_", " "))


def kinship(page: Page, word: Word, whose: Owner | None, who: Owner | None) -> Iterator[Claim]:
    """`who` is the `word` of `whose`. Either is None where the text has someone that the reader cannot name."""
    clause, telling = word.clause, told(page, word.clause, word.start)
    if word.granted and telling not in FACTUAL:
        telling = Telling.SPOKEN
    if who and not _fits(page, word, who):
        who, word = None, word._replace(present=True)
    whose = None if whose and who and whose.id == who.id else whose
    if not (whose or who or word.present) or telling not in FACTUAL or _is_pretence(page, word):
        return
    changed = _is_news(page, word)
    at, term = (word.start, word.end), _term_at(page, word)
    claim = page.claim(clause, Attribute.KIN, "", word.value, event=changed, telling=telling, focus=at, detail=term)
    yield from _relative_of(page, word, claim, whose, who)
    if whose and who:
        yield claim._replace(subject=whose.id, slot=who.id, sure=whose.sure and who.sure)


def _is_news(page: Page, word: Word) -> bool:
    """Whether the tie is made or revealed here. No wedding makes one of blood."""
    around = nearby(page, word.clause, 2, 1)
    cues = {page.text[start:end] for start, end in words_in(page, "kin.changes", around[0].start, around[-1].end)}
    if _tie_of(word.value).is_by_blood:
        cues -= page.lexicon.words("kin.weddings")
    lead = nearby(page, word.clause, 1, 0)[0].start
    return bool(cues) or (not word.granted and has(page, "kin.revelations", lead, word.start))


def _is_pretence(page: Page, word: Word) -> bool:
    clause = word.clause
    start, end = reach_back(page, clause, word.start), reach_on(page, clause, word.end)
    if word.granted:
        # Beside a name, only a word just before can unsay it.
        start, end = max(start, word.start - REACH[page.lexicon.language] // 5), word.end
    if has(page, "kin.pretended", start, end):
        return True
    around = nearby(page, clause, 2, 1)
    following = page.clauses[min(around[-1].index + 1, len(page.clauses) - 1)]
    last = following if following.paragraph == clause.paragraph else around[-1]
    return has(page, "kin.lies", around[0].start, last.end)


def _relative_of(page: Page, word: Word, claim: Claim, whose: Owner | None, who: Owner | None) -> Iterator[Claim]:
    """The tie as seen from each end that has been made out, with everyone whom the other end could be."""
    tie = tie_in(word.value)
    if tie is None:
        return
    stage = on_stage(page, word.clause, _STAGE_CLAUSES)

    def seen_from(person: Owner, other: Owner | None, *, inverted: bool) -> Claim:
        certain = bool(other and other.sure and (other.named or page.bible.by_id[other.id].narrator))
        sex = tie.sex if inverted else page.genders.get(other.id, "") if other and certain else ""
        among = Among(other.id if other else "", certain, sex, stage, claim.detail, inverted, word.present, word.sole)
        value = str(tie.inverse()._replace(sex=page.genders.get(person.id, "")) if inverted else tie)
        return claim._replace(attribute=RELATIVE_OF, subject=person.id, value=value, sure=person.sure, detail=among)

    if who and who.id in page.bible.by_id:
        yield seen_from(who, whose, inverted=False)
    if whose:
        yield seen_from(whose, who, inverted=True)
    doubtful = not who.sure if who else word.present and word.clause.quoted and not (whose and whose.sure)
    if doubtful and tie.has_rivals:
        yield seen_from(Owner("", False), None, inverted=False)


def address(page: Page, word: Word, who: Owner | None, caller: Owner | None = None) -> Iterator[Claim]:
    """The caller, who is the speaker unless given, calls `who` by this word."""
    clause = word.clause
    caller = caller or (Owner(clause.speaker, clause.speaker_sure) if clause.speaker else None)
    if caller and who and who.id != caller.id and _fits(page, word, who) and told(page, clause, word.start) in FACTUAL:
        around = nearby(page, clause, 1, 1)
        yield page.claim(
            clause,
            ADDRESS,
            caller.id,
            word.value,
            slot=who.id,
            event=has(page, "kin.changes", around[0].start, around[-1].end),
            sure=who.sure and caller.sure,
            focus=(word.start, word.end),
            detail=_term_at(page, word),
        )


def pair_words(page: Page) -> Iterator[Word]:
    """Words that name both people at once: 兄妹, "cousins"."""
    meanings = page.lexicon.meanings("kin.pairs")
    for clause, start, end in page.cues("kin.pairs"):
        if page.text[end : end + 1] not in ("的", "'") and is_real(page, clause, start):
            yield Word(clause, start, end, meanings[page.text[start:end]].replace("_", " "))


def pair(page: Page, word: Word, first: Owner | None, second: Owner | None) -> Iterator[Claim]:
    sexes = [page.genders.get(each.id) for each in (first, second) if each]
    if (elder := _ELDER_OF_PAIR.get(page.text[word.end - 2 : word.end])) and set(sexes) == {"male", "female"}:
        word = word._replace(value=f"{'elder' if sexes[1] == elder else 'younger'} {word.value}")
    tie = _tie_of(word.value)
    term = Term(names_pair=True, by_blood=_term_at(page, word).by_blood)
    for claim in kinship(page, word._replace(present=True), first, second):
        if claim.attribute == Attribute.KIN:
            yield claim._replace(focus=None, detail=term)
        elif tie.inverse().bond == tie.bond:
            yield claim._replace(focus=None, detail=claim.detail._replace(term=term))


def changes(page: Page) -> Iterator[Claim]:
    """A wedding, a divorce or an adoption leaves the tie between those named open."""
    for clause, start, _ in page.cues("kin.changes"):
        if is_real(page, clause, start) and not is_negated(page, clause, start):
            named = [mention.entity for other in nearby(page, clause, 1, 1) for mention in characters(other)]
            first, *others = dict.fromkeys([clause.subject or "", *named] if clause.subject else named or [""])
            for other in others[:2]:
                yield page.claim(clause, Attribute.KIN, first, None, slot=other, event=True, sure=False)


def only_children(page: Page, whose_child: str) -> Iterator[Claim]:
    """`whose_child` is the pattern of what may stand between the person and the word: 是沈家的."""
    for clause, start, end in page.cues("kin.only_child"):
        if not is_real(page, clause, start) or is_negated(page, clause, start) or not clause.subject:
            continue
        since = clause.subject_mention.end if clause.subject_mention else clause.start
        if start - since < 40 and page.lexicon.pattern(whose_child).fullmatch(page.text, since, start):
            owner: Owner | None = Owner(clause.subject, clause.subject_sure)
        else:
            owner = owner_of(page, clause, start) if is_said_of_owner(page, clause, start) else None
            owner = None if page.text[start - 1 : start] == "的" else owner
        if owner:
            yield only_child(page, clause, owner, start, end)


def only_child(page: Page, clause: Clause, child: Owner, start: int, end: int) -> Claim:
    """An only son may have sisters."""
    sex = _ONLY_OF_A_SEX.get(page.text[start:end])
    value = f"only {sex}" if sex else ONLY_CHILD
    return page.claim(clause, Attribute.KIN, child.id, value, sure=child.sure, focus=(start, end))


def _term_at(page: Page, word: Word) -> Term:
    words = page.text[word.start : word.end]
    term = _term(page.lexicon, words) if words in page.lexicon.meanings("kin.terms") else Term()
    by_blood = has(page, "kin.by_blood", max(word.clause.start, word.start - 6), word.end)
    return term._replace(by_blood=by_blood, ordinal=_ordinal(page, word))


def _ordinal(page: Page, word: Word) -> str:
    """In 林三师兄 it counts; in 十三叔 and 老三哥哥 it is part of something else."""
    if page.text[word.start : word.end] in _COUNTED_IN_ONE_WORD:
        return _COUNTED_IN_ONE_WORD[page.text[word.start : word.end]]
    lead = page.text[max(0, word.start - 2) : word.start].rjust(2)
    return lead[1] if lead[1] in "大二三四五六七八九小" and lead[0] not in "十老第" else ""


def _fits(page: Page, word: Word, who: Owner) -> bool:
    """A word of the wrong sex shows that the person was misread."""
    tie = tie_in(word.value)
    entity = page.bible.by_id.get(who.id)
    gender = None if who.named else (entity.gender if entity else None) or page.genders.get(who.id)
    return not (tie and tie.sex and gender and tie.sex != gender)


def _term(lexicon: Lexicon, word: str) -> Term:
    def build() -> Term:
        meanings = lexicon.meanings("kin.terms")
        tie = _tie_of(meanings[word])
        exchanged = (word.replace(*pair) for both in _EXCHANGES[lexicon.language] for pair in (both, both[::-1]))
        opposite = next((other for other in exchanged if other != word and other in meanings), "")
        inverses = _plainest(lexicon, tie.inverse(), "male"), _plainest(lexicon, tie.inverse(), "female")
        bound = len(word) == 1 or word[0] in "之独长次幼嫡庶家舍犬爱亲胞"
        return Term(opposite, inverses, lexicon.ordered(f"kin.terms.{meanings[word]}")[0] if bound else "")

    return lexicon.once(("kin term", word), build)


def _tie_of(key: str) -> Tie:
    return tie_in(key.replace("_", " ")) or Tie("cousin")


def _plainest(lexicon: Lexicon, tie: Tie, sex: str) -> str:
    wanted = tie._replace(sex=sex)
    for key in lexicon.data("kin.terms"):
        other = _tie_of(key)
        if (
            other.bond == tie.bond
            and other.sphere == tie.sphere
            and not other.excludes(wanted)
            and (other.age or not tie.age)
        ):
            return lexicon.ordered(f"kin.terms.{key}")[0]
    return ""
