"""Whether two dated or timed passages speak of one event."""

from storygate.gate.state import State
from storygate.gate.tracking.kin import known_ties
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.kin import tie_in
from storygate.story.times import GONE, MONTH, YEAR, Gist, Measure, Timing

_SHARED_BY_TWO = frozenset({"wedding", "divorce", "breakup", "courtship", "meeting"})
_REPEATABLE = frozenset(
    {GONE, "service", "pregnancy", "leaving", "seclusion", "coma", "moving", "job", "abroad", "prison", "hospital"}
    | {"apprenticeship", "throne", "arrival"}
)
_SAME_BREATH, _SAME_SCENE = 40, 300
_NEAR = 8
"""Chapters, within which a thing needs no name to be the same thing."""
_ENOUGH = 3
"""Points, of which a shared word gives one."""


def same_event(earlier: Claim, claim: Claim, state: State) -> bool:
    old: Gist = earlier.detail.gist
    new: Gist = claim.detail.gist
    near = state.chapter - state.chapter_of(earlier.span) <= _NEAR
    if not (old.topic and new.topic) and not near and len(old.words & new.words) < 2:
        return False
    if earlier.span.chapter == claim.span.chapter and claim.span.start - earlier.span.end < _SAME_BREATH:
        return False
    if (
        earlier.detail.present
        and earlier.span.chapter == claim.span.chapter
        and claim.span.start - earlier.span.end < _SAME_SCENE
    ):
        return False
    if _differ(_marked(old, "%"), _marked(new, "%")):
        return False
    topics = {old.topic, new.topic}
    if old.topic and new.topic:
        alike = len(topics) == 1 or (GONE in topics and not topics.isdisjoint({"death", "leaving", "vanishing"}))
        if (
            earlier.detail.present
            and claim.detail.length
            and not (claim.detail.on or (claim.subject and earlier.subject))
        ):
            return False
        return alike and _same_milestone(earlier, claim, state, near=near)
    if _differ(_people(old, state), _people(new, state)) or _differ(_marked(old, "@"), _marked(new, "@")):
        return False
    points = _wording(earlier.detail, claim.detail, state)
    return points > 0 and points + _setting(earlier, claim, state) - 2 * (not near) >= _ENOUGH


def _wording(old: Timing, new: Timing, state: State) -> float:
    """Points for the words, and the names of places and things, that both passages have."""
    first, second = old.gist, new.gist
    things = sum(state.bible.kind_of(name) not in (None, EntityKind.CHARACTER) for name in first.names & second.names)
    spelt = " ".join(state.bible.name(name) for name in first.names - second.names - _people(first, state))
    things += 2 * (sum(word in spelt for word in second.words) >= 3)
    if old.measure is new.measure is Measure.TOOK:
        things += 2 * any(state.bible.kind_of(name) is EntityKind.ITEM for name in first.names & second.names)
    shared = first.overlap(second)
    likeness = min(
        first.likeness(second), len(first.atoms & second.atoms) / (1 if "".join(first.atoms).isascii() else 2.5)
    )
    if not (first.atoms and second.atoms):
        return 1.75 * things
    return shared + 1.25 * things + (2 * likeness - 0.5 if shared else 0)


def _setting(earlier: Claim, claim: Claim, state: State) -> float:
    """Points for all else: years tell events apart better than days do, and a date better than an hour."""
    old: Timing = earlier.detail
    new: Timing = claim.detail
    points = 0.75 * min(2, len(_people(old.gist, state) & _people(new.gist, state)))
    if new.when:
        points += 0.5 if new.recalled else -1
        # A date and an hour together are a record of their own.
        points -= 4 * (
            new.when.minute is not None
            and new.when.day is not None
            and not (
                old.when and old.when.minute and (old.when.day == new.when.day or old.when.minute == new.when.minute)
            )
        )
        if not (new.when.day or new.when.year) or not (old.when and (old.when.day or old.when.year)):
            return points - (0.5 if new.recalled and not old.present else 4)
        pairs = zip(old.when[:3], new.when[:3], strict=True) if old.when else ()
        same = [first == second for first, second in pairs if first and second]
        # Two dates that differ in one part alone need little else in common.
        return points + (len(same) >= 2 and same.count(False) <= 1) + bool(new.when.year and not new.when.day)
    units = [timing.length.unit for timing in (old, new) if timing.length]
    if len(units) < 2:
        return points + (2.25 if new.on and old.when and old.when.day else -0.5)
    if max(units) > 31 * min(units) or max(units) >= YEAR > min(units):
        return points - 3
    if min(units) >= YEAR:
        return points + 0.5 * (new.measure is not Measure.AGE)
    counted = all(str(each.value).startswith("第") for each in (earlier, claim))
    return points + (1.25 if counted else 0.25 if new.recalled else -0.75 if max(units) >= MONTH else -1.25)


def _differ(first: frozenset[str], second: frozenset[str]) -> bool:
    return bool(first and second and first.isdisjoint(second))


def _of_kind(gist: Gist, kind: EntityKind, state: State) -> frozenset[str]:
    return frozenset(name for name in gist.names if state.bible.kind_of(name) is kind)


def _people(gist: Gist, state: State) -> frozenset[str]:
    return _of_kind(gist, EntityKind.CHARACTER, state)


def _marked(gist: Gist, mark: str) -> frozenset[str]:
    return frozenset(name for name in gist.names if name.startswith(mark))


def _same_milestone(earlier: Claim, claim: Claim, state: State, *, near: bool) -> bool:
    old: Gist = earlier.detail.gist
    new: Gist = claim.detail.gist
    first, second = _people(old, state), _people(new, state)
    elsewhere = _differ(*(_of_kind(gist, EntityKind.LOCATION, state) for gist in (old, new)))
    if old.topic.startswith("!"):
        return not elsewhere and (near or bool(old.names & new.names))
    if old.topic in _SHARED_BY_TWO:
        if _marked(old, "@") - {"@wife", "@husband"} != _marked(new, "@") - {"@wife", "@husband"}:
            return False
        if _differ(first, second):
            return (
                old.topic == "wedding"
                and len(first) == len(second) == 1
                and _are_kin(min(first), min(second), "spouse", state)
            )
        return (first <= second or second <= first) and (near or len(first & second) > (old.topic == "meeting"))
    if not _same_person(earlier, claim, state, near=near):
        return False
    if old.topic not in _REPEATABLE:
        return True
    timings: list[Timing] = [earlier.detail, claim.detail]
    years = all(each.length.unit >= YEAR if each.length else each.when and each.when.year for each in timings)
    again = (timings[1].recalled or claim.telling is Telling.SPOKEN) and (
        timings[1].length is not None or _worded_alike(old, new)
    )
    return near and not elsewhere and (years or again or timings[1].on is not None or timings[0].measure is Measure.AGO)


def _same_person(earlier: Claim, claim: Claim, state: State, *, near: bool) -> bool:
    old: Gist = earlier.detail.gist
    new: Gist = claim.detail.gist
    if not (earlier.subject and claim.subject):
        named, other = (earlier.subject, new) if earlier.subject else (claim.subject, old)
        # A style of the name that the cast does not list, such as 宋氏, still has the surname.
        return near and (_worded_alike(old, new) or (bool(named) and state.bible.name(named)[0] in other.atoms))
    if earlier.subject != claim.subject:
        return any(
            _are_kin(owner, named.subject, unnamed.subject[1:].replace("_", " "), state)
            for named, unnamed in ((earlier, claim), (claim, earlier))
            if unnamed.subject.startswith("@")
            for owner in _people(unnamed.detail.gist, state)
        )
    first, second = _people(old, state), _people(new, state)
    return not claim.subject.startswith("@") or bool(first & second) or (near and not (first and second))


def _worded_alike(old: Gist, new: Gist) -> bool:
    shared = old.words & new.words
    return (len(shared) >= 2 + any(map(str.isascii, shared)) and old.likeness(new) >= 0.6) or (
        len(shared) == 1 and old.likeness(new) == 1 and not min(shared).isascii()
    )


def _are_kin(whose: str, who: str, role: str, state: State) -> bool:
    tie = tie_in(role)
    ties = (known for _, known in known_ties(state, Attribute.KIN, whose, who))
    return tie is not None and any(known.bond == tie.bond and not known.excludes(tie) for known in ties)
