"""Finds the event that a date or a length of time belongs to."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.gist import content, gist_of
from storygate.reader.shared.time_phrases import Phrase
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Claim, Telling
from storygate.story.times import DEADLINE, MEETING, TIMING, YEAR, Gist, Measure, Timing

_NEIGHBOURS = 3
_REACH = {"zh": 9, "en": 60}
"""How far from its date the words for an event stand, in characters."""
_OPENING = 9
"""How many times further the opening of a dated scene reaches."""
_PAST = (Telling.BACKSTORY, Telling.REMEMBERED)


def has_word(page: Page, name: str, clause: Clause) -> bool:
    return bool(page.lexicon.find(name, clause.text))


def around(page: Page, clause: Clause) -> tuple[list[Clause], list[Clause]]:
    """The nearest clauses of its sentence, before it and after it."""
    near = page.clauses[max(0, clause.index - _NEIGHBOURS) : clause.index + _NEIGHBOURS + 1]
    near = [each for each in near if each.sentence == clause.sentence and each.quoted == clause.quoted]
    return [each for each in near if each.index < clause.index], [each for each in near if each.index > clause.index]


def last_subject(page: Page, clause: Clause) -> str | None:
    """Whom the paragraph was last about."""
    earlier = reversed(page.clauses[max(0, clause.index - 2 * _NEIGHBOURS) : clause.index])
    return next((each.subject for each in earlier if each.subject and each.paragraph == clause.paragraph), None)


def looks_back(page: Page, phrase: Phrase) -> bool:
    clause = phrase.clause
    if clause.telling in _PAST:
        return True
    ahead = around(page, clause)[0]
    start = max(ahead[0].start if ahead else clause.start, phrase.start - 80)
    return bool(page.lexicon.find("time.looks_back", page.text[start : phrase.start]))


def is_granted(page: Page, clause: Clause) -> bool:
    """A question takes its dates for granted: "Where were you on the night of the fire?"."""
    if clause.telling is not Telling.SUPPOSED:
        return clause.telling in FACTUAL
    return clause.quoted and not any(
        has_word(page, "time.supposes", each) for each in (*around(page, clause)[0], clause)
    )


def timing(page: Page, phrase: Phrase, measure: Measure, *, present: bool = False) -> Iterator[Claim]:
    bare = not (phrase.before or phrase.after) and phrase.length and phrase.length.unit < YEAR
    if bare and measure is Measure.LASTED:
        return
    clauses, gist = _event(page, phrase, whole=measure is Measure.TOOK or present)
    if any(has_word(page, "time.again", clause) for clause in clauses):
        return
    yield from _timing(page, phrase, measure, clauses, gist, present=present)
    before, after = around(page, phrase.clause)
    if measure in (Measure.AGO, Measure.DATE) and not before and not phrase.before and not gist.topic:
        # A time that opens a sentence dates all of it.
        for clause in after:
            if clause not in clauses and (other := gist_of(page, [clause])).topic:
                yield from _timing(page, phrase, measure, [clause], other, present=present)
                break


def _timing(
    page: Page, phrase: Phrase, measure: Measure, clauses: list[Clause], gist: Gist, *, present: bool
) -> Iterator[Claim]:
    if not (gist.atoms or gist.topic or len(gist.names) > 1):
        return
    clause = phrase.clause
    subject = _whose(clauses, gist)
    before, after = around(page, clause)
    if not (subject or before) and after and after[0].subject_mention and not gist.topic.startswith(("!", "death")):
        subject = after[0].subject_mention.entity
        gist = gist._replace(names=gist.names | {subject})
    owners = {each.subject for each in clauses if each.subject and each.subject_sure}
    if subject.startswith("@") and not any(each.mentions for each in clauses):
        owners.update(filter(None, (clause.speaker or clause.subject or last_subject(page, clause),)))
    pointed = (
        page.lexicon.find("time.looks_back", phrase.after[:8])
        or clause.text.endswith("的")
        or phrase.before.endswith(("这", "那"))
    )
    recalled = not present and bool(measure is Measure.AGO or pointed or looks_back(page, phrase))
    if not clause.quoted:
        owners.update(filter(None, (clause.subject,)))
    sure = {each.entity for one in clauses for each in one.mentions if each.sure and each.form != "description"}
    sure.update(each.subject for each in clauses if each.subject and each.subject_sure)
    gist = gist._replace(names=gist.names | owners)
    guessed = frozenset(name for name in gist.names - sure if name[0] not in "@%")
    detail = Timing(measure, gist, phrase.length, phrase.when, recalled, present)._replace(
        wide=_wide(page, phrase, present=present),
        beside=_beside(page, phrase),
        guessed=guessed,
        so_far=phrase.after.startswith("了")
        or any(has_word(page, "time.so_far", each) for each in (*before[-1:], clause)),
    )
    yield page.claim(
        clause,
        TIMING,
        subject,
        page.text[phrase.start : phrase.end],
        focus=phrase.place,
        detail=detail,
        telling=Telling.SPOKEN if clause.telling is Telling.SUPPOSED else None,
    )


def _wide(page: Page, phrase: Phrase, *, present: bool) -> Gist:
    before, after = around(page, phrase.clause)
    if present:
        reach = _OPENING * _REACH[page.lexicon.language]
        after = page.between(phrase.end, phrase.end + reach)
        if phrase.before.endswith("是") and not before:
            # "That was the sixth of March" dates what has just been told.
            before = page.between(phrase.start - reach // 2, phrase.clause.start)
    return gist_of(page, [*before, phrase.clause, *after], [phrase.place])


def _beside(page: Page, phrase: Phrase) -> frozenset[str]:
    reach = _REACH[page.lexicon.language] // 3
    near = phrase.before[-reach - 1 :] + " " + phrase.after[:reach]
    return content(page.lexicon, near)[0]


def deadline(page: Page, phrase: Phrase, *, sets: bool, meeting: bool = False) -> Claim:
    """With neither a length nor a date in the phrase, what was set no longer holds.

    With both, the one is counted from the other.
    """
    has_come = phrase.length is not None and phrase.length.high == 0
    gist = _event(page, phrase._replace(end=phrase.start) if has_come and not phrase.when else phrase, whole=True)[1]
    names_it = (
        has_come
        or phrase.before.endswith("再过")
        or bool(gist_of(page, [phrase.clause], [phrase.place]).words - page.lexicon.words("time.counting"))
    )
    names_it = names_it and (has_come or not has_word(page, "time.countdown", phrase.clause))
    talk = page.between(phrase.start - _OPENING * _REACH[page.lexicon.language], phrase.end) or [phrase.clause]
    wide = gist_of(page, [*talk, *around(page, phrase.clause)[1]], [phrase.place]) if sets else gist
    detail = Timing(Measure.LEFT, gist, phrase.length, phrase.when, names_it, wide=wide)
    slot = MEETING if meeting else ""
    words = page.original[phrase.start : phrase.end]
    return page.claim(phrase.clause, DEADLINE, "", words, slot=slot, event=sets, focus=phrase.place, detail=detail)


def _event(page: Page, phrase: Phrase, *, whole: bool) -> tuple[list[Clause], Gist]:
    """The phrase's own clause or, where that says too little, its neighbours too."""
    before, after = around(page, phrase.clause)
    clauses = [*before, phrase.clause, *after] if whole else [phrase.clause]
    reach = _REACH[page.lexicon.language]
    gist = gist_of(page, clauses, [phrase.place], None if whole else (phrase.start - reach, phrase.end + reach))
    if whole or gist.topic or len(gist.names) > 1 or len(gist.atoms) >= (2 if page.lexicon.language == "zh" else 1):
        return clauses, gist
    if not (gist.atoms or before) and phrase.clause.index and page.lexicon.find("time.that_was", phrase.before):
        told = page.clauses[phrase.clause.index - 1]
        clauses = [*around(page, told)[0][-1:], told]
        return clauses, gist_of(page, clauses)
    fronted = not gist.atoms and not phrase.clause.mentions and not before
    clauses = [phrase.clause, *after[:1]] if fronted or not before else [*before[-1:], phrase.clause]
    wider = gist_of(page, clauses, [phrase.place])
    if fronted and len(wider.atoms) < 2 and not wider.topic:
        clauses = [phrase.clause, *after[:2]]
        wider = gist_of(page, clauses, [phrase.place])
    return (clauses, wider) if not gist.atoms else ([phrase.clause], gist)


def _whose(clauses: list[Clause], gist: Gist) -> str:
    """Kin who are not named stand as "@father"."""
    kin = sorted(name for name in gist.names if name.startswith("@"))
    people = [each.entity for clause in clauses for each in clause.mentions if each.kind is EntityKind.CHARACTER]
    if len(kin) == 1 and gist.topic:
        return kin[0]
    if gist.topic == "death" and len(people) == 2 and clauses[0].text.isascii():
        # "I buried Amos": the one who died comes after the verb.
        return people[1]
    subjects = [clause.subject for clause in clauses if clause.subject_mention]
    dropped = [clause.subject for clause in clauses if clause.subject_sure and not clause.quoted]
    return next(filter(None, (*subjects, *people, *dropped)), "")
