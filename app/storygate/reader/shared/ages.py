"""Whose age a number is, and whether it is their age now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.surroundings import either_side
from storygate.reader.shared.time_phrases import Phrase
from storygate.reader.shared.timings import looks_back, timing
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.numerals import Amount, parse_number, tidy
from storygate.story.times import AGE_GAP, AGE_GUESS, AgeGuess, Measure

_OLDEST = 150
_APPOSITION = 3
_IN_MIND = 60
"""Clauses, within which someone can be pointed at with no name."""
_CANDIDATES = 4
_TAIL = {"zh": 30, "en": 50}


@dataclass(frozen=True)
class AgeGrammar:
    """Lexicon patterns."""

    links: str
    """All that may stand between a person and their age."""
    qualifies: str
    """All that may stand between an age and the person after it."""
    ends: str
    """After an age that is the point of its clause."""
    then: str
    """After an age at which something happened."""
    describes: str
    """With \\0 for the age: someone is called a something of that age."""
    fronted: str
    """Before an age that opens the sentence of the person after it."""
    when: str
    """Before an age: it belongs to the time of something else."""
    this_year: str
    about_to: str
    """Before an age that is reached soon."""
    years_ago: str
    """Before an age, with the group `years`."""
    years_since: str
    """After an age, with the group `years`."""
    pointed_at: str
    """A clause, with \\0 for the age of someone who is not named. The group `who` points at them."""
    granted: str
    """In such a clause: the age is taken as known."""


def read_age(page: Page, phrase: Phrase, grammar: AgeGrammar) -> Iterator[Claim]:
    clause, pattern = phrase.clause, page.lexicon.pattern
    if phrase.length is None or phrase.length.low > _OLDEST or clause.telling not in (*FACTUAL, Telling.PLANNED):
        return
    before = either_side(page, clause)[0]
    if page.lexicon.find("age.apparent", phrase.before + " " + phrase.after[:4]):
        return
    age = Amount(phrase.length.low, phrase.length.high)
    if clause.telling is Telling.PLANNED:
        if not page.lexicon.pattern(grammar.about_to).search(phrase.before):
            return
        age = Amount(age.low - 1, age.high)
    owner = _owner(page, phrase, grammar, before)
    head = page.text[max((before or [clause])[0].start, phrase.start - 80) : phrase.start]
    tail = page.text[phrase.end : phrase.end + _TAIL[page.lexicon.language]].partition("\n")[0]
    years = pattern(grammar.years_ago).search(head) or pattern(grammar.years_since).search(tail)
    this_year = pattern(grammar.this_year).search(phrase.before)
    past = not this_year and (
        years
        or looks_back(page, phrase)
        or pattern(grammar.when).search(head)
        or pattern(grammar.then).match(phrase.after)
    )
    if owner and not past:
        yield _claim(page, phrase, *owner, age)
        return
    if not (owner or years or looks_back(page, phrase)) and (guess := _guess(page, phrase, grammar, age)):
        yield _claim(page, phrase, guess.people[0], False, age)._replace(attribute=AGE_GUESS, detail=guess)
        return
    whose = owner[0] if owner else clause.subject
    if past:
        for claim in timing(page, phrase, Measure.AGE):
            kin = [name for name in claim.detail.gist.names if name.startswith("@")]
            if aged := kin[0] if len(kin) == 1 and not owner else whose:
                yield claim._replace(detail=claim.detail._replace(aged=aged, recalled=True))
        if whose and years and not this_year and (count := parse_number(years["years"])):
            derived = _claim(page, phrase, whose, False, Amount(age.low + count - 1, age.high + count + 1))
            telling = Telling.SPOKEN if clause.quoted else Telling.BACKSTORY
            yield derived._replace(
                value=tidy(age.low + count), focus=None, words=f"{derived.words} + {years['years']}", telling=telling
            )


def age_gap(page: Page, clause: Clause, older: str, younger: str, focus: tuple[int, int]) -> Iterator[Claim]:
    years = parse_number(page.text[slice(*focus)])
    named = clause.subject_mention is None or clause.subject_mention.form == "name" or clause.quoted
    if years and older != younger and clause.telling in FACTUAL:
        yield page.claim(clause, AGE_GAP, older, years, slot=younger, sure=named, focus=focus)


def _guess(page: Page, phrase: Phrase, grammar: AgeGrammar, age: Amount) -> AgeGuess | None:
    clause, told = phrase.clause, f"{phrase.before}\0{phrase.after}"
    pointed = page.lexicon.pattern(grammar.pointed_at).match(told)
    granted = bool(page.lexicon.pattern(grammar.granted).search(told))
    # It is strangers who are "about forty".
    if not pointed or not (age.exact or (granted and pointed["who"])):
        return None
    who = pointed["who"] or ""
    found = _pointed_at(page, clause, who) if who else _last_spoken_of(page, clause, granted=granted)
    candidates = tuple(dict.fromkeys(filter(None, found)))
    # Narration keeps to whom it was telling of. Who says what of whom is less plain.
    return AgeGuess(age, candidates[:_CANDIDATES], granted and clause.quoted) if candidates else None


def _last_spoken_of(page: Page, clause: Clause, *, granted: bool) -> Sequence[str | None]:
    """A bare age goes on about whoever the last words were about, or is the speaker's answer."""
    goes_on = either_side(page, clause)[0]
    if clause.quoted and not goes_on:
        return [clause.speaker]
    if _after_stranger(page, clause):
        return []
    near = page.clauses[max(0, clause.index - (_APPOSITION if clause.panel or granted else 1)) : clause.index]
    loose = goes_on or granted or clause.panel
    return [
        each.entity
        for one in near
        for each in characters(one)
        if _is_own(page, each) and (loose or each.end == one.end)
    ][-1:]


def _pointed_at(page: Page, clause: Clause, who: str) -> list[str | None]:
    """Who can be meant by "I", "you", "she" or "this lad". The likeliest first."""
    found = page.lexicon.find("age.persons", who)
    person = page.lexicon.meanings("age.persons")[who[slice(*found[0])]] if found else ""
    speaker = clause.speaker if clause.speaker_sure else None
    if person == "speaker" and speaker:
        return [speaker]
    if person != "listener" and _after_stranger(page, clause):
        return []
    about = [each.entity for each in characters(clause) if each.form == "pronoun"]
    for each in reversed(page.clauses[max(0, clause.index - _IN_MIND) : clause.index]):
        about += filter(None, (*(mention.entity for mention in reversed(characters(each))), each.subject, each.speaker))
    if person == "speaker":
        return [clause.speaker, *about]
    genders = (person, None) if person in ("male", "female") else ("male", "female", None)
    others = (each for each in about if each != speaker and page.genders.get(each) in genders)
    meant = (each for each in others if clause.quoted or not page.bible.by_id[each].narrator)
    return [clause.addressee if person == "listener" else None, *meant]


def _after_stranger(page: Page, clause: Clause) -> bool:
    """Somebody who is not in the cast has come up since anyone was last mentioned."""
    for earlier in reversed(page.clauses[max(0, clause.index - _APPOSITION) : clause.index]):
        known = [each.end - earlier.start for each in characters(earlier) if each.form != "description"]
        if not earlier.quoted and page.lexicon.find("age.strangers", earlier.text[max(known, default=0) :]):
            return True
        if known:
            break
    return False


def _is_own(page: Page, mention: Mention) -> bool:
    """Not "Ann's son", nor "older than Ann"."""
    compared = page.text.endswith(("比", "than "), 0, mention.start)
    return not (compared or page.text.startswith(("的", "家", "'s"), mention.end))


def _claim(page: Page, phrase: Phrase, owner: str, sure: bool, age: Amount) -> Claim:
    value = tidy(age.low) if age.exact else tidy(round((age.low + age.high) / 2))
    telling = Telling.SPOKEN if phrase.clause.quoted else Telling.NARRATED
    return page.claim(
        phrase.clause, Attribute.AGE, owner, value, sure=sure, focus=phrase.place, detail=age, telling=telling
    )


def _owner(page: Page, phrase: Phrase, grammar: AgeGrammar, before: list[Clause]) -> tuple[str, bool] | None:
    """Who it is, and whether that is sure."""
    clause, pattern = phrase.clause, page.lexicon.pattern
    for mention in characters(clause):
        if mention.start >= phrase.end and pattern(grammar.qualifies).fullmatch(page.text, phrase.end, mention.start):
            named = mention.form == "name" or (mention.form == "pronoun" and page.lexicon.language == "zh")
            return (mention.entity, mention.sure) if named else None
    described = pattern(grammar.describes).search(f"{phrase.before}\0{phrase.after}")
    if not (described or pattern(grammar.ends).match(phrase.after) or pattern(grammar.then).match(phrase.after)):
        return None
    if ahead := page.before(clause, phrase.start):
        linked = ahead.form != "description" and pattern(grammar.links).fullmatch(page.text, ahead.end, phrase.start)
        return (ahead.entity, ahead.form == "name") if linked and ahead.sure else None
    if not pattern(grammar.links).fullmatch(phrase.before):
        return None
    for earlier in reversed(page.clauses[max(0, clause.index - _APPOSITION) : clause.index]):
        if earlier.sentence != clause.sentence:
            break
        if (apposed := characters(earlier)) and apposed[-1].end == earlier.end:
            return apposed[-1].entity, False
    following = either_side(page, clause)[1]
    if not before and following and following[0].subject_mention and pattern(grammar.fronted).fullmatch(phrase.before):
        return following[0].subject_mention.entity, False
    led = any(each.subject_mention and each.subject == clause.subject for each in before)
    if clause.subject and (led or (clause.subject_sure and not clause.quoted)):
        return (clause.subject, False) if pattern(grammar.this_year).search(phrase.before) else None
    return None
