"""A wound that vanishes: whole again in the events, with no entry for that person under injuries."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from storygate.memory.validation.entries import Entry

_OTHER_PEOPLE = ("n", "r", "x")
"""Parts of speech that, between a name and "healthy", show that someone or something else is meant."""
_AND = re.compile("(?<=..)[和与、](?=..)| and ")
_COMPANIONS = re.compile(r"^(?:[和与、].{2,8}[都均皆]| and \w+ (?:are|were)(?: both)?)")


class Wound(NamedTuple):
    person: str
    side: str
    part: str
    entry: Entry


def wound_in(entry: Entry) -> Wound:
    person = _victim(entry) or _subject(entry)
    rest = entry.text.replace(person, " ", 1)
    return Wound(person, _first(entry, "sides", rest), _first(entry, "parts", rest), entry)


def _victim(entry: Entry) -> str:
    """The one whom somebody else wounds or heals."""
    done = entry.find("done_to")
    if done is None or entry.find("passive", entry.text[: done[0]]):
        return ""
    rest = Entry(entry.text[done[1] :].removeprefix("了")).clauses()[:1]
    if not rest or entry.find("own", rest[0]):
        return ""
    name = _subject(Entry(rest[0]))
    return name if len(name) > 1 else ""


def _subject(entry: Entry) -> str:
    text = entry.text
    # A name has two characters at least, and may itself begin like a part of the body.
    skip = 0 if entry.english else 2
    starts = [
        found[0] + skip for name in ("hurt", "parts", "sides", "healed") if (found := entry.find(name, text[skip:]))
    ]
    unnamed = any((found := entry.find(name)) and found[0] == 0 for name in ("sides", "parts")) and not entry.english
    if not entry.english:
        verbs = (word.text for word in entry.words(text[skip:]) if len(word.text) > 1 and word.tag[0] in "vlid")
        starts += [text.index(verb, skip) for verb in verbs]
    return "" if unnamed else text[: min(starts, default=len(text))].removesuffix("'s ").strip(" 的：:，,'")


def _wounds_in(entry: Entry) -> list[Wound]:
    wound = wound_in(entry)
    return [wound._replace(person=person) for person in _AND.split(wound.person)]


def open_wounds(earlier: Sequence[Entry]) -> list[Wound]:
    wounds: dict[tuple[str, str, str], Wound] = {}
    for wound in (wound for entry in earlier for wound in _wounds_in(entry)):
        if wound.entry.affirms("healed", wound.entry.text):
            wounds = {key: old for key, old in wounds.items() if not _same(old, wound.person, wound.side, wound.part)}
        elif wound.person:
            wounds[wound[:3]] = wound
    return list(wounds.values())


def vanished(
    wounds: Sequence[Wound], events: Sequence[Entry], injuries: Sequence[Entry]
) -> Iterator[tuple[Entry, Entry]]:
    """(the event, the earlier wound), once for each person."""
    reported = set()
    for wound in reversed(wounds):
        if wound.person in reported or any(_accounts_for(entry, wound) for entry in injuries):
            continue
        if event := next((event for event in events if _shows_whole(event, wound)), None):
            reported.add(wound.person)
            yield event, wound.entry


def _accounts_for(entry: Entry, wound: Wound) -> bool:
    """An entry that names nobody is about whoever has that wound."""
    if any(_same(wound, *now[:3]) or now.person == wound.person for now in _wounds_in(entry)):
        return True
    before, named, after = entry.text.partition(wound.person)
    return bool(named) and not entry.find("passive", before) and _is_the_person(after, entry)


def _shows_whole(event: Entry, wound: Wound) -> bool:
    about_them = False
    for clause in Entry(event.without(event.text, "about_health")).clauses():
        found = event.affirms("whole", clause)
        if found and _describes(clause[found[1] :], wound.person, event):
            return True
        lead = clause[: found[0]] if found else clause
        before, named, after = lead.rpartition(wound.person)
        if named:
            after = _COMPANIONS.sub("", after)
            about_them = _is_the_person(after, event) and (bool(found) or not before)
        elif _names_another(lead, event) and not found:
            about_them = about_them and not event.words(lead)[0].tag.startswith(_OTHER_PEOPLE)
        if not found or not about_them or _names_another(after if named else lead, event):
            continue
        rest = after + clause[found[0] :]
        if _same(wound, wound.person, _first(event, "sides", rest), _first(event, "parts", rest)):
            return True
    return False


def _describes(after: str, person: str, entry: Entry) -> bool:
    """True for 毫发无伤的林晚, from the 的 on."""
    return after.startswith(f"的{person}") and _is_the_person(after[len(person) + 1 :], entry)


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
    if entry.english:
        # With no parts of speech to go by, a noun is capitalised or follows a determiner.
        names = re.findall(r"\b[A-Z]\w+", entry.written)
        rest = entry.without(text, "sides")
        nouns = [noun for word, noun in pairwise(entry.words(rest)) if entry.listed(word.text, "determiners")]
        return any(not entry.listed(noun.text, "self", "parts") for noun in nouns) or any(
            name.lower() in rest.split() for name in names
        )
    named_before = len(rest) > 1 and entry.text.count(rest) > 1
    return named_before or any(word.tag.startswith(_OTHER_PEOPLE) for word in entry.words(rest))


def _same(wound: Wound, person: str, side: str, part: str) -> bool:
    other_side = side and wound.side and side != wound.side and side not in ("双", "both")
    other_part = (
        part and wound.part and part[-1] != wound.part[-1] and part not in wound.part and wound.part not in part
    )
    return person in ("", wound.person) and not other_side and not other_part


def _first(entry: Entry, name: str, text: str) -> str:
    found = entry.find(name, text)
    return text[found[0] : found[1]] if found else ""
