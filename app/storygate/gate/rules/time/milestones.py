"""Who is in a dated or timed passage, and whether two such passages tell of one person's milestone."""

from storygate.gate.state import State
from storygate.gate.tracking.kin import known_ties
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim
from storygate.story.gist import Gist
from storygate.story.kin import tie_in
from storygate.story.times import GONE, Timing

RECURRING = frozenset(
    {GONE, "service", "pregnancy", "leaving", "seclusion", "coma", "moving", "job", "abroad", "prison", "hospital"}
    | {"apprenticeship", "throne", "arrival", "setting_out", "siege", "palace", "expulsion"}
)
_OF_TWO = frozenset({"wedding", "divorce", "breakup", "courtship", "meeting"})
_KINDRED = ({GONE, "death", "vanishing"}, {GONE, "leaving", "abroad"}, {"death", "!crime"})
"""Topics under which one event may be told."""
_SPOUSES = frozenset({"@wife", "@husband"})


def are_kindred(topic: str, other: str) -> bool:
    return bool(topic) and (topic == other or any({topic, other} <= group for group in _KINDRED))


def same_person(earlier: Claim, claim: Claim, state: State) -> bool | None:
    """None where it cannot be told."""
    old: Timing = earlier.detail
    new: Timing = claim.detail
    first, second = people(old.gist, state), people(new.gist, state)
    guessed = earlier.subject in old.guessed or claim.subject in new.guessed
    if new.gist.topic in _OF_TWO:
        if marked(old.gist, "@") - _SPOUSES != marked(new.gist, "@") - _SPOUSES:
            return False
        if first & second:
            return first - old.guessed <= second or second - new.guessed <= first or None
        married = any(_are_kin(one, other, "spouse", state) for one in first for other in second)
        return married or (None if guessed or not (first and second) else False)
    if earlier.subject == claim.subject and claim.subject and not guessed:
        return not claim.subject.startswith("@") or not differ(first - old.guessed, second - new.guessed)
    for named, kin in ((earlier, claim), (claim, earlier)):
        if kin.subject.startswith("@") and named.subject and not named.subject.startswith("@"):
            owners, role = people(kin.detail.gist, state), kin.subject[1:].replace("_", " ")
            if named.subject in owners - kin.detail.guessed:
                return None if kin.subject in named.detail.gist.names else False
            return any(_are_kin(owner, named.subject, role, state) for owner in owners) or None
    if not (earlier.subject and claim.subject):
        person, other = (earlier.subject, new) if earlier.subject else (claim.subject, old)
        # A style of the name that the cast does not list, such as 宋氏, still has the surname.
        return (bool(person) and state.bible.name(person)[0] in other.gist.rare) or None
    return None if guessed else False


def differ(first: frozenset[str], second: frozenset[str]) -> bool:
    return bool(first and second and first.isdisjoint(second))


def of_kind(gist: Gist, kind: EntityKind, state: State) -> frozenset[str]:
    return frozenset(name for name in gist.names if state.bible.kind_of(name) is kind)


def people(gist: Gist, state: State) -> frozenset[str]:
    return of_kind(gist, EntityKind.CHARACTER, state)


def marked(gist: Gist, mark: str) -> frozenset[str]:
    return frozenset(name for name in gist.names if name.startswith(mark))


def _are_kin(whose: str, who: str, role: str, state: State) -> bool:
    tie = tie_in(role)
    ties = (known for _, known in known_ties(state, Attribute.KIN, whose, who))
    return tie is not None and any(known.bond == tie.bond and not known.excludes(tie) for known in ties)
