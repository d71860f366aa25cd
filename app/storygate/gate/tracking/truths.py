"""Established truths, what people know, and the laws of the world.

Where the writer declares a REVEAL, a LAW or that someone KNOWS, the slot holds the words to watch for, between commas.
"""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import add_to_list, listed, set_list
from storygate.story.bible import Bible
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.message import Message, verbatim
from storygate.story.truths import ABILITY, GROUND_LAW, HIDING_PLACE, LEARNED, VERDICT, declared_words

ANSWER = "_answer"
RULED_OUT = "_ruled_out"
_LEARNED = "_learned"
SECRET_PLACE = "_secret_place"
_WATCHED = "_watched"
"""Under each word that the writer declared, the declarations that watch for it."""
_GROUND_LAW = "_ground_law"
_THINGS_REMEMBERED = 40
_SAME_GROUND_FOR = 8
"""Chapters, after which a cave is likely to be another cave."""


def laws_on(ability: Claim, state: State) -> list[Claim]:
    place = ability.subject or state.value(Attribute.PLACE)
    places = state.bible.enclosing(place) if isinstance(place, str) else ()
    laws = [law for each in places if (law := state.get(Attribute.LAW, each, ability.slot))]
    grounds = () if ability.subject else sorted(ability.detail or ())
    on_ground = filter(None, (state.get(_GROUND_LAW, ground, ability.slot) for ground in grounds))
    return laws + [law for law in on_ground if state.chapters_since(law) <= _SAME_GROUND_FOR]


def learned_by(person: str, state: State) -> tuple[Claim, ...]:
    """The latest things that they were told, oldest first."""
    return listed((_LEARNED, person, ""), state)


def watching(claim: Claim, attribute: Attribute, state: State) -> list[Claim]:
    """The writer's declarations that watch for the claim's words, the latest first. Empty where one was made there."""
    found = [each for each in reversed(listed((_WATCHED, "", claim.slot), state)) if each.attribute == attribute]
    return [] if any(each.span.overlaps(claim.span) for each in found) else found


def _apply_verdict(claim: Claim, state: State, contradicted: bool) -> None:
    # People lie and guess, so speech settles a question only when it is marked as the truth coming out.
    if contradicted or (claim.telling is Telling.SPOKEN and not claim.detail.revealed):
        if not contradicted and state.value(ANSWER, claim.subject, claim.slot) != claim.value:
            state.forget(ANSWER, claim.subject, claim.slot)
        return
    ruled_out = f"{claim.slot}/{claim.value}"
    if not claim.detail.affirmed:
        state.set(claim._replace(attribute=RULED_OUT, slot=ruled_out))
        if state.value(ANSWER, claim.subject, claim.slot) == claim.value:
            state.forget(ANSWER, claim.subject, claim.slot)
        return
    state.forget(RULED_OUT, claim.subject, ruled_out)
    known = state.get(ANSWER, claim.subject, claim.slot)
    if known is None or known.value != claim.value or claim.detail.revealed > known.detail.revealed:
        state.set(claim._replace(attribute=ANSWER))


def _apply_learning(claim: Claim, state: State, contradicted: bool) -> None:
    add_to_list((_LEARNED, claim.subject, ""), claim, _THINGS_REMEMBERED, state)


def _apply_hiding_place(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.detail:
        state.set(claim._replace(attribute=SECRET_PLACE))
        for person in sorted(claim.detail):
            state.set(claim._replace(attribute=Attribute.KNOWS, subject=person, value=True, detail=None))
    else:
        # Once it is said openly, anyone may have heard.
        state.forget(SECRET_PLACE, "", claim.slot)


def _apply_ability(claim: Claim, state: State, contradicted: bool) -> None:
    for law in laws_on(claim, state) if not claim.value else ():
        state.forget(*law.key)


def _declare(claim: Claim, state: State, contradicted: bool) -> None:
    state.set(claim)
    for word in declared_words(claim.slot) if claim.source is Source.WRITER else ():
        others = (each for each in listed((_WATCHED, "", word), state) if each.key != claim.key)
        set_list((_WATCHED, "", word), (*others, claim), state)


def _describe_secret(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return Message("Knows") if fact.value else Message("Does not know"), verbatim(fact.slot)


TRACKERS = (
    Tracker((VERDICT,), _apply_verdict),
    Tracker((LEARNED,), _apply_learning),
    Tracker((HIDING_PLACE,), _apply_hiding_place),
    Tracker((GROUND_LAW,), lambda claim, state, _: state.set(claim._replace(attribute=_GROUND_LAW))),
    Tracker((ABILITY,), _apply_ability),
    Tracker((Attribute.KNOWS,), _declare, Attribute.KNOWS, _describe_secret),
    Tracker(
        (Attribute.REVEAL,),
        _declare,
        Attribute.REVEAL,
        lambda fact, _: (Message("Revealed"), verbatim(str(fact.value))),
    ),
    Tracker(
        (Attribute.LAW,),
        _declare,
        Attribute.LAW,
        lambda fact, _: (Message("Law"), verbatim(str(fact.value))),
        fixed=True,
    ),
)
