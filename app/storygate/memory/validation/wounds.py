"""A wound that vanishes: whole again in the events, with no entry for that person under injuries."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storygate.memory.validation.entries import Entry

_OTHER_PEOPLE = ("n", "r", "x")
"""Parts of speech that, between a name and "healthy", show that someone or something else is meant."""


class Wound(NamedTuple):
    person: str
    side: str
    part: str
    entry: Entry


def wound_in(entry: Entry) -> Wound:
    text = entry.text
    # A name has two characters at least, and may itself begin like a part of the body.
    skip = 0 if entry.english else 2
    starts = [
        found[0] + skip for name in ("hurt", "parts", "sides", "healed") if (found := entry.find(name, text[skip:]))
    ]
    unnamed = any((found := entry.find(name)) and found[0] == 0 for name in ("sides", "parts")) and not entry.english
    person = "" if unnamed else text[: min(starts, default=len(text))].removesuffix("'s ").strip(" 的：:，,'")
    return Wound(
        person, _first(entry, "sides", text[len(person) :]), _first(entry, "parts", text[len(person) :]), entry
    )


def open_wounds(earlier: Sequence[Entry]) -> list[Wound]:
    wounds: dict[tuple[str, str, str], Wound] = {}
    for wound in map(wound_in, earlier):
        if wound.entry.affirms("healed", wound.entry.text):
            wounds = {key: old for key, old in wounds.items() if not _same(old, wound.person, wound.side, wound.part)}
        elif wound.person:
            wounds[wound[:3]] = wound
    return list(wounds.values())


def vanished(
    wounds: Sequence[Wound], events: Sequence[Entry], injuries: Sequence[Entry]
) -> Iterator[tuple[Entry, Entry]]:
    """(the event, the earlier wound), once for each person."""
    accounted = {wound_in(entry).person for entry in injuries}
    for wound in reversed(wounds):
        if wound.person not in accounted and (event := next((e for e in events if _shows_whole(e, wound)), None)):
            accounted.add(wound.person)
            yield event, wound.entry


def _shows_whole(event: Entry, wound: Wound) -> bool:
    about_them = False
    for clause in event.clauses():
        found = event.affirms("whole", clause)
        lead = clause[: found[0]] if found else clause
        before, named, after = lead.rpartition(wound.person)
        if named:
            about_them = _is_the_person(after, event) and (bool(found) or not before)
        elif _names_another(lead, event) and not found:
            about_them = about_them and not event.words(lead)[0].tag.startswith(_OTHER_PEOPLE)
        if not found or not about_them or _names_another(after if named else lead, event):
            continue
        rest = after + clause[found[0] :]
        if _same(wound, wound.person, _first(event, "sides", rest), _first(event, "parts", rest)):
            return True
    return False


def _is_the_person(after: str, entry: Entry) -> bool:
    """False for 林晚晴 or 林晚的母亲, where 林晚 is sought."""
    if entry.english:
        return not after[:1].isalpha() and not (after.startswith("'s") and _names_another(after, entry))
    if after.startswith("的"):
        return not _names_another(after, entry)
    first = next(iter(entry.words(entry.without(after, "self", "parts", "sides"))), None)
    if first is None or len(first.text) > 1 or not after.startswith(first.text):
        return True
    return entry.listed(first.text, "after_a_name", "degree", "filler")


def _names_another(text: str, entry: Entry) -> bool:
    rest = entry.without(text, "self", "parts", "sides", "degree")
    return any(word.tag.startswith(_OTHER_PEOPLE) for word in entry.words(rest))


def _same(wound: Wound, person: str, side: str, part: str) -> bool:
    other_side = side and wound.side and side != wound.side and side not in ("双", "both")
    other_part = (
        part and wound.part and part[-1] != wound.part[-1] and part not in wound.part and wound.part not in part
    )
    return person in ("", wound.person) and not other_side and not other_part


def _first(entry: Entry, name: str, text: str) -> str:
    found = entry.find(name, text)
    return text[found[0] : found[1]] if found else ""
