"""A part or a sense that is lost or out of use does its work again."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.wounds import named
from storygate.story.body import BODY_USE, Gravity, Part, Use, Wound, gravity_of, other_side, part_in
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message

_ONE_HAND = {"双手": "单手", "两手": "单手", "两只手": "一只手", "双臂": "单臂", "双掌": "单掌", "双拳": "单拳"}
_ONE_HAND |= {"十指": "五指", "十根手指": "五根手指", "十根指头": "五根指头", "十个指头": "五个指头"}
_ONE_HAND |= {"both hands": "one hand", "both arms": "one arm", "both fists": "one fist", "ten fingers": "five fingers"}
_GUESSES_HOLD_FOR = 8
"""Chapters. Beyond them a wrong guess at either owner would sooner or later raise an alarm."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.telling is not Telling.NARRATED or claim.value == Use.WHOLE:
        return
    used = part_in(claim.slot)
    for wound in state.all(Attribute.INJURY, claim.subject):
        far = state.chapters_since(wound) > _GUESSES_HOLD_FOR
        if far and not (wound.sure and claim.sure):
            continue
        if wound.span != claim.span and (_rules_out(wound, used, claim) or _is_too_soon(wound, used, claim, state)):
            message = Message(
                "{name} cannot do this ({use}): an earlier passage rules it out ({wound}), and nothing has healed it.",
                name=state.bible.name(claim.subject),
                use=claim.detail or claim.slot,
                wound=named(wound),
            )
            # A broken limb may have mended unremarked.
            severity = Severity.WARNING if gravity_of(wound.value) not in (Gravity.USELESS, Gravity.LOST) else None
            right = None if part_in(wound.slot).side == "both" else _sound_limb(claim.words)
            # Under the wound's own slot, every later use of any kind folds under the first.
            use = claim._replace(slot=wound.slot, value=Use.USED.value)
            yield RULE.finding(use, message, wound, severity=severity, right=right)
            return


def _rules_out(wound: Claim, used: Part, claim: Claim) -> bool:
    hurt, gravity = part_in(wound.slot), gravity_of(wound.value)
    if hurt.limb != used.limb or gravity is Gravity.HURT:
        return False
    if not (hurt.side == "both" or used.side == "both" or (used.side and hurt.side == used.side)):
        return False
    if hurt.name == "finger" and gravity is Gravity.LOST:
        return claim.words.startswith(("十", "ten"))
    if hurt.name == "hand" and used.name == "arm" and not (claim.value == Use.STRAINED and used.side == "both"):
        return False
    if claim.value == Use.SHOWN:
        return gravity is Gravity.LOST or (hurt.name == "eye" and hurt.side != "both")
    if claim.value == Use.STRAINED:
        return True
    if hurt.limb == "leg":
        return hurt.side == "both" and gravity is not Gravity.LAME
    return gravity in (Gravity.USELESS, Gravity.LOST)


def _is_too_soon(wound: Claim, used: Part, claim: Claim, state: State) -> bool:
    """In the fight itself people carry on, so the chapter of the wound does not count."""
    hurt = part_in(wound.slot)
    deep = isinstance(wound.detail, Wound) and wound.detail.deep
    needed = hurt.side == used.side or (used.side == "both" and hurt.name in ("hand", "leg", "foot"))
    same = needed and hurt.limb == used.limb
    return deep and same and claim.value == Use.STRAINED and 0 < state.chapters_since(wound) <= 3


def _sound_limb(words: str) -> str | None:
    return other_side(words) or _ONE_HAND.get(words)


RULE = Rule(
    "wound-ignored", Kind.INJURY, Message("A lost or disabled part is used"), (BODY_USE,), _check, intended_after=4
)
