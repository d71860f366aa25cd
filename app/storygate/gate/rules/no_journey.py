"""R5: someone who left, stayed behind or was shut in turns up among the others, with no word of how."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.places import Absentee, absentee, has_moved_on, is_farewell, region_of, scene_since
from storygate.gate.tracking.scene import in_this_scene
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.whereabouts import ENTRANCE, Absence, Absent, Entrance

_A_SLIP = 4
"""The points that the parting and the entrance must have between them."""
_CROWD = 120
"""In a bible this large, many come and go untold."""
_LASTING = 3
"""Whoever stays on for this many paragraphs is meant to be there."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    absent = absentee(claim.subject, state)
    if not absent or not claim.sure or claim.telling is not Telling.NARRATED or is_farewell(absent, claim):
        return
    entrance: Entrance = claim.detail
    if entrance.travelled or entrance.cutaway or state.value(Attribute.ALIVE, claim.subject) is False:
        return
    here = claim if claim.value else scene_since(absent, state)
    named_here = here is not None and (here is claim or in_this_scene(here, state))
    if _may_be_there(absent, here, entrance, state):
        return
    elsewhere = _elsewhere(absent, entrance, here, named_here, state)
    if elsewhere and _firmness(absent, state) + elsewhere + _suddenness(entrance, state) >= _A_SLIP:
        place = str(here.value) if here and named_here else None
        yield RULE.finding(
            claim._replace(attribute=Attribute.PLACE, value=place),
            _message(absent, place, state),
            absent.fact,
            severity=None if claim.value else Severity.WARNING,
            right=entrance.stranger,
        )


def _may_be_there(absent: Absentee, here: Claim | None, entrance: Entrance, state: State) -> bool:
    if here and absent.place and state.bible.same_place(absent.place, str(here.value)):
        return True
    if absent.fact.detail.how is Absent.CONFINED:
        return entrance.behind_bars
    if entrance.dated and absent.fact.detail.how is Absent.AWAY:
        return True
    return bool(here and absent.region and absent.region == region_of(here))


def _firmness(absent: Absentee, state: State) -> int:
    """How surely the parting holds."""
    absence: Absence = absent.fact.detail
    held = absence.days is not None or absence.bound or absence.how is Absent.CONFINED
    far = absence.emphatic or absent.region is not None
    # The story tends to go where its lead goes.
    followed = absence.followed * (1 if held else 2)
    # A guess or a mere announcement is borne out by a whole chapter without them.
    doubt = 2 * (not absent.fact.sure) + absence.announced
    borne_out = state.chapters_since(absent.fact) > 1
    return 2 * held + far - max(0, doubt - borne_out) - followed


def _elsewhere(absent: Absentee, entrance: Entrance, here: Claim | None, named_here: bool, state: State) -> int:
    """How surely the entrance is not where they were left; 0 if nothing says so."""
    absence: Absence = absent.fact.detail
    company = {other for other in entrance.company if _is_apart(other, absent, state)}
    # Those who saw them go or stay are surely on the other side; so are the rest, once the story has been with them.
    among = 2 if company & (absence.witnesses or absent.others) else int(bool(company & absent.others))
    far = region_of(here) is not None and absent.region is not None
    placed = named_here and (far or (absence.how is Absent.CONFINED and absent.place is not None))
    if absence.how in (Absent.CONFINED, Absent.BEDRIDDEN) and entrance.at_large:
        return 3
    if absence.how is Absent.BEDRIDDEN and not far and (entrance.behind_bars or absent.region is None):
        return 0  # The others may be at the bedside.
    left_them = (
        absence.emphatic and company & absence.witnesses and not absence.followed and has_moved_on(absent, state)
    )
    if absence.how is Absent.AWAY and not (absent.others or absence.days or left_them):
        return 0  # The story may have gone with them.
    if (absence.announced or absence.how is Absent.BEHIND) and not has_moved_on(absent, state):
        return 0
    return min(3, among + far + placed)


def _suddenness(entrance: Entrance, state: State) -> int:
    """Whether they turn up as a slip does: in the flesh, and not for long."""
    lasts = 1 if entrance.paragraphs == 1 else -2 if entrance.paragraphs >= _LASTING else 0
    crowd = len(state.bible.by_id) >= _CROWD
    return lasts - (not entrance.in_person) - crowd


def _is_apart(other: str, absent: Absentee, state: State) -> bool:
    """Two who were sent to the same place are rightly together."""
    theirs = absentee(other, state)
    return not theirs or not (theirs.fact.span == absent.fact.span or (absent.place and theirs.place == absent.place))


def _message(absent: Absentee, place: str | None, state: State) -> Message:
    fact = absent.fact
    name = state.bible.name(fact.subject)
    there = state.bible.name(absent.place) if absent.place else fact.words
    here = Message("in {place}", place=state.bible.name(place)) if place else Message("among the others")
    how = fact.detail.how
    if how is Absent.CONFINED:
        if there:
            return Message("{name} appears {here}, but was shut up in {there}.", name=name, here=here, there=there)
        return Message("{name} appears {here}, but was shut up and has not been let out.", name=name, here=here)
    if how is Absent.BEDRIDDEN:
        return Message("{name} appears {here}, but was bedridden in {there}.", name=name, here=here, there=there)
    if how is Absent.BEHIND:
        if there:
            return Message("{name} appears {here}, but stayed behind in {there}.", name=name, here=here, there=there)
        return Message("{name} appears {here}, but stayed behind.", name=name, here=here)
    if there:
        return Message("{name} appears {here}, but is away in {there}.", name=name, here=here, there=there)
    return Message("{name} appears {here}, but went away and has not come back.", name=name, here=here)


RULE = Rule("R5", Kind.PLACE, Message("A character moves with no journey"), (ENTRANCE,), _check)
