"""Whether two dated or timed passages speak of one event."""

from storygate.gate.state import State
from storygate.gate.tracking.kin import known_ties
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim
from storygate.story.kin import tie_in
from storygate.story.times import GONE, MONTH, YEAR, Gist, Measure, Timing

_SHARED_BY_TWO = frozenset({"wedding", "divorce", "breakup", "courtship", "meeting"})
_REPEATABLE = frozenset(
    {
        GONE,
        "service",
        "pregnancy",
        "leaving",
        "seclusion",
        "coma",
        "moving",
        "job",
        "abroad",
        "prison",
        "apprenticeship",
    }
)
_SAME_BREATH = 40
_NEAR = 8
"""Chapters, within which a thing needs no name to be the same thing."""


def same_event(earlier: Claim, claim: Claim, state: State) -> bool:
    old: Timing = earlier.detail
    new: Timing = claim.detail
    if earlier.span.chapter == claim.span.chapter and claim.span.start - earlier.span.end < _SAME_BREATH:
        return False
    near = state.chapter - state.chapter_of(earlier.span) <= _NEAR
    ordinals = [{name for name in each.gist.names if name.startswith("%")} for each in (old, new)]
    if all(ordinals) and ordinals[0] != ordinals[1]:
        return False
    if old.gist.topic and new.gist.topic:
        topics = {old.gist.topic, new.gist.topic}
        alike = len(topics) == 1 or (GONE in topics and not topics.isdisjoint({"death", "leaving", "vanishing"}))
        return alike and _same_milestone(earlier, claim, state, near=near)
    first, second = _people(old.gist, state), _people(new.gist, state)
    if (first and second and first.isdisjoint(second)) or (_kin(old.gist) and _kin(new.gist) - _kin(old.gist)):
        return False
    words, likeness = len(old.gist.words & new.gist.words), old.gist.likeness(new.gist)
    names = old.gist.names & new.gist.names
    if old.measure is new.measure is Measure.TOOK:
        kinds = [state.bible.kind_of(name) for name in names]
        thing = EntityKind.ITEM in kinds or kinds.count(EntityKind.LOCATION) >= 2
        return near and (
            thing
            or (new.recalled and words > 0 and likeness == 1)
            or (words + bool(names) + new.recalled >= 3 and words > 0 and likeness >= 0.4)
        )
    if new.when:
        if not near and words < 4:
            return False
        if _nearly_the_date(old, new, state):
            return True
        if new.recalled and words > 0 and min(len(old.gist.atoms), len(new.gist.atoms)) <= 3 and likeness == 1:
            return old.measure is Measure.DATE and not old.present
        wanted = 2 + (new.when.minute is not None) + (not new.recalled) + (not new.when.month)
        return likeness >= 0.5 and words + bool(names) >= wanted and words > 0
    return _same_stretch(earlier, claim, near=near)


def _same_stretch(earlier: Claim, claim: Claim, *, near: bool) -> bool:
    old: Timing = earlier.detail
    new: Timing = claim.detail
    words, likeness = len(old.gist.words & new.gist.words), old.gist.likeness(new.gist)
    names = old.gist.names & new.gist.names
    units = [timing.length.unit for timing in (old, new) if timing.length]
    if min(units) >= YEAR:
        one_person = bool(claim.subject) and claim.subject == earlier.subject
        if (
            one_person
            and near
            and old.measure == new.measure
            and (words or new.measure is not Measure.AGE)
            and likeness >= (0.4 if words else 1)
        ):
            return True
        if near and len(old.gist.atoms & new.gist.atoms) >= 2 and likeness >= 0.65:
            return True
        return likeness >= 0.6 and words + bool(names) + (near and likeness == 1) >= 2 and words > 0
    if max(units) > 5 * min(units) and min(units) < MONTH:
        return False
    days = max(units) < MONTH
    if near and str(earlier.value).startswith("第") and str(claim.value).startswith("第"):
        return likeness >= 0.6 or old.gist.names == new.gist.names != frozenset()
    return near and (new.recalled or not days) and likeness >= 0.6 and words > 0 and words + bool(names) >= 2


def _people(gist: Gist, state: State) -> frozenset[str]:
    return frozenset(name for name in gist.names if state.bible.kind_of(name) is EntityKind.CHARACTER)


def _kin(gist: Gist) -> frozenset[str]:
    return frozenset(name for name in gist.names if name.startswith("@"))


def _same_milestone(earlier: Claim, claim: Claim, state: State, *, near: bool) -> bool:
    old: Gist = earlier.detail.gist
    new: Gist = claim.detail.gist
    first, second = _people(old, state), _people(new, state)
    if old.topic.startswith("!"):
        places = [
            {name for name in gist.names if state.bible.kind_of(name) is EntityKind.LOCATION} for gist in (old, new)
        ]
        elsewhere = all(places) and places[0].isdisjoint(places[1])
        return not elsewhere and (near or bool(old.names & new.names))
    if old.topic in _SHARED_BY_TWO:
        if _kin(old) - {"@wife", "@husband"} != _kin(new) - {"@wife", "@husband"}:
            return False
        if first and second and old.topic != "meeting" and first.isdisjoint(second):
            return near and len(first) == len(second) == 1 and old.topic == "wedding" and _married(first, second, state)
        return (first <= second or second <= first) and (near or len(first & second) > (old.topic == "meeting"))
    if (
        earlier.subject != claim.subject
        and not _is_that_kin(earlier, claim, state)
        and not _is_that_kin(claim, earlier, state)
    ):
        return (
            near
            and not (earlier.subject and claim.subject)
            and (_worded_alike(old, new) or _by_surname(earlier, claim, state))
        )
    if old.topic in _REPEATABLE:
        units = [each.detail.length.unit if each.detail.length else YEAR for each in (earlier, claim)]
        if any(each.detail.when and not each.detail.when.year for each in (earlier, claim)):
            return near and bool(claim.subject) and claim.detail.recalled and _worded_alike(old, new)
        return near and bool(claim.subject) and (min(units) >= YEAR or (claim.detail.recalled and min(units) > 0))
    if claim.subject.startswith("@") and claim.subject == earlier.subject:
        return bool(first & second) or (near and not (first and second))
    return bool(claim.subject) or (near and _worded_alike(old, new))


def _by_surname(earlier: Claim, claim: Claim, state: State) -> bool:
    """A style of the name that the cast does not list, such as 宋氏."""
    named, other = (earlier, claim) if earlier.subject else (claim, earlier)
    return bool(named.subject) and state.bible.name(named.subject)[0] in other.detail.gist.atoms


def _nearly_the_date(old: Timing, new: Timing, state: State) -> bool:
    """Two dates that differ in one part alone need little else in common."""
    pairs = zip(old.when[:3], new.when[:3], strict=True) if old.when and new.when else ()
    same = [first == second for first, second in pairs if first and second]
    if len(same) < 2 or same.count(False) > 1 or not (new.recalled or (new.when and new.when.year)):
        return False
    spelt = " ".join(state.bible.name(name) for name in old.gist.names - new.gist.names)
    shared = len(old.gist.atoms & new.gist.atoms)
    return (shared >= 2 and old.gist.likeness(new.gist) >= 0.3) or sum(word in spelt for word in new.gist.words) >= 2


def _worded_alike(old: Gist, new: Gist) -> bool:
    shared = len(old.words & new.words)
    return shared >= 2 or (shared == 1 and old.likeness(new) == 1 and not min(old.words & new.words).isascii())


def _is_that_kin(named: Claim, unnamed: Claim, state: State) -> bool:
    """Whether the father whom one passage speaks of is the person whom the other names."""
    role = unnamed.subject.removeprefix("@")
    owners = _people(unnamed.detail.gist, state)
    tie = tie_in(role.replace("_", " ")) if role != unnamed.subject else None
    ties = (known for owner in owners for _, known in known_ties(state, Attribute.KIN, owner, named.subject))
    return tie is not None and any(known.bond == tie.bond and not known.excludes(tie) for known in ties)


def _married(first: frozenset[str], second: frozenset[str], state: State) -> bool:
    return any(state.get(Attribute.KIN, one, other) for one in first for other in second)
