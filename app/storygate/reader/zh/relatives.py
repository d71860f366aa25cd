"""The phrase around a Chinese kinship word, and whose relative it speaks of: 他亡兄留下的独子."""

from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.body.kin import Word
from storygate.reader.shared.owners import Owner, as_owner, is_said_of_owner, last_named, owner_of, person_ending
from storygate.reader.shared.surroundings import before, nearby
from storygate.story.kin import tie_in

_QUALIFIERS = r"(?:<kin.qualifiers>|[^，的是和与]{1,3}岁的){0,3}"
_LEAD = (
    r"(?P<link>的|之|(?<!自)家的?|娘家的?|(?P<has>(?:[上下底][头面下])?(?:[只还就]?有|[只就还])(?:这么)?一?[个位]))?"
)
_LEAD += _QUALIFIERS + "$"
_CHAINED = r"(?:留下|所生|生|家里?)?的" + _QUALIFIERS
_DESCRIPTION = r"(?:<kin.describes>)[^的是]{0,8}的" + _QUALIFIERS
_ORDINALS = "小大老二三四五六七八九"


class Phrase(NamedTuple):
    word: Word
    start: int
    whose: Owner | None = None
    owned: bool = False
    """The text says whose relative it is, though the reader may not know who that is."""
    counted: bool = False
    """It is said that there is one: 她有个弟弟."""
    joint: Owner | None = None
    """The first of the two in 是林晚和沈砚的舅舅."""


def phrase_of(page: Page, word: Word, previous: Phrase | None) -> Phrase:
    clause = word.clause
    if previous and previous.word.clause is clause and (chain := _chained(page, previous, word)):
        return chain
    lead = page.lexicon.pattern(_LEAD).search(before(page, clause, word.start))
    words = lead[0] if lead else ""
    at = word.start - len(words)
    if words:
        sole = page.lexicon.pattern("<kin.sole>").search(words) is not None
        word = word._replace(present="这" in words and "这么" not in words, sole=sole)
    linked = page.text[word.start] == "之" or bool(words.strip(_ORDINALS))
    counted = bool(lead and lead["has"])
    if mention := person_ending(clause, at):
        joint = person_ending(clause, mention.start - 1) if page.text[mention.start - 1] in "和与" else None
        joint = joint if joint and page.text.endswith("是", clause.start, joint.start) else None
        start = (joint or mention).start
        # 林晚师姐 is Lin Wan herself, unless she is said to be it.
        if linked or mention.form == "pronoun" or page.text.endswith("是", clause.start, start):
            return Phrase(word, start, _as_possessor(page, mention), True, counted, joint and as_owner(joint))
        return Phrase(word, at)
    if counted:
        whose = owner_of(page, clause, at) if is_said_of_owner(page, clause, at) else None
        whose = whose._replace(sure=False) if whose else _speaker(clause, sure=False)
        return Phrase(word, at, whose, owned=True, counted=True)
    return _unmarked(page, word, at) or _described(page, word) or Phrase(word, at, owned=bool(lead and lead["link"]))


def point_of_view(page: Page, phrase: Phrase, relative: str | None) -> Owner | None:
    """In 她带着弟弟石头, the brother is the subject's."""
    clause, at = phrase.word.clause, phrase.start
    if phrase.owned or clause.quoted or person_ending(clause, at):
        return None
    if at == clause.start and relative is None:
        # 妹妹看着他.
        other = page.after(clause, phrase.word.end)
        return Owner(other.entity, False) if other else None
    own = clause.subject_mention is None or clause.subject_mention.start < at
    around = [other for other in reversed(nearby(page, clause, 2, 0)) if own or other is not clause]
    # In 林晚十七，弟弟石头十二，妹妹小满六岁 both are Lin Wan's.
    subjects = (other.subject for other in around if not (at == clause.start and _opens_with_a_relative(page, other)))
    subject = next((subject for subject in subjects if subject and subject != relative), None)
    return Owner(subject, False) if subject else None


def _opens_with_a_relative(page: Page, clause: Clause) -> bool:
    name = clause.subject_mention
    return bool(
        name and page.lexicon.pattern(_QUALIFIERS + "<kin.terms>").fullmatch(page.text, clause.start, name.start)
    )


def _as_possessor(page: Page, mention: Mention) -> Owner:
    """A script names the speaker of each 我."""
    return as_owner(mention)._replace(
        named=mention.form == "name" or (page.script and page.text[mention.start] == "我")
    )


def _speaker(clause: Clause, *, sure: bool) -> Owner | None:
    return Owner(clause.speaker, sure) if clause.speaker else None


def _unmarked(page: Page, word: Word, at: int) -> Phrase | None:
    """The possessor is a word that the analysis has left open."""
    clause, lead = word.clause, before(page, word.clause, at)
    if clause.quoted and (humble := page.lexicon.pattern("(?:<kin.oneself>|我)$").search(lead)):
        return Phrase(word, at - len(humble[0]), _speaker(clause, sure=clause.speaker_sure), owned=True)
    if lead.endswith(("自己", "自家")):
        whose = Owner(clause.subject, clause.subject_sure) if clause.subject else None
        return Phrase(word._replace(present=word.present or lead.endswith("自家")), at - 2, whose, owned=True)
    if lead.endswith(("他", "她", "你", "您")):
        named = [each.entity for each in clause.mentions if each.form == "name"]
        return Phrase(word, at - 1, last_named(page, clause, (*named, clause.speaker)), owned=True)
    if word.present and clause.subject_mention and clause.subject_mention.end < at:
        return Phrase(word, at, as_owner(clause.subject_mention), owned=True)
    return None


def _described(page: Page, word: Word) -> Phrase | None:
    """A whole description may follow the possessor: 关羽一手带大的侄女."""
    mention = page.before(word.clause, word.start)
    if mention and page.lexicon.pattern(_DESCRIPTION).fullmatch(page.text, mention.end, word.start):
        return Phrase(word, mention.start, as_owner(mention), owned=True)
    return None


def _chained(page: Page, first: Phrase, word: Word) -> Phrase | None:
    """林晚母亲的弟弟 is an uncle on her mother's side."""
    if not page.lexicon.pattern(_CHAINED).fullmatch(page.text, first.word.end, word.start):
        return None
    near, far = tie_in(first.word.value), tie_in(word.value)
    tie = near.then(far) if near and far else None
    if tie is None:
        return Phrase(word, first.start, owned=True)
    return first._replace(word=word._replace(start=first.word.start, value=str(tie)))
