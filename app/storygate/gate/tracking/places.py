"""Where each character was last seen, where the scene is, and who is known to be elsewhere.

PLACE holds a location's id, or None for unknown; with the subject "" it is the scene's place. It has no slot.
"""

from collections.abc import Callable
from typing import NamedTuple

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import keep, listed, set_list
from storygate.gate.tracking.scene import in_this_scene
from storygate.story.bible import Bible, EntityKind
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.message import Message, verbatim
from storygate.story.times import Step
from storygate.story.whereabouts import BACK, ENDS_IN, ENTRANCE, HEADING_FOR, HOME, Absence, Absent, Entrance, Sighting

_ABSENTEES = ("_absentees", "", "")
# How long an absence holds where the text does not say: (days, chapters).
_LASTS = {Absent.AWAY: (20, 4), Absent.BEHIND: (45, 6), Absent.CONFINED: (120, 8), Absent.BEDRIDDEN: (10, 4)}
_OTHERS_MET = 10
"""Once the story has been among this many others, an absence with no term may have ended unremarked."""
_SENTENCE = 40
_SAME_SETTING = 1000
_CHAPTERS_OF_A_TERM = 8
_CHAPTERS_UNPLACED = 3


class Absentee(NamedTuple):
    fact: Claim
    """Its detail is an `Absence`."""
    place: str | None
    """Where they are; for one who stays behind in a place unnamed, where the scene then was."""
    region: str | None
    days: float
    last_chapter: int
    others: frozenset[str] = frozenset()
    """Who has been on stage since, without them."""


def _absentees(state: State) -> tuple[Absentee, ...]:
    return listed(_ABSENTEES, state)


def absentee(person: str, state: State) -> Absentee | None:
    return next((each for each in _absentees(state) if each.fact.subject == person), None)


def is_farewell(absent: Absentee, claim: Claim) -> bool:
    absence: Absence = absent.fact.detail
    return claim.span.past_end_of(absent.fact.span) < absence.farewell


def scene_since(absent: Absentee, state: State) -> Claim | None:
    """The place that the story has moved to since the parting."""
    scene = state.get(Attribute.PLACE)
    if scene is None or scene.value is None:
        return None
    return scene if state.position(scene) > state.position(absent.fact) else None


def has_moved_on(absent: Absentee, state: State) -> bool:
    """Whether the story has left the scene of the parting."""
    return not in_this_scene(absent.fact, state) or region_of(scene_since(absent, state)) not in (None, absent.region)


def region_of(fact: Claim | None) -> str | None:
    return fact.detail.region if fact and isinstance(fact.detail, Sighting | Absence | Entrance) else None


def _revise(state: State, change: Callable[[Absentee], Absentee | None], *added: Absentee) -> None:
    """Changes each absence, and ends those for which `change` gives None."""
    before = _absentees(state)
    after = (*filter(None, map(change, before)), *added)
    if after != before:
        set_list(_ABSENTEES, after, state)


def _end_absence(person: str, state: State) -> None:
    if absentee(person, state):
        _revise(state, lambda each: None if each.fact.subject == person else each)


def _apply_place(claim: Claim, state: State, contradicted: bool) -> None:
    if isinstance(claim.detail, Absence):
        _begin_absence(claim, claim.detail, state)
    elif claim.source is Source.WRITER or (claim.telling is Telling.NARRATED and not contradicted):
        absent = absentee(claim.subject, state)
        moved = absent and claim.event and claim.sure and not _is_there(absent, claim.value, state)
        if claim.source is Source.WRITER or moved:
            _end_absence(claim.subject, state)
        elif absent:
            return
        state.set(claim)


def _begin_absence(claim: Claim, absence: Absence, state: State) -> None:
    person = state.bible.by_id.get(claim.subject)
    known = absentee(claim.subject, state)
    if known and known.fact.sure and not claim.sure:
        return
    if known and claim.value in (None, known.place) and not _is_stricter(absence, known):
        # Said again, it lasts longer, but the parting is still the proof.
        longer = known._replace(days=max(known.days, absence.days or 0))
        _revise(state, lambda each: longer if each is known else each)
        return
    if claim.telling is Telling.NARRATED or not (absence.announced or (person and person.narrator)):
        state.set(claim)
    if person is None or person.narrator:
        return
    place, region = claim.value, absence.region
    if place is None and absence.how in (Absent.BEHIND, Absent.BEDRIDDEN):
        scene = state.get(Attribute.PLACE)
        if scene and claim.span.past_end_of(scene.span) < _SAME_SETTING:
            place, region = scene.value, region_of(scene)
    days, chapters = _LASTS[absence.how]
    if absence.days or absence.bound:
        days, chapters = absence.days or days, _CHAPTERS_OF_A_TERM
    elif place is None and absence.how is Absent.BEHIND and not absence.emphatic:
        chapters = _CHAPTERS_UNPLACED
    absent = Absentee(claim, str(place) if place else None, region, days, state.chapter + chapters)
    _revise(state, lambda each: None if each.fact.subject == claim.subject else each, absent)


def _is_stricter(absence: Absence, known: Absentee) -> bool:
    before: Absence = known.fact.detail
    return (
        before.announced
        or (absence.how is Absent.CONFINED and before.how is not Absent.CONFINED)
        or (absence.how is Absent.BEHIND and before.how is Absent.BEDRIDDEN)
        or bool((absence.days or absence.bound) and not (before.days or before.bound))
    )


def _is_there(absent: Absentee, place: object, state: State) -> bool:
    return bool(absent.place and isinstance(place, str) and state.bible.same_place(absent.place, place))


def _apply_entrance(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.telling is not Telling.NARRATED:
        return
    absent = absentee(claim.subject, state)
    if absent and is_farewell(absent, claim):
        return
    if absent and (contradicted or not _outlasts_entrance(absent, claim, state)):
        _end_absence(claim.subject, state)
    elif absent:
        return
    if _absentees(state):
        _revise(state, lambda each: each if claim.subject in each.others else _with_other(each, claim))
    scene, seen = state.get(Attribute.PLACE), state.get(Attribute.PLACE, claim.subject)
    if contradicted or claim.value or (seen and not isinstance(seen.detail, Absence) and in_this_scene(seen, state)):
        return
    if scene and in_this_scene(scene, state):
        state.set(scene._replace(subject=claim.subject, span=claim.span, focus=None, sure=False))
    elif seen and isinstance(seen.detail, Absence):
        state.set(Claim(Attribute.PLACE, claim.subject, None, claim.span))


def _with_other(absent: Absentee, entrance: Claim) -> Absentee | None:
    with_them = absent.fact.subject in entrance.detail.company
    stranger = absent.fact.detail.followed and entrance.subject not in absent.fact.detail.witnesses
    if with_them or stranger:
        return absent
    crowded_out = len(absent.others) >= _OTHERS_MET and absent.fact.detail.days is None
    return None if crowded_out else absent._replace(others=absent.others | {entrance.subject})


def _outlasts_entrance(absent: Absentee, claim: Claim, state: State) -> bool:
    """The story may look in on one who is kept somewhere; one whom it follows on a journey is no longer absent."""
    entrance: Entrance = claim.detail
    absence: Absence = absent.fact.detail
    if entrance.travelled:
        return False
    if not claim.sure or (not entrance.in_person and entrance.paragraphs == 1):
        return True  # It may be somebody else, or a voice from afar.
    if entrance.dated:
        return False
    if absence.announced and in_this_scene(absent.fact, state):
        return True
    if absence.how is Absent.CONFINED:
        return entrance.behind_bars or entrance.cutaway
    same_chapter = absent.fact.span.chapter == claim.span.chapter
    if absence.how is not Absent.AWAY and same_chapter and not (absence.announced and has_moved_on(absent, state)):
        return True
    alone = not entrance.company & (absent.others | absence.witnesses)
    return alone and (absence.how is not Absent.AWAY or (entrance.cutaway and bool(absent.others)))


def _apply_heading(claim: Claim, state: State, contradicted: bool) -> None:
    def unless_ended(absent: Absentee) -> Absentee | None:
        how = absent.fact.detail.how
        if absent.fact.span.overlaps(claim.span):
            return absent
        if claim.slot == BACK:
            return None if absent.fact.subject == claim.subject else absent
        if is_farewell(absent, claim) or how is Absent.CONFINED or absent.fact.subject == claim.subject:
            return absent
        may_be_home = claim.slot == HOME and how is not Absent.AWAY and None in (claim.value, absent.place)
        joined = may_be_home or _is_there(absent, claim.value, state)
        return None if joined and claim.telling is Telling.NARRATED else absent

    if _absentees(state):
        _revise(state, unless_ended)


def _apply_time(claim: Claim, state: State, contradicted: bool) -> None:
    passed = claim.detail.passed if isinstance(claim.detail, Step) else None
    if passed is None or claim.telling is not Telling.NARRATED or not _absentees(state):
        return

    # A length that the clock doubts counts only where the narration skips ahead.
    scene = state.get(Attribute.SCENE)
    elapsed = passed.days.high if scene and scene.span == claim.span else passed.days.low

    def shortened(absent: Absentee) -> Absentee | None:
        # A length of time in the parting's own words is its term, and has yet to pass.
        if (
            absent.fact.detail.days
            and is_farewell(absent, claim)
            and claim.span.past_end_of(absent.fact.span) < _SENTENCE
        ):
            return absent
        days = absent.days - elapsed
        return absent._replace(days=days) if days > 0 else None

    _revise(state, shortened)


def _apply_scene(claim: Claim, state: State, contradicted: bool) -> None:
    if _absentees(state):
        _revise(state, lambda absent: absent if state.chapter <= absent.last_chapter else None)


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    known = bible.name(fact.value) if fact.value else fact.words
    place = verbatim(known) if known else Message("unknown")
    if isinstance(fact.detail, Absence):
        labels = {
            Absent.AWAY: Message("Away in"),
            Absent.BEHIND: Message("Stayed behind in"),
            Absent.CONFINED: Message("Confined in"),
            Absent.BEDRIDDEN: Message("Bedridden in"),
        }
        return labels[fact.detail.how], place
    seen = bible.kind_of(fact.subject) is EntityKind.CHARACTER and fact.source is not Source.WRITER
    return Message("Last seen in") if seen else Message("Place"), place


TRACKERS = (
    Tracker((Attribute.PLACE,), _apply_place, Attribute.PLACE, _describe),
    Tracker((ENDS_IN,), keep),
    Tracker((ENTRANCE,), _apply_entrance),
    Tracker((HEADING_FOR,), _apply_heading),
    Tracker((Attribute.TIME,), _apply_time),
    Tracker((Attribute.SCENE,), _apply_scene),
)
