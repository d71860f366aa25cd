"""The facts validator: the structure of one episode's facts, and their agreement with earlier episodes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from storygate.memory.episode_facts import CATEGORIES, LONGEST_FACT, MOST_IN_ALL, MOST_PER_CATEGORY
from storygate.memory.validation.entries import Entry
from storygate.memory.validation.items import never_obtained
from storygate.memory.validation.reveals import denied
from storygate.memory.validation.wounds import open_wounds, vanished
from storygate.story.book import language_of
from storygate.story.message import Message

_LONGEST_BARE_SUBJECT = 4


@dataclass(frozen=True)
class FactsValidation:
    errors: list[str]

    @property
    def valid(self) -> bool:
        return not self.errors


class Problem(NamedTuple):
    code: str
    message: Message
    category: str = ""
    entry: str = ""
    earlier: str = ""
    """The entry of an earlier episode that it contradicts."""


def validate_episode_facts(
    current: Mapping[str, Any], previous: Sequence[Mapping[str, Any]] | None = None
) -> FactsValidation:
    """`current` holds one episode's five lists, `previous` those of the earlier episodes, oldest first.

    Errors are in the language of the facts.
    """
    if not isinstance(current, Mapping):
        return FactsValidation([Message("The facts must be an object that holds five lists.").render()])
    # The specification's history wraps each episode's lists in a record.
    earlier = [episode.get("facts", episode) for episode in previous or () if isinstance(episode, Mapping)]
    written = " ".join(entry.written for category in CATEGORIES for entry in _entries([current], category))
    found = (*structure_problems(current), *consistency_problems(current, earlier))
    return FactsValidation([problem.message.render(language_of(written)) for problem in found])


def structure_problems(facts: Mapping[str, Any]) -> Iterator[Problem]:
    total = 0
    for category in CATEGORIES:
        entries = facts.get(category, [])
        if not isinstance(entries, list | tuple) or not all(isinstance(entry, str) for entry in entries):
            yield Problem(
                "facts-structure", Message("{category} must be a list of strings.", category=category), category
            )
            continue
        total += len(entries)
        if len(entries) > MOST_PER_CATEGORY:
            message = Message(
                "{category} has {count} entries; the most is {most}.",
                category=category,
                count=len(entries),
                most=MOST_PER_CATEGORY,
            )
            yield Problem("facts-structure", message, category)
        for entry in entries:
            if fault := _entry_fault(entry, category):
                yield Problem("facts-structure", fault, category, entry)
    if total > MOST_IN_ALL:
        message = Message("There are {count} facts in all; the most is {most}.", count=total, most=MOST_IN_ALL)
        yield Problem("facts-structure", message)


def consistency_problems(facts: Mapping[str, Any], earlier: Sequence[Mapping[str, Any]]) -> Iterator[Problem]:
    if not earlier:
        return
    events = _entries([facts], "events")
    for event, wound in vanished(open_wounds(_entries(earlier, "injuries")), events, _entries([facts], "injuries")):
        message = Message("A wound vanishes: earlier “{wound}”, and now whole again.", wound=wound.written)
        yield Problem("facts-wound", message, "events", event.written, wound.written)
    items = _entries([facts], "items")
    known = [entry for category in ("items", "events", "reveals") for entry in _entries(earlier, category)]
    for entry, item in never_obtained(items, events, [*known, *_entries([facts], "reveals")]):
        message = Message("The key item “{item}” is used, but was never obtained.", item=item)
        yield Problem("facts-item", message, "items" if entry in items else "events", entry.written)
    for event, reveal in denied(events, _entries(earlier, "reveals")):
        message = Message("This episode may deny an earlier reveal: {reveal}", reveal=reveal.written)
        yield Problem("facts-reveal", message, "events", event.written, reveal.written)


def _entry_fault(written: str, category: str) -> Message | None:
    if len(written) > LONGEST_FACT:
        return Message(
            "An entry under {category} has {count} characters; the most is {most}.",
            category=category,
            count=len(written),
            most=LONGEST_FACT,
        )
    if not written.strip():
        return Message("An entry under {category} is empty.", category=category)
    entry = Entry(written)
    if entry.find("emotions"):
        rest = entry.without("".join(entry.clauses()), "emotions", "degree")
        if len(rest.split()) <= 1 and (entry.english or _is_a_name(rest, entry)):
            return Message("“{entry}” is only a feeling: say who did what.", entry=written)
    return None


def _is_a_name(text: str, entry: Entry) -> bool:
    acts = any(word.tag.startswith("v") for word in entry.words(text[2:]))
    return len(text) < _LONGEST_BARE_SUBJECT or (len(text) == _LONGEST_BARE_SUBJECT and not acts)


def _entries(episodes: Sequence[Mapping[str, Any]], category: str) -> list[Entry]:
    lists = (episode.get(category) for episode in episodes)
    return [
        Entry(entry[: 4 * LONGEST_FACT])
        for entries in lists
        if isinstance(entries, list | tuple)
        for entry in entries
        if isinstance(entry, str) and entry.strip()
    ]
