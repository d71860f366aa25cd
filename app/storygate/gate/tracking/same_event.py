"""Whether two dated or timed passages speak of one event: signs for and against, each worth so many points."""

from collections.abc import Iterator
from itertools import chain

from storygate.gate.state import State
from storygate.gate.tracking.kin import known_ties
from storygate.gate.tracking.timings import values_under
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.kin import tie_in
from storygate.story.times import DAY, GONE, MONTH, YEAR, Gist, Measure, Timing, When

_Signs = Iterator[tuple[str, float]]

ENOUGH = 4
_POINTS = {
    "one person's milestone": 5.5,
    "one person's recurring milestone": 3.5,
    "a milestone of nobody known": 2.5,
    "a death of nobody known": 2,
    "a milestone of two people": -1,
    "a disaster": 3.5,
    "the topic of the scene": 1.5,
    "two topics": -3,
    "a person": 0.5,
    "a person and a deed": 0.75,
    "a person and a thing": 0.25,
    "other people": -2,
    "other company": -1.5,
    "other kin": -3,
    "a thing": 1.75,
    "an item": 2,
    "work on an item": 4,
    "other places": -2.25,
    "a word": 0.25,
    "a rare atom": 0.75,
    "a common atom": 0.25,
    "likeness": 1.25,
    "nothing else": 0.75,
    "the same deed": 0.25,
    "other words": -0.25,
    "words that are often timed": -1.5,
    "years": 1.75,
    "months": 0.25,
    "days": -0.5,
    "hours": 0.5,
    "another size": -3,
    "a vague length": -1.5,
    "counted days": 2,
    "counted up to a date": 3.25,
    "a date and a length": -1.75,
    "dates": 1.25,
    "dates of a year": 1.5,
    "months of the year": 0.25,
    "a date that echoes": 2.5,
    "another day of the month": 0.75,
    "a word of the scene": 0.5,
    "two habits": 1.5,
    "one is a habit": -2.5,
    "two totals": 1.5,
    "one of a series": 4,
    "one character": -0.5,
    "a length of one": -0.5,
    "weekdays": 1.25,
    "one date": 5,
    "all parts differ": -1.5,
    "vague dates": -0.75,
    "hours of the day": 0,
    "a record": -3.5,
    "recalled": 0.75,
    "a new occasion": -5,
    "one is denied": -2,
    "told as it happens": -0.75,
    "other deeds": -0.5,
    "one scene": -1.25,
    "far apart": -3,
}
_OF_TWO = frozenset({"wedding", "divorce", "breakup", "courtship", "meeting"})
_RECURRING = frozenset(
    {GONE, "service", "pregnancy", "leaving", "seclusion", "coma", "moving", "job", "abroad", "prison", "hospital"}
    | {"apprenticeship", "throne", "arrival", "setting_out", "siege", "palace", "expulsion"}
)
_KINDRED = ({GONE, "death", "vanishing"}, {GONE, "leaving", "abroad"}, {"death", "!crime"})
"""Topics under which one event may be told."""
_SPOUSES = frozenset({"@wife", "@husband"})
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
    apart = claim.span.start - earlier.span.end if earlier.span.chapter == claim.span.chapter else _SAME_SCENE
    numbered = _differ(_marked(old.gist, "%"), _marked(new.gist, "%"))
    if numbered or apart < (_SAME_SCENE if old.present else _SAME_BREATH):
        return {}
    found = dict(chain(_topic(earlier, claim, state), _cast(old, new, state), _wording(old, new, state)))
    if found.get("a milestone of nobody known") or found.get("a death of nobody known"):
        # The words that name the milestone have been counted.
        found["likeness"] = found["nothing else"] = 0
    linked = (
        new.gist.topic
        or found["a rare atom"]
        or found["a word of the scene"]
        or found["an item"]
        or (found["a thing"] and found["a person"])
    )
    found.update(_dates(old.when, new.when, linked=bool(linked)))
    found.update(_lengths(earlier, claim))
    found.update(_manners(old, new))
    found["one scene"] = apart < _SAME_SCENE
    found["far apart"] = state.chapter - state.chapter_of(earlier.span) > _NEAR
    if "one person's milestone" in found and new.gist.topic == "death":
        found["another size"] = 0
    return found


def _topic(earlier: Claim, claim: Claim, state: State) -> _Signs:
    old: Timing = earlier.detail
    topic = claim.detail.gist.topic
    if not (topic and old.gist.topic):
        yield (
            "the topic of the scene",
            _are_kindred(topic, old.wide.topic) or _are_kindred(old.gist.topic, claim.detail.wide.topic),
        )
    elif not _are_kindred(topic, old.gist.topic):
        yield "two topics", old.gist.words.isdisjoint(claim.detail.gist.words)
    elif topic.startswith("!") or old.gist.topic.startswith("!"):
        yield "a disaster", 1
    elif (same := _same_person(earlier, claim, state)) is None:
        yield f"a {'death' if topic in ('death', GONE) else 'milestone'} of nobody known", 1
    elif same:
        recurring = topic in _RECURRING and old.gist.topic in _RECURRING
        yield "one person's recurring milestone" if recurring else "one person's milestone", 1
    else:
        yield "a milestone of two people", 1


def _are_kindred(topic: str, other: str) -> bool:
    return bool(topic) and (topic == other or any({topic, other} <= group for group in _KINDRED))


def _same_person(earlier: Claim, claim: Claim, state: State) -> bool | None:
    """None where it cannot be told."""
    old: Timing = earlier.detail
    new: Timing = claim.detail
    first, second = _people(old.gist, state), _people(new.gist, state)
    guessed = earlier.subject in old.guessed or claim.subject in new.guessed
    if new.gist.topic in _OF_TWO:
        if _marked(old.gist, "@") - _SPOUSES != _marked(new.gist, "@") - _SPOUSES:
            return False
        if first & second:
            return first <= second or second <= first or None
        married = any(_are_kin(one, other, "spouse", state) for one in first for other in second)
        return married or (None if guessed or not (first and second) else False)
    if earlier.subject == claim.subject and claim.subject and not guessed:
        return not claim.subject.startswith("@") or not _differ(first - old.guessed, second - new.guessed)
    for named, kin in ((earlier, claim), (claim, earlier)):
        if kin.subject.startswith("@") and named.subject and not named.subject.startswith("@"):
            owners, role = _people(kin.detail.gist, state), kin.subject[1:].replace("_", " ")
            if named.subject in owners - kin.detail.guessed:
                return None if kin.subject in named.detail.gist.names else False
            return any(_are_kin(owner, named.subject, role, state) for owner in owners) or None
    if not (earlier.subject and claim.subject):
        named, other = (earlier.subject, new) if earlier.subject else (claim.subject, old)
        # A style of the name that the cast does not list, such as 宋氏, still has the surname.
        return (bool(named) and state.bible.name(named)[0] in other.gist.rare) or None
    return None if guessed else False


def _cast(old: Timing, new: Timing, state: State) -> _Signs:
    first, second = _people(old.gist, state), _people(new.gist, state)
    sure = 1 if first & second - old.guessed - new.guessed else 0.5
    yield "a person", sure * min(2, len(first & second))
    yield (
        "other people",
        first.isdisjoint(second) and not old.present and _differ(first - old.guessed, second - new.guessed),
    )
    yield "other kin", _differ(_marked(old.gist, "@"), _marked(new.gist, "@"))
    kinds = [state.bible.kind_of(name) for name in old.gist.names & new.gist.names]
    spelt = " ".join(state.bible.name(name) for name in old.gist.names - new.gist.names - first)
    yield (
        "a thing",
        sum(kind in (EntityKind.LOCATION, EntityKind.FACTION) for kind in kinds)
        + (sum(word in spelt for word in new.gist.words) >= 3),
    )
    yield "a person and a deed", sure * bool(first & second and old.beside & new.beside)
    yield "a person and a thing", bool(first & second and {EntityKind.LOCATION, EntityKind.FACTION}.intersection(kinds))
    yield "other company", bool(first & second and first - second - old.guessed and second - first - new.guessed)
    yield "an item", EntityKind.ITEM in kinds
    yield "work on an item", EntityKind.ITEM in kinds and old.measure is new.measure is Measure.TOOK
    yield "other places", _differ(*(_of_kind(each.gist, EntityKind.LOCATION, state) for each in (old, new)))


def _wording(old: Timing, new: Timing, state: State) -> _Signs:
    first, second = old.gist, new.gist
    atoms, rare, words = first.atoms & second.atoms, first.rare & second.rare, first.words & second.words
    yield "a word", min(3, len(words))
    yield "a rare atom", min(3, len(rare))
    yield "a common atom", min(3, len(atoms - rare))
    yield "likeness", min(first.likeness(second), len(atoms) / (1 if "".join(atoms).isascii() else 2))
    yield (
        "nothing else",
        bool(rare) and (first.rare <= new.wide.atoms or second.rare <= old.wide.atoms) and first.likeness(second) == 1,
    )
    yield (
        "one character",
        len(atoms) == 1 and not (words or old.when) and not min(atoms).isascii() and not (first.topic and second.topic),
    )
    yield "a word of the scene", min(2, len(second.rare & old.wide.atoms - atoms)) * old.present
    yield "one of a series", bool(atoms and _marked(first, "%") & _marked(second, "%"))
    yield "the same deed", bool(old.beside & new.beside)
    yield (
        "other deeds",
        bool(old.beside - new.wide.atoms and new.beside - old.wide.atoms) and not (first.topic and second.topic),
    )
    yield "other words", bool(first.rare - new.wide.atoms and second.rare - old.wide.atoms)
    yield "words that are often timed", min(3, max(0, min((values_under(state, atom) for atom in rare), default=0) - 2))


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
        yield (
            "a record",
            new.minute is not None and not (old.minute and (old.day == new.day or old.minute == new.minute)),
        )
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
    yield "another size", abs((old.year or new.year or 0) - (new.year or old.year or 0)) > _GENERATION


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
        counts = old.when and old.when.day and (new.on or ("so_far" in new.manner and new.length.unit < YEAR))
        yield "counted up to a date" if counts else "a date and a length", 1
        return
    shorter, longer = sorted((old.length.days.high, new.length.days.high))
    yield "years" if longer >= YEAR else "months" if longer >= MONTH else "days" if longer >= DAY else "hours", 1
    yield "another size", (longer > 4.1 * shorter) + (longer > 12 * shorter)
    yield "counted days", all(str(each.value).startswith("第") for each in (earlier, claim))


def _differ(first: frozenset[str], second: frozenset[str]) -> bool:
    return bool(first and second and first.isdisjoint(second))


def _of_kind(gist: Gist, kind: EntityKind, state: State) -> frozenset[str]:
    return frozenset(name for name in gist.names if state.bible.kind_of(name) is kind)


def _people(gist: Gist, state: State) -> frozenset[str]:
    return _of_kind(gist, EntityKind.CHARACTER, state)


def _marked(gist: Gist, mark: str) -> frozenset[str]:
    return frozenset(name for name in gist.names if name.startswith(mark))


def _are_kin(whose: str, who: str, role: str, state: State) -> bool:
    tie = tie_in(role)
    ties = (known for _, known in known_ties(state, Attribute.KIN, whose, who))
    return tie is not None and any(known.bond == tie.bond and not known.excludes(tie) for known in ties)
