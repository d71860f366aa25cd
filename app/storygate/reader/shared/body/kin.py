"""Turns a kinship word and the two people that a language's grammar has found for it into claims."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.body.owners import (
    Owner,
    has,
    is_negated,
    is_real,
    is_said_of_owner,
    nearby,
    owner_of,
    people,
    reach_back,
    reach_on,
    told,
)
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.kin import ADDRESS, ONLY_CHILD, RELATIVE_OF, Among, Term, Tie, tie_in

_EXCHANGES = {
    "zh": ("哥弟", "兄弟", "姐妹", "姊妹", "叔伯"),
    "en": (("older", "younger"), ("elder", "younger"), ("big", "little")),
}
_STAGE_CLAUSES = 30
_ELDER_OF_PAIR = {"兄妹": "male", "姐弟": "female"}


class Word(NamedTuple):
    """A kinship word where it stands."""

    clause: Clause
    start: int
    end: int
    value: str


def kin_words(page: Page) -> Iterator[Word]:
    meanings = page.lexicon.meanings("kin.terms")
    lookalikes = page.lexicon.find("kin.lookalikes", page.text)
    shadowed = {offset for start, end in lookalikes for offset in range(start, end)}
    for clause, start, end in page.cues("kin.terms"):
        if start not in shadowed and told(page, clause, start) in FACTUAL:
            yield Word(clause, start, end, meanings[page.text[start:end]].replace("_", " "))


def person_ending(clause: Clause, end: int) -> Mention | None:
    return next((mention for mention in people(clause) if mention.end == end), None)


def person_starting(clause: Clause, start: int) -> Mention | None:
    return next((mention for mention in people(clause) if mention.start == start), None)


def as_owner(mention: Mention | None) -> Owner | None:
    return Owner(mention.entity, mention.sure, mention.form == "name") if mention else None


def kinship(page: Page, word: Word, whose: Owner | None, who: Owner | None) -> Iterator[Claim]:
    """`who` is the `word` of `whose`. Either is None where the text has someone that the reader cannot name."""
    clause = word.clause
    if not (whose or who) or _is_pretence(page, word):
        return
    around = nearby(page, clause, 2, 1)
    changed = any(has(page, name, around[0].start, around[-1].end) for name in ("kin.changes", "kin.revelations"))
    by_blood = has(page, "kin.by_blood", max(clause.start, word.start - 4), word.start + 1)
    term = _term(page.lexicon, page.text[word.start : word.end])._replace(
        by_blood=by_blood, ordinal=_ordinal(page, word)
    )
    at, telling = (word.start, word.end), told(page, clause, word.start)
    claim = page.claim(clause, Attribute.KIN, "", word.value, event=changed, telling=telling, focus=at, detail=term)
    if not changed:
        yield from _relative_of(page, word, claim, whose, who)
    if whose and who and whose.id != who.id and _fits(page, word, who):
        yield claim._replace(subject=whose.id, slot=who.id, sure=whose.sure and who.sure)


def _is_pretence(page: Page, word: Word) -> bool:
    clause = word.clause
    if has(page, "kin.pretended", reach_back(page, clause, word.start), reach_on(page, clause, word.end)):
        return True
    around = nearby(page, clause, 2, 1)
    following = page.clauses[min(around[-1].index + 1, len(page.clauses) - 1)]
    last = following if following.paragraph == clause.paragraph else around[-1]
    return has(page, "kin.lies", around[0].start, last.end)


def _relative_of(page: Page, word: Word, claim: Claim, whose: Owner | None, who: Owner | None) -> Iterator[Claim]:
    """The tie as seen from each end that is certain, with everyone whom the other end could be."""
    tie = tie_in(word.value)
    for inverted, (known, other) in enumerate(((who, whose), (whose, who))):
        if not tie or not known or not known.sure or (inverted and not _is_certain(page, known)):
            continue
        certain = other and other.id != known.id and _is_certain(page, other)
        among = {other.id} if other and certain else _on_stage(page, word.clause) - {known.id}
        detail = Among(frozenset(among), other.id if other else "", claim.detail, bool(inverted))
        value = str(tie.inverse() if inverted else tie)
        yield claim._replace(attribute=RELATIVE_OF, subject=known.id, value=value, sure=bool(certain), detail=detail)


def _is_certain(page: Page, person: Owner) -> bool:
    return person.sure and (person.named or page.bible.by_id[person.id].narrator)


def _on_stage(page: Page, clause: Clause) -> set[str]:
    recent = page.clauses[max(0, clause.index - _STAGE_CLAUSES) : clause.index + 4]
    present = {each.entity for other in recent if other.scene == clause.scene for each in people(other)}
    return present | {entity.id for entity in page.bible.by_id.values() if entity.narrator}


def address(page: Page, word: Word, who: Owner | None, caller: Owner | None = None) -> Iterator[Claim]:
    """The caller, who is the speaker unless given, calls `who` by this word."""
    clause = word.clause
    caller = caller or (Owner(clause.speaker, clause.speaker_sure) if clause.speaker else None)
    if caller and who and who.id != caller.id and _fits(page, word, who):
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
            detail=_term(page.lexicon, page.text[word.start : word.end])._replace(ordinal=_ordinal(page, word)),
        )


def pairs(page: Page, joined: str, copula: str) -> Iterator[Claim]:
    """Reads "A and B are cousins", given the patterns for "and" and "are"."""
    for clause, start, end in page.cues("kin.pairs"):
        both = [mention for mention in people(clause) if mention.end <= start][-2:]
        if len(both) == 1 and both[0].start == clause.start + 1 and clause.index:
            # 那是林晚，与沈砚是表兄妹.
            earlier = people(page.clauses[clause.index - 1])[-1:]
            both = [each._replace(end=clause.start, sure=False) for each in earlier] + both
        if (
            len(both) < 2
            or both[0].entity == both[1].entity
            or page.text[end : end + 1] in ("的", "'")
            or not is_real(page, clause, start)
        ):
            continue
        first, second = both
        linked = page.lexicon.pattern(joined).fullmatch(page.text, first.end, second.start)
        if linked and page.lexicon.pattern(copula).fullmatch(page.text, second.end, start):
            word = page.text[start:end]
            value = page.lexicon.meanings("kin.pairs")[word].replace("_", " ")
            sexes = page.genders.get(first.entity), page.genders.get(second.entity)
            if (elder := _ELDER_OF_PAIR.get(word[-2:])) and set(sexes) == {"male", "female"}:
                value = f"{'elder' if sexes[1] == elder else 'younger'} {value}"
            sure = first.sure and second.sure
            claim = page.claim(clause, Attribute.KIN, first.entity, value, slot=second.entity, sure=sure)
            yield claim._replace(words=page.original[start:end], detail=Term(names_pair=True))


def changes(page: Page) -> Iterator[Claim]:
    """A wedding, a divorce or an adoption leaves the tie between those named open."""
    for clause, start, _ in page.cues("kin.changes"):
        if is_real(page, clause, start) and not is_negated(page, clause, start):
            named = [mention.entity for other in nearby(page, clause, 1, 1) for mention in people(other)]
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
            # 独子 is the only son, who may have sisters.
            value = (
                "only son"
                if page.text[start:end] == "独子"
                else "only daughter"
                if page.text[start:end] == "独女"
                else ONLY_CHILD
            )
            yield page.claim(clause, Attribute.KIN, owner.id, value, sure=owner.sure, focus=(start, end))


def _ordinal(page: Page, word: Word) -> str:
    """In 林三师兄 it counts; in 十三叔 and 老三哥哥 it is part of something else."""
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
