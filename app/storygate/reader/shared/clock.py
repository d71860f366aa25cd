"""Turns the phrases that tell time into claims: the present moves, an event is dated, a deadline is set."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.deadlines import appointments, countdown, deadline
from storygate.reader.shared.surroundings import either_side, in_clause
from storygate.reader.shared.time_phrases import Phrase, Role, TimeGrammar, pair, role_of
from storygate.reader.shared.timings import is_granted, is_present, looks_back, timing
from storygate.story.claims import FACTUAL, TOLD_NOW, Attribute, Claim, Telling
from storygate.story.numerals import parse_number
from storygate.story.times import DAY, DEADLINE, MONTH, TIMING, WEEK, YEAR, Length, Measure, Step, When

_MEASURES = {Role.AGO: Measure.AGO, Role.LASTED: Measure.LASTED, Role.TOOK: Measure.TOOK}
_AHEAD = (Telling.PLANNED, Telling.SPOKEN)
_LEAD_IN = {"zh": 14, "en": 40}
"""How much of a sentence may stand before the date that sets its scene."""
_ADJOINING = 8


def read_time(page: Page, grammar: TimeGrammar) -> Iterator[Claim]:
    dates = list(grammar.dates(page))
    dated = {offset for phrase in dates for offset in range(phrase.start, phrase.end)}
    days = [phrase for phrase in dates if phrase.when and phrase.when.day]
    lengths = [
        phrase for phrase in grammar.lengths(page) if phrase.start not in dated and phrase.clause.part != "heading"
    ]
    counted = dated | {offset for phrase in lengths for offset in range(phrase.start, phrase.end + 1)}
    claims = [
        *(claim for phrase in lengths for claim in _length(page, phrase, grammar, days)),
        *_passing(page, grammar, counted),
    ]
    steps = {claim.focus.end for claim in claims if claim.attribute == Attribute.TIME and claim.focus}
    for phrase in dates:
        follows_step = not steps.isdisjoint(range(phrase.start - _ADJOINING, phrase.end + 1))
        claims += _date(page, phrase, grammar, follows_step=follows_step)
    counting = {_sentence(page, each) for each in claims if each.attribute == DEADLINE and not _has_come(each)}
    counting |= {clause.sentence for clause, _, _ in page.cues("time.not_the_day")}
    claims = [each for each in claims if not (_has_come(each) and _sentence(page, each) in counting)]
    claims = list(_counted_to(page, _counted_first(claims), {day.clause.sentence: day.when for day in days}))
    # Within a clause the clock moves first.
    yield from sorted(claims, key=lambda claim: claim.attribute != Attribute.TIME)
    yield from _lately(page)
    yield from _scenery(page, grammar)
    yield from appointments(page, dates, grammar)


def _lately(page: Page) -> Iterator[Claim]:
    """Last year, last month, yesterday. So much happens in a day that only its milestones count."""
    for name, unit in (("time.years_back", YEAR), ("time.months_back", MONTH), ("time.days_back", DAY)):
        for clause, start, end in page.cues(name):
            back, spread = int(page.meaning(name, start, end)), 0.5 * (unit > DAY)
            if is_granted(page, clause) and (unit > DAY or in_clause(page, "gist.milestones", clause)):
                length = Length(back - spread, back + spread, unit)
                yield from timing(page, Phrase(clause, start, end, length), Measure.AGO)


def _counted_first(claims: list[Claim]) -> list[Claim]:
    """In "It is ten already. That took two hours", the hours come before the time that they lead to."""
    hours = [each for each in claims if each.attribute == Attribute.TIME and each.detail.stated]
    ends = {each.span.end: each.span for each in hours if each.detail.when and each.detail.when.minute is not None}

    def placed(claim: Claim) -> Claim:
        if claim.attribute != Attribute.TIME or not claim.detail.spent:
            return claim
        just_before = range(claim.span.start - 3 * _ADJOINING + 1, claim.span.start + 1)
        return next((claim._replace(span=ends[at]) for at in just_before if at in ends), claim)

    return [placed(claim) for claim in claims] if ends else claims


def _counted_to(page: Page, claims: list[Claim], days: dict[int, When | None]) -> Iterator[Claim]:
    """In "by the 15th he had been there twelve days", the days run up to that date, and do not pass after it."""
    present = {_sentence(page, each) for each in claims if each.attribute == Attribute.TIME and each.detail.when}
    for claim in claims:
        sentence = _sentence(page, claim)
        day = days.get(sentence) if sentence is not None and sentence in present else None
        if day and claim.attribute == TIMING and claim.detail.length:
            yield claim._replace(detail=claim.detail._replace(on=day))
        elif not (day and claim.attribute == Attribute.TIME and claim.detail.passed and not claim.detail.passed.low):
            yield claim


def _has_come(claim: Claim) -> bool:
    return claim.attribute == DEADLINE and claim.detail.length is not None and not claim.detail.length.high


def _sentence(page: Page, claim: Claim) -> int | None:
    clause = page.clause_at(claim.span.start)
    return clause.sentence if clause else None


def _step(page: Page, phrase: Phrase, step: Step, *, sure: bool = True) -> Claim:
    words = page.original[phrase.start : phrase.end]
    return page.claim(phrase.clause, Attribute.TIME, "", words, sure=sure, focus=phrase.place, detail=step)


def _length(page: Page, phrase: Phrase, grammar: TimeGrammar, days: list[Phrase]) -> Iterator[Claim]:
    clause, length, role = phrase.clause, phrase.length, role_of(page, phrase, grammar)
    if length is None:
        return
    if phrase.before.endswith(("+", "＋")) or (clause.panel and phrase.before.endswith(("-", "－"))):
        # Time is gained or lost, so the old count no longer holds.
        yield deadline(page, phrase._replace(length=None), sets=True)
        return
    nth, aside = page.text[phrase.start] == "第", role is Role.LASTED
    if nth and phrase.before:
        role = Role.LASTED
    if role is Role.ENDED:
        role = Role.LASTED if length.unit >= YEAR else Role.TOOK
    if role in (Role.TOOK, Role.LASTED) and length.unit < DAY and not looks_back(page, phrase):
        yield from _hours_spent(page, phrase, length, grammar, took=role is Role.TOOK)
    if role is Role.LATER and is_present(clause) and not _is_ahead(page, phrase, grammar):
        told_back = bool(page.lexicon.pattern(grammar.gone_by).match(phrase.after))
        leads = page.lexicon.pattern(grammar.leads).match(phrase.before) and not looks_back(page, phrase)
        yield _step(page, phrase, Step(length if leads else length._replace(low=0), stated=told_back))
    elif role in (Role.LATER, Role.WITHIN, Role.LEFT):
        if (
            (length.days.low >= DAY or role is not Role.LATER)
            and length.high < 1.5 * length.low + 1
            and clause.telling in (*_AHEAD, Telling.NARRATED, Telling.SUPPOSED)
        ):
            yield countdown(page, phrase, grammar, days, sets=role is not Role.LEFT)
    elif role in _MEASURES and is_granted(page, clause):
        telling = (length.unit >= DAY or role is Role.TOOK) and length.days != (DAY, DAY)
        if telling and length.high < 2 * length.low and not _is_promised(page, clause):
            yield from timing(page, phrase, _MEASURES[role])
        spent = length.unit < YEAR or page.lexicon.pattern(grammar.spends).search(phrase.before)
        if role is not Role.AGO and is_present(clause) and spent and length.days.high >= DAY:
            count = int(length.high) if nth and length.unit == DAY and not looks_back(page, phrase) else 0
            yield _step(page, phrase, Step(length._replace(low=0), aside=aside and not nth, nth=count))


def _hours_spent(page: Page, phrase: Phrase, length: Length, grammar: TimeGrammar, *, took: bool) -> Iterator[Claim]:
    gone = bool(page.lexicon.pattern(grammar.so_far).search(phrase.before))
    if (took or gone) and phrase.clause.telling in TOLD_NOW:
        sure = took and gone and is_present(phrase.clause) and length.days.high <= DAY / 4
        yield _step(page, phrase, Step(length, spent=True), sure=sure)


def _is_promised(page: Page, clause: Clause) -> bool:
    lists = ("promise.recalls", "promise.solemn")
    return any(in_clause(page, name, each) for each in (*either_side(page, clause)[0], clause) for name in lists)


def _is_ahead(page: Page, phrase: Phrase, grammar: TimeGrammar) -> bool:
    pattern = page.lexicon.pattern(grammar.ahead)
    return bool(pattern.search(phrase.before) or pattern.search(phrase.after))


def _passing(page: Page, grammar: TimeGrammar, counted: set[int]) -> Iterator[Claim]:
    """Time that passes with no number: the next day, years later."""
    for clause, start, end in page.cues("time.passes"):
        phrase = Phrase(clause, start, end)
        low, high = pair(page.meaning("time.passes", start, end))
        if not is_present(clause) or (start in counted and high > 1):
            continue
        leads = page.lexicon.pattern(grammar.leads).match(phrase.before)
        certain = leads and high <= 2 and not _is_ahead(page, phrase, grammar) and not looks_back(page, phrase)
        if leads or high <= 2 or high > 2 * YEAR:
            aside = bool(either_side(page, clause)[0]) and high <= 2 * WEEK + 1 and not certain
            yield _step(page, phrase, Step(Length(low if certain else 0, high, DAY), aside=aside))


def _date(page: Page, phrase: Phrase, grammar: TimeGrammar, *, follows_step: bool) -> Iterator[Claim]:
    clause, when, pattern = phrase.clause, phrase.when, page.lexicon.pattern
    if when is None:
        return
    before = phrase.before
    ahead = _days_ahead(page, phrase, grammar)
    if ahead and (when.weekday is not None or when.day) and clause.telling in (*FACTUAL, *_AHEAD, Telling.SUPPOSED):
        yield from _another_day(page, phrase, when, ahead)
        return
    other_time = pattern(grammar.not_now).search(before) or pattern(grammar.not_now_after).match(phrase.after)
    elsewhen = bool(other_time) or looks_back(page, phrase)
    stated = bool(pattern(grammar.states).search(before))
    opens = is_present(clause) and bool(pattern(grammar.opens).match(before + "\0" * bool(when.era)))
    opens = opens and sum(len(each.text) for each in either_side(page, clause)[0]) <= _LEAD_IN[page.lexicon.language]
    present = not elsewhen and not _is_ahead(page, phrase, grammar)
    if (when.day_of_year or when.weekday is not None) and not opens and _is_told_after(page, phrase, grammar):
        # The story has come at least so far. The date is that of its scene, and may also be a recollection.
        yield _step(page, phrase, Step(when=when), sure=False)
        yield from timing(page, phrase, Measure.DATE, present=True)
        if not looks_back(page, phrase):
            yield from timing(page, phrase, Measure.DATE)
        return
    if present and (opens or (stated and is_present(clause))):
        # A date inside a paragraph may be that of a record rather than the scene's own.
        first = clause.index == 0 or page.clauses[clause.index - 1].paragraph != clause.paragraph
        alone = (
            first and bool(pattern(grammar.stands_alone).match(phrase.after)) and not _continues_record(page, clause)
        )
        yield _step(page, phrase, Step(when=when, stated=stated or follows_step), sure=alone or stated or follows_step)
        if when.day and any(in_clause(page, "time.begins", each) for each in (clause, *either_side(page, clause)[1])):
            yield deadline(page, phrase._replace(length=Length(0, 0, DAY)), sets=False)._replace(sure=False)
    elif not elsewhen and clause.quoted and _says_now(page, phrase, grammar) and clause.telling in FACTUAL:
        yield _step(page, phrase, Step(when=when, stated=True))
        if when.day:
            yield from timing(page, phrase, Measure.DATE, present=True)
        return
    elif (
        when.minute is not None
        and is_present(clause)
        and not (
            pattern(grammar.not_now).search(before) or looks_back(page, phrase) or pattern(grammar.ahead).search(before)
        )
    ):
        yield _step(page, phrase, Step(when=When(minute=when.minute, half_day=when.half_day)), sure=False)
    if when == When(hours=when.hours):
        return
    is_today = ((opens or stated) and present) or page.lexicon.find("time.today", before[-4:])
    if not is_today and when.day is not None and not looks_back(page, phrase):
        due = in_clause(page, "time.due", clause) or in_clause(page, "time.begins", clause)
        yield deadline(page, phrase, sets=True)._replace(sure=due)
    in_range = not opens and any(pattern(grammar.ranges).search(side) for side in (before, phrase.after[:3]))
    # "Once the new year was over" dates nothing to that day.
    in_range = in_range or phrase.after.lstrip().startswith(page.lexicon.ordered("time.once_over"))
    if (is_granted(page, clause) or clause.telling is Telling.PLANNED) and not in_range:
        named = when.day and pattern(grammar.names_the_day).match(page.text, phrase.end)
        yield from timing(page, phrase, Measure.DATE, present=present and opens and not named)


def _another_day(page: Page, phrase: Phrase, when: When, ahead: int) -> Iterator[Claim]:
    clause = phrase.clause
    day = When(month=when.month, day=when.day, weekday=when.weekday, lunar=when.lunar, either=when.either)
    if clause.quoted or clause.telling is Telling.NARRATED:
        yield _step(page, phrase, Step(when=day, stated=True, ahead=ahead))._replace(telling=Telling.SPOKEN)
    if when.day and when.weekday is not None and clause.telling in FACTUAL:
        # A date keeps its weekday, whenever it is spoken of again.
        yield from timing(page, phrase, Measure.DATE, present=True)


def _is_told_after(page: Page, phrase: Phrase, grammar: TimeGrammar) -> bool:
    told = f"{phrase.before}\0{phrase.after}"
    return is_present(phrase.clause) and bool(page.lexicon.pattern(grammar.told_after).search(told))


def _days_ahead(page: Page, phrase: Phrase, grammar: TimeGrammar) -> int:
    """For "tomorrow is Friday", 1. For "three days ago, on the fifth", -3."""
    lead = page.text[max(0, phrase.start - 3 * _ADJOINING) : phrase.start]
    match = page.lexicon.pattern(grammar.tomorrow).search(lead)
    if match is None:
        return 0
    told = match.groupdict()
    if told.get("days"):
        return int(parse_number(told["days"]) or 0) * (-1 if told["back"] else 1)
    word = told.get("word")
    ahead, back = (page.lexicon.meanings(name) for name in ("time.days_ahead", "time.days_back"))
    return int(ahead.get(word, 0)) - int(back.get(word, 0)) if word else 1


def _continues_record(page: Page, clause: Clause) -> bool:
    earlier = page.clauses[max(0, clause.index - 4) : clause.index]
    return any(in_clause(page, "time.records", each) for each in earlier)


def _says_now(page: Page, phrase: Phrase, grammar: TimeGrammar) -> bool:
    timed = phrase.when and phrase.when.minute is not None
    reads_clock = timed and page.lexicon.pattern(grammar.tells_the_time).fullmatch(f"{phrase.before}\0{phrase.after}")
    asked = page.text[max(0, phrase.clause.start - 3 * _ADJOINING) : phrase.clause.start]
    answers = not phrase.before and page.lexicon.find("time.asks_the_date", asked)
    return bool(reads_clock or answers or page.lexicon.pattern(grammar.says_now).search(phrase.before))


def _scenery(page: Page, grammar: TimeGrammar) -> Iterator[Claim]:
    for name in ("time.season_signs", "time.day_signs"):
        for clause, start, end in page.cues(name):
            phrase, meaning = Phrase(clause, start, end), page.meaning(name, start, end)
            when = When(season=int(meaning)) if meaning.isdecimal() else When(hours=pair(meaning))
            if any(mention.start < end and start < mention.end for mention in clause.mentions):
                continue
            if looks_back(page, phrase):
                if when.season is not None and clause.telling in FACTUAL:
                    yield from timing(page, phrase._replace(when=when), Measure.DATE)
            elif is_present(clause) and not page.lexicon.pattern(grammar.figurative).search(
                f"{phrase.before}\0{phrase.after}"
            ):
                yield _step(page, phrase, Step(when=when, glimpsed=True), sure=False)
