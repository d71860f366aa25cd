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


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    absent = absentee(claim.subject, state)
    if not absent or not claim.sure or claim.telling is not Telling.NARRATED or is_farewell(absent, claim):
        return
    entrance: Entrance = claim.detail
    if absent.fact.detail.announced and not (
        (absent.others or absent.fact.detail.days) and has_moved_on(absent, state)
    ):
        return
    if entrance.travelled or state.value(Attribute.ALIVE, claim.subject) is False:
        return
    scene = scene_since(absent, state)
    here = claim if claim.value else scene
    if _may_be_there(absent, here, entrance, state):
        return
    named_here = here is not None and (here is claim or in_this_scene(here, state))
    if _is_out_of_place(absent, entrance, here, named_here, state):
        place = str(here.value) if here and named_here else None
        yield RULE.finding(
            claim._replace(attribute=Attribute.PLACE, value=place),
            _message(absent, place, state),
            absent.fact,
            severity=None if claim.value else Severity.WARNING,
            right=entrance.stranger,
        )


def _may_be_there(absent: Absentee, here: Claim | None, entrance: Entrance, state: State) -> bool:
    absence: Absence = absent.fact.detail
    if here and absent.place and state.bible.same_place(absent.place, str(here.value)):
        return True
    if absence.how is Absent.CONFINED:
        return entrance.behind_bars
    if here and absent.region and absent.region == region_of(here):
        return True
    return entrance.dated and absence.how is Absent.AWAY


def _is_out_of_place(absent: Absentee, entrance: Entrance, here: Claim | None, named_here: bool, state: State) -> bool:
    absence: Absence = absent.fact.detail
    if entrance.cutaway or not (entrance.in_person or absence.days or absence.how is Absent.CONFINED):
        return False
    company = {other for other in entrance.company if _is_apart(other, absent, state)}
    # Those who saw them go or stay are surely on the other side; so are the rest, once the story has been with them.
    among_them = bool(company & (absence.witnesses | absent.others))
    with_witnesses = bool(company & absence.witnesses) if absence.witnesses else among_them
    far = region_of(here) is not None and absent.region is not None
    if absence.how is Absent.CONFINED:
        return among_them or entrance.at_large or (named_here and absent.place is not None)
    if absence.how is Absent.BEDRIDDEN:
        return entrance.at_large or (among_them and far)
    if absence.how is Absent.BEHIND:
        left_by_them = absence.emphatic and with_witnesses
        return (left_by_them or (far and (among_them or (named_here and not absence.followed)))) and has_moved_on(
            absent, state
        )
    if not absent.others and (absence.followed or not absence.days):
        return False
    placed = far and entrance.region is not None and not absence.followed
    return placed or (among_them if absence.emphatic else with_witnesses and region_of(here) is not None)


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
