"""Whether two dated or timed passages speak of one event: signs for and against, each worth so many points."""

from collections.abc import Iterator
from itertools import chain

from storygate.gate.rules.time.milestones import RECURRING, are_kindred, differ, marked, of_kind, people, same_person
from storygate.gate.state import State
from storygate.gate.tracking.timings import values_under
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim, Telling
from storygate.story.times import DAY, GONE, MONTH, YEAR, Measure, Timing, When

_Signs = Iterator[tuple[str, float]]
"""Each sign, and how many times it counts."""

ENOUGH = 4
_POINTS = {
    # What happened
    "one person's milestone": 5,
    "one person's recurring milestone": 3.75,
    "a milestone of nobody known": 2.5,
    "a death of nobody known": 2,
    "a milestone of two people": -0.5,
    "a disaster": 3.75,
    "the topic of the scene": 1.25,
    "two topics": -3,
    # Who and what is in it
    "a person and a deed": 0.5,
    "a person and a thing": 0.25,
    "a thing": 2,
    "an item": 2.25,
    "work on an item": 4.25,
    "other people": -2.5,
    "other company": -1.75,
    "other kin": -3,
    "other places": -2.25,
    # The wording
    "a rare atom": 0.75,
    "an English word": 0.6,
    "likeness": 1.25,
    "nothing else": 0.25,
    "the same deed": 0.5,
    "a word of the scene": 0.5,
    "one of a series": 4.5,
    "one character": -0.5,
    "other words": -0.25,
    "nothing of its deed": -1.75,
    "other deeds": -0.25,
    "words that are often timed": -2,
    # Two dates
    "dates": 0.5,
    "dates of a year": 1,
    "weekdays": 1.5,
    "months of the year": -0.5,
    "hours of the day": -0.25,
    "vague dates": -1.25,
    "one date": 5.25,
    "a date that echoes": 2.75,
    "another day of the month": 1,
    "all parts differ": -2,
    "a record": -3.5,
    # Lengths
    "years": 1.5,
    "months": 0.25,
    "days": -0.5,
    "hours": 1,
    "counted days": 2,
    "counted up to a date": 3.5,
    "counted up to now": 2.5,
    "a date and a length": -2.5,
    "a length of one": -0.25,
    "a vague length": -1.75,
    "another size": -3.25,
    # How and where it is told
    "recalled": 0.75,
    "two totals": 1.75,
    "two habits": 1.25,
    "one is a habit": -2,
    "one is denied": -2.5,
    "told as it happens": -0.75,
    "a new occasion": -5.25,
    "one scene": -1.5,
    "far apart": -3.5,
}
_LINKS = ("a rare atom", "a word of the scene", "an item", "a person and a thing")
_SAME_BREATH, _SAME_SCENE = 40, 300
_GENERATION = 20
_NEAR = 8
"""Chapters, within which a thing needs no name to be the same thing."""


def likeness(earlier: Claim, claim: Claim, state: State) -> float:
    """From `ENOUGH` on, the two are taken for one event."""
    return sum(_POINTS[name] * count for name, count in signs(earlier, claim, state).items())


def signs(earlier: Claim, claim: Claim, state: State) -> dict[str, float]:
    old: Timing = earlier.detail
    new: Timing = claim.detail
    apart = claim.span.past_end_of(earlier.span)
    numbered = differ(marked(old.gist, "%"), marked(new.gist, "%"))
    if numbered or apart < (_SAME_SCENE if old.present else _SAME_BREATH):
        return {}
    found = dict(chain(_topic(earlier, claim, state), _cast(old, new, state), _wording(old, new, state)))
    found.update(_dates(old.when, new.when, linked=bool(new.gist.topic) or any(found[name] for name in _LINKS)))
    found.update(chain(_lengths(earlier, claim), _manners(old, new)))
    found["one scene"] = apart < _SAME_SCENE
    # What happens once in a life is the same event however far back it was told.
    once = "one person's milestone" in found
    found["far apart"] = not once and state.chapters_since(earlier) > _NEAR
    if once and new.gist.topic == "death":
        found["another size"] = 0
    if "a milestone of nobody known" in found or "a death of nobody known" in found:
        # The words that name the milestone have been counted.
        found["likeness"] = found["nothing else"] = 0
    return found


def _topic(earlier: Claim, claim: Claim, state: State) -> _Signs:
    old: Timing = earlier.detail
    new: Timing = claim.detail
    first, second = old.gist.topic, new.gist.topic
    if not (first and second):
        yield "the topic of the scene", are_kindred(second, old.wide.topic) or are_kindred(first, new.wide.topic)
    elif not are_kindred(first, second):
        yield "two topics", old.gist.words.isdisjoint(new.gist.words)
    elif "!" in first + second:
        yield "a disaster", 1
    elif (same := same_person(earlier, claim, state)) is None:
        yield "a death of nobody known" if second in ("death", GONE) else "a milestone of nobody known", 1
    elif same:
        yield "one person's recurring milestone" if {first, second} <= RECURRING else "one person's milestone", 1
    else:
        yield "a milestone of two people", 1


def _cast(old: Timing, new: Timing, state: State) -> _Signs:
    first, second = people(old.gist, state), people(new.gist, state)
    both, first_only, second_only = first & second, first - second - old.guessed, second - first - new.guessed
    kinds = [state.bible.kind_of(name) for name in old.gist.names & new.gist.names]
    # A name may be given in a form that the cast does not list.
    spelt = " ".join(state.bible.name(name) for name in old.gist.names - new.gist.names - first)
    things = kinds.count(EntityKind.LOCATION) + kinds.count(EntityKind.FACTION)
    things += sum(word in spelt for word in new.gist.words) >= 3
    yield (
        "a person and a deed",
        bool(both and old.beside & new.beside) * (1 if both - old.guessed - new.guessed else 0.5),
    )
    yield "a person and a thing", bool(both and things)
    yield "a thing", things
    yield "an item", EntityKind.ITEM in kinds
    yield "work on an item", EntityKind.ITEM in kinds and old.measure is new.measure is Measure.TOOK
    yield "other company" if both else "other people", bool(first_only and second_only and (both or not old.present))
    yield "other kin", differ(marked(old.gist, "@"), marked(new.gist, "@"))
    yield "other places", differ(*(of_kind(each.gist, EntityKind.LOCATION, state) for each in (old, new)))


def _wording(old: Timing, new: Timing, state: State) -> _Signs:
    first, second = old.gist, new.gist
    atoms, rare, share = first.atoms & second.atoms, first.rare & second.rare, first.likeness(second)
    english, topical = "".join(atoms).isascii(), bool(first.topic and second.topic)
    other_words = bool(first.rare - new.wide.atoms and second.rare - old.wide.atoms)
    yield "a rare atom", min(3, len(rare))
    yield "an English word", min(2, len(atoms)) * english
    yield "likeness", min(share, len(atoms) / (1 if english else 2))
    yield "nothing else", bool(rare) and share == 1 and not other_words
    yield "the same deed", bool(old.beside & new.beside)
    yield "a word of the scene", min(2, len(second.rare & old.wide.atoms - atoms)) * old.present
    yield "one of a series", bool(atoms and marked(first, "%") & marked(second, "%"))
    yield "one character", len(atoms) == 1 and not (english or topical or old.when or first.words & second.words)
    yield "other words", other_words
    yield "other deeds", bool(old.beside - new.wide.atoms and new.beside - old.wide.atoms) and not topical
    # A town or a sect is in half the passages of a book.
    unrelated = (
        second.atoms
        and second.topic not in RECURRING
        and not topical
        and second.atoms.isdisjoint(old.wide.atoms | first.atoms)
    )
    yield "nothing of its deed", bool(unrelated and new.length and new.measure is not Measure.TOOK)
    values = min((values_under(state, atom) for atom in rare), default=0)
    yield "words that are often timed", min(3, max(0, values - 2))


def _dates(old: When | None, new: When | None, *, linked: bool) -> _Signs:
    """A date tells events apart better than an hour does. A slip is usually in one part of it."""
    if old is None or new is None:
        return
    parts = [one == other for one, other in zip(old[:3], new[:3], strict=True) if one and other]
    weekdays = old.weekday is not None and new.weekday is not None
    if old.day and new.day:
        yield "dates", 1
        yield "all parts differ", not any(parts) and (old.day - new.day) % 10 != 0
        yield "one date", weekdays and old[:3] == new[:3]
        # A date with an hour is a record of its own.
        yield "a record", new.minute not in (None, old.minute) and not (old.minute and old.day == new.day)
    elif old.year and new.year:
        yield "dates of a year", 1
    elif new.minute is not None:
        yield "hours of the day", 1
    else:
        yield "weekdays" if weekdays else "months of the year" if old.month and new.month else "vague dates", 1
    if len(parts) >= 2 and parts.count(False) == 1:
        # Days of one month are many. The same day of another month, or the 9th for the 19th, is seldom chance.
        echo = not (old.day and new.day) or (old.day - new.day) % 10 == 0
        yield "a date that echoes" if echo else "another day of the month", linked
    if old.year and new.year and sorted(str(old.year)) != sorted(str(new.year)):
        yield "another size", abs(old.year - new.year) > _GENERATION


def _manners(old: Timing, new: Timing) -> _Signs:
    both, one = old.manner & new.manner, old.manner ^ new.manner
    yield "recalled", new.recalled
    yield "a new occasion", "anew" in new.manner and new.length is not None
    yield "one is denied", "denied" in one and new.length is not None
    yield "two habits", "habit" in both
    yield "one is a habit", "habit" in one
    yield "two totals", "total" in both


def _lengths(earlier: Claim, claim: Claim) -> _Signs:
    """Years tell events apart better than days do. A slip is seldom many times out."""
    old: Timing = earlier.detail
    new: Timing = claim.detail
    if new.length is None:
        return
    told = [each.length for each in (old, new) if each.length and not each.present]
    yield "a vague length", any(not length.exact or length.low % 100 == 0 for length in told)
    yield "a length of one", any(length.high == 1 for length in told)
    narrated = claim.telling is Telling.NARRATED and not (new.recalled or "so_far" in new.manner)
    yield "told as it happens", narrated and new.measure is Measure.TOOK and new.length.unit < YEAR
    if old.length is None:
        so_far = "so_far" in new.manner and new.length.unit < YEAR
        if old.when and old.when.day and (new.on or so_far):
            yield "counted up to a date" if new.on else "counted up to now", 1
        else:
            in_years = old.when and old.when.year and new.length.unit >= YEAR
            yield "a date and a length", not (in_years and claim.subject and claim.subject == earlier.subject)
        return
    shorter, longer = sorted((old.length.days.high, new.length.days.high))
    yield "years" if longer >= YEAR else "months" if longer >= MONTH else "days" if longer >= DAY else "hours", 1
    yield "another size", (longer > 4.1 * shorter) + (longer > 12 * shorter)
    yield "counted days", all(str(each.value).startswith("第") for each in (earlier, claim))
