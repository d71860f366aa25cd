"""Deadlines and appointments: they are set, counted down, moved and kept."""

from bisect import bisect_left
from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.gist import gist_of
from storygate.reader.shared.surroundings import in_clause
from storygate.reader.shared.time_phrases import Phrase, TimeGrammar
from storygate.reader.shared.timings import event_of, is_present, lead_up
from storygate.story.claims import TOLD_NOW, Claim, Telling
from storygate.story.times import DAY, DEADLINE, MEETING, Length, Measure, Timing

_ADJOINING = 8


def deadline(page: Page, phrase: Phrase, *, sets: bool, meeting: bool = False) -> Claim:
    """With neither a length nor a date in the phrase, what was set no longer holds.

    With both, the one is counted from the other.
    """
    has_come = phrase.length is not None and phrase.length.high == 0
    gist = event_of(page, phrase._replace(end=phrase.start) if has_come and not phrase.when else phrase, whole=True)[1]
    own, counting = gist_of(page, [phrase.clause], [phrase.place]), page.lexicon.words("time.counting")
    names_it = (
        has_come
        or phrase.before.endswith("再过")
        or bool(own.words - counting or own.rare - counting - set("".join(counting)))
    )
    names_it = names_it and (has_come or not in_clause(page, "time.countdown", phrase.clause))
    detail = Timing(
        Measure.LEFT, gist, phrase.length, phrase.when, names_it, wide=lead_up(page, phrase) if sets else gist
    )
    slot = MEETING if meeting else ""
    words = page.original[phrase.start : phrase.end]
    return page.claim(phrase.clause, DEADLINE, "", words, slot=slot, event=sets, focus=phrase.place, detail=detail)


def countdown(page: Page, phrase: Phrase, grammar: TimeGrammar, days: list[Phrase], *, sets: bool) -> Claim:
    """A date just before the length may be the day that it is counted from, or the day that it runs to."""
    at = bisect_left(days, phrase.start, key=lambda day: day.start)
    near = [
        day
        for day in days[max(0, at - 2) : at + 1]
        if day.clause.sentence == phrase.clause.sentence or 0 < phrase.start - day.end < _ADJOINING
    ]
    today = next((day.when for day in near if page.lexicon.find("time.today", day.before)), None)
    claim = deadline(page, phrase._replace(when=today), sets=sets)
    until = page.lexicon.pattern(grammar.until)
    due = next((day.when for day in near if day.clause is phrase.clause and until.search(day.before)), None)
    return claim if sets else claim._replace(detail=claim.detail._replace(on=due))


def appointments(page: Page, dates: list[Phrase], grammar: TimeGrammar) -> Iterator[Claim]:
    for clause, start, end in page.cues("time.keeps_appointment"):
        if is_present(clause):
            yield deadline(page, Phrase(clause, start, end, Length(0, 0, DAY)), sets=False, meeting=True)
    for clause, match in page.matches(grammar.day_has_come):
        if clause.telling in TOLD_NOW and not in_clause(page, "time.days_ahead", clause):
            yield deadline(page, Phrase(clause, match.start(), match.start() + 1, Length(0, 0, DAY)), sets=False)
    for clause, start, end in page.cues("time.rescheduled"):
        if clause.telling is not Telling.SUPPOSED:
            yield deadline(page, Phrase(clause, start, end), sets=True)
    days = [phrase for phrase in dates if phrase.when and (phrase.when.weekday is not None or phrase.when.day)]
    for clause, start, end in page.cues("time.days_ahead"):
        ahead = int(page.meaning("time.days_ahead", start, end))
        days.append(Phrase(clause, start, end, Length(ahead, ahead, DAY)))
    for phrase in days:
        sets = in_clause(page, "time.appoints", phrase.clause) or (
            phrase.length and in_clause(page, "time.due", phrase.clause)
        )
        if sets and not in_clause(page, "time.keeps_appointment", phrase.clause):
            yield deadline(page, phrase, sets=True, meeting=True)
