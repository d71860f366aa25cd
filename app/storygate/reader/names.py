"""Finds the cast's names in a text."""

from collections import defaultdict
from collections.abc import Iterator

from ahocorasick_rs import AhoCorasick

from storygate.reader.lexicon import Lexicon
from storygate.reader.normal import normalised
from storygate.reader.page import Mention
from storygate.reader.zh.boundaries import is_counted, stands_alone
from storygate.story.bible import Bible, Entity, EntityKind


class Names:
    def __init__(self, bible: Bible, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        owners: defaultdict[str, dict[str, tuple[Entity, str]]] = defaultdict(dict)
        for entity in bible.by_id.values():
            for spelling in filter(str.strip, entity.spellings):
                owners[normalised(spelling.strip(), lexicon.language)].setdefault(entity.id, (entity, spelling))
        for pronoun in lexicon.words("prose.pronouns"):
            owners.pop(pronoun, None)
        self._owners = [tuple(group.values()) for group in owners.values()]
        self._automaton = AhoCorasick(list(owners))

    def find(self, text: str, original: str, idle: frozenset[tuple[str, str]]) -> Iterator[Mention]:
        """The longest name wins. One that two entities share has the entity "": it is somebody, and proves nothing."""
        found = self._automaton.find_matches_as_indexes(text, overlapping=True)
        ends = {(start, self._owners[index][0][0].id): end for index, start, end in found}
        reached = 0
        in_full: dict[str, tuple[tuple[Entity, str], ...]] = {}
        for start, negated_end, index in sorted((start, -end, index) for index, start, end in found):
            if start < reached:
                continue
            end = -negated_end
            owners = self._owners[index]
            if idle:
                owners = tuple(owner for owner in owners if (owner[0].id, owner[1]) not in idle)
            if owners and self._is_name(text, original, start, end, *owners[0]):
                # "The note" and "note of hand" overlap in "the note of hand".
                end = reached = max(
                    [end, *(ends[at, owners[0][0].id] for at in range(start + 1, end) if (at, owners[0][0].id) in ends)]
                )
                if len(owners) == 1 and " " in owners[0][0].name:
                    in_full[owners[0][0].name.partition(" ")[0].lower()] = owners
                # Of two Toms, a bare Tom is the one who was last named more fully.
                yield _mention(start, end, in_full.get(text[start:end], owners))

    def _is_name(self, text: str, original: str, start: int, end: int, entity: Entity, spelling: str) -> bool:
        if not text[start].isascii():
            counted = entity.kind is EntityKind.CHARACTER and is_counted(text, start, end)
            return not counted and stands_alone(text, start, end, self._lexicon)
        if any(side.isascii() and side.isalnum() for side in (text[start - 1 : start], text[end : end + 1])):
            return False
        # Hope, Will and Silver are names only with their capitals.
        proper = spelling[0].isupper() and not text.startswith("the ", start)
        lenient = entity.kind is not EntityKind.CHARACTER and " " in spelling
        return not proper or lenient or original[start].isupper()


def _mention(start: int, end: int, owners: tuple[tuple[Entity, str], ...]) -> Mention:
    entity = owners[0][0]
    if len(owners) == 1:
        return Mention(start, end, entity.id, entity.kind)
    kinds = {owner.kind for owner, _ in owners}
    if kinds == {EntityKind.LOCATION, EntityKind.FACTION} and len(owners) == 2:  # A sect and its seat.
        return Mention(start, end, entity.id, entity.kind, sure=False)
    return Mention(start, end, "", entity.kind)
