"""Finds the event that a date or a length of time belongs to."""

from collections.abc import Iterator
from itertools import islice

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.gist import LONGEST_CLAUSE, content, gist_of
from storygate.reader.shared.surroundings import either_side, in_clause
from storygate.reader.shared.time_phrases import Phrase
from storygate.story.claims import FACTUAL, TOLD_AS_PAST, Claim, Telling
from storygate.story.gist import Gist
from storygate.story.times import TIMING, YEAR, Measure, Timing

_CLAUSES_BACK = 6
_REACH = {"zh": 9, "en": 60}
"""How far from its date the words for an event stand, in characters."""
_OPENING = 9
"""How many times further the opening of a dated scene reaches."""


def is_present(clause: Clause) -> bool:
    return clause.telling is Telling.NARRATED and not clause.quoted


def last_subject(page: Page, clause: Clause) -> str | None:
    """Whom the paragraph was last about."""
    earlier = reversed(page.clauses[max(0, clause.index - _CLAUSES_BACK) : clause.index])
    return next((each.subject for each in earlier if each.subject and each.paragraph == clause.paragraph), None)


def looks_back(page: Page, phrase: Phrase) -> bool:
    clause = phrase.clause
    if clause.telling in TOLD_AS_PAST:
        return True
    ahead = either_side(page, clause)[0]
    start = max(ahead[0].start if ahead else clause.start, phrase.start - 80)
    return bool(page.lexicon.find("time.looks_back", page.text[start : phrase.start]))


def is_granted(page: Page, clause: Clause) -> bool:
    """A question takes its dates for granted: "Where were you on the night of the fire?"."""
    if clause.telling is not Telling.SUPPOSED:
        return clause.telling in FACTUAL
    return clause.quoted and not any(
        in_clause(page, "time.supposes", each) for each in (*either_side(page, clause)[0], clause)
    )


def timing(page: Page, phrase: Phrase, measure: Measure, *, present: bool = False) -> Iterator[Claim]:
    bare = not (phrase.before or phrase.after) and phrase.length and phrase.length.unit < YEAR
    if bare and measure is Measure.LASTED:
        return
    clauses, gist = event_of(page, phrase, whole=measure is Measure.TOOK or present)
    events = [(clauses, gist)] if present or gist.atoms or gist.topic or len(gist.names) > 1 else []
    before, after = either_side(page, phrase.clause)
    if measure in (Measure.AGO, Measure.DATE) and not before and not phrase.before and not gist.topic:
        # A time that opens a sentence dates all of it.
        others = (([clause], gist_of(page, [clause])) for clause in after if clause not in clauses)
        events += islice(((one, other) for one, other in others if other.topic), 1)
    if not events or any(in_clause(page, "time.again", clause) for clause in clauses):
        return
    clause = phrase.clause
    pointed = page.lexicon.find("time.looks_back", phrase.after[:8]) or phrase.before.endswith(("这", "那"))
    recalled = measure is Measure.AGO or pointed or clause.text.endswith("的") or looks_back(page, phrase)
    told = Timing(measure, gist, phrase.length, phrase.when, bool(recalled) and not present, present)._replace(
        wide=_wide(page, phrase, present=present), beside=_beside(page, phrase), manner=_manner(page, phrase)
    )
    value = page.text[phrase.start : phrase.end]
    telling = Telling.SPOKEN if clause.telling is Telling.SUPPOSED else None
    for clauses, gist in events:
        subject, detail = _with_people(page, clause, clauses, told._replace(gist=gist))
        yield page.claim(clause, TIMING, subject, value, focus=phrase.place, detail=detail, telling=telling)


def _with_people(page: Page, clause: Clause, clauses: list[Clause], told: Timing) -> tuple[str, Timing]:
    """Whose event it is, and the timing with all who take part in it."""
    subject, (before, after) = _whose(clauses, told.gist), either_side(page, clause)
    sure = {each.subject for each in clauses if each.subject_sure}
    people = {*sure, None if clause.quoted else clause.subject}
    if not (subject or before or told.gist.topic.startswith(("!", "death"))) and after and after[0].subject_mention:
        people.add(subject := after[0].subject_mention.entity)
    if subject.startswith("@") and not any(each.mentions for each in clauses):
        people.add(clause.speaker or clause.subject or last_subject(page, clause))
    sure.update(each.entity for one in clauses for each in one.mentions if each.sure and each.form != "description")
    # Whom a speaker calls "he" is seldom plain.
    third = page.lexicon.words("time.third_person")
    sure -= {each.entity for each in clause.mentions if clause.quoted and page.text[each.start : each.end] in third}
    names = told.gist.names.union(filter(None, people))
    guessed = frozenset(name for name in names - sure if name[0] not in "@%")
    return subject, told._replace(gist=told.gist._replace(names=names), guessed=guessed)


def _manner(page: Page, phrase: Phrase) -> frozenset[str]:

    def marks(text: str) -> set[str]:
        meanings = page.lexicon.meanings("time.manner")
        return {meanings[text[first:last]] for first, last in page.lexicon.find("time.manner", text)}

    start = (either_side(page, phrase.clause)[0] or [phrase.clause])[-1].start
    found = marks(page.text[max(start, phrase.start - LONGEST_CLAUSE) : phrase.end] + phrase.after) - {"denied"}
    found |= marks(f"{phrase.before[-6:]} {phrase.after[:4]}")
    return frozenset((found | {"so_far"} if phrase.after.startswith("了") else found) - {"none"})


def _wide(page: Page, phrase: Phrase, *, present: bool) -> Gist:
    before, after = either_side(page, phrase.clause)
    if present:
        reach = _OPENING * _REACH[page.lexicon.language]
        after = page.between(phrase.end, phrase.end + reach)
        if phrase.clause.quoted or (phrase.before.endswith("是") and not before):
            # "That was the sixth of March" dates what has just been told.
            before = page.between(phrase.start - reach, phrase.clause.start)
    return gist_of(page, [*before, phrase.clause, *after], [phrase.place])


def _beside(page: Page, phrase: Phrase) -> frozenset[str]:
    reach = _REACH[page.lexicon.language] // 3
    near = phrase.before[-reach - 1 :] + " " + phrase.after[:reach]
    return content(page.lexicon, near)[0]


def lead_up(page: Page, phrase: Phrase) -> Gist:
    """The phrase's sentence, with what is said just before it."""
    talk = page.between(phrase.start - _OPENING * _REACH[page.lexicon.language], phrase.end) or [phrase.clause]
    return gist_of(page, [*talk, *either_side(page, phrase.clause)[1]], [phrase.place])


def event_of(page: Page, phrase: Phrase, *, whole: bool) -> tuple[list[Clause], Gist]:
    """The phrase's own clause or, where that says too little, its neighbours too."""
    before, after = either_side(page, phrase.clause)
    clauses = [*before, phrase.clause, *after] if whole else [phrase.clause]
    reach = _REACH[page.lexicon.language]
    gist = gist_of(page, clauses, [phrase.place], None if whole else (phrase.start - reach, phrase.end + reach))
    if whole or gist.topic or len(gist.names) > 1 or len(gist.atoms) >= (2 if page.lexicon.language == "zh" else 1):
        return clauses, gist
    if not (gist.atoms or before) and phrase.clause.index and page.lexicon.find("time.that_was", phrase.before):
        told = page.clauses[phrase.clause.index - 1]
        clauses = [*either_side(page, told)[0][-1:], told]
        return clauses, gist_of(page, clauses)
    # A clause that holds nothing but a time dates what follows it.
    alone = after and (phrase.after in ("前", "之前") or (phrase.when and not phrase.after))
    fronted = not gist.atoms and not phrase.clause.mentions and (alone or not before)
    clauses = [phrase.clause, *after[:1]] if fronted or not before else [*before[-1:], phrase.clause]
    if fronted and before and page.lexicon.find("time.names_a_day", before[-1].text[-4:]):
        clauses = [before[-1], phrase.clause]
    wider = gist_of(page, clauses, [phrase.place])
    if fronted and len(wider.atoms) < 2 and not wider.topic:
        clauses = [phrase.clause, *after[:2]]
        wider = gist_of(page, clauses, [phrase.place])
    return (clauses, wider) if not gist.atoms else ([phrase.clause], gist)


def _whose(clauses: list[Clause], gist: Gist) -> str:
    """Kin who are not named stand as "@father"."""
    kin = sorted(name for name in gist.names if name.startswith("@"))
    people = [each.entity for clause in clauses for each in characters(clause)]
    if len(kin) == 1 and gist.topic:
        return kin[0]
    if gist.topic == "death" and len(people) == 2 and clauses[0].text.isascii():
        # "I buried Amos": the one who died comes after the verb.
        return people[1]
    subjects = [clause.subject for clause in clauses if clause.subject_mention]
    dropped = [clause.subject for clause in clauses if clause.subject_sure and not clause.quoted]
    return next(filter(None, (*subjects, *people, *dropped)), "")
