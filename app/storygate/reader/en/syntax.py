"""Finds the subject of an English clause."""

import re

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Mention
from storygate.reader.syntax import Opening
from storygate.story.bible import EntityKind

ADVERBS = r"(?:(?:\w+ly|<prose.adverbs>) ){0,3}"
VERB = r"(?:\w{2,}ed|<prose.verbs>)\b"
TITLES = r"(?:(?:<people.titles>|<people.ranks>|poor|old|young|little|the)\.? ){0,3}"
_NOMINATIVE = frozenset({"he", "she", "i"})
_COMES_ON = (
    r"(?:<prose.prepositions>|next|last|out|up)\b(?:(?! (?:he|she|i|they|we|who|it)\b).){0,30}?"
    r" (?:came|stood|sat|strode|rode)"
)
_NEXT_WORD = re.compile(r" (\w+)")
_POSSESSIVE = frozenset({"his", "her", "my", "your"})


def is_unreal(lexicon: Lexicon, cues: str, before: str) -> bool:
    """Whether the words before a verb deny it, make it an infinitive, or hold a word of the list `cues`."""
    before = re.split(r" (?:and|but|then) ", before)[-1]
    return before.endswith(" to ") or "n't" in before or bool(lexicon.find(cues, before))


class EnglishSyntax:
    def __init__(self, lexicon: Lexicon) -> None:
        self._after_object = lexicon.words("prose.prepositions") | lexicon.words("prose.after_objects")
        self._openers = lexicon.pattern(r"(?:(?:<prose.openers>|\w+ly|<people.titles>\.?|<people.ranks>) ){1,4}")
        self._verb_next = lexicon.pattern(rf" {ADVERBS}{VERB}|'(?:d|ll|ve|m|re)\b")
        self._unknown_name = lexicon.pattern(rf"(?!you |<prose.prepositions> )\w+ {ADVERBS}{VERB}")
        self._governed = lexicon.pattern(r"\b<prose.prepositions> (?:(?:<people.titles>|<people.ranks>)\.? )?$")
        self._inverted = lexicon.pattern(rf"<prose.says> {TITLES}")
        self._comes_on = lexicon.pattern(rf"{_COMES_ON} {TITLES}")
        self._lead_in = lexicon.pattern(r"(?:(?:<prose.openers>|<prose.says>|\w+ly) ){0,3}")
        self._verb = lexicon.pattern(rf"\b{VERB}")
        self._deed = lexicon.pattern(rf" (?:had )?{ADVERBS}<cast.acts>\b")
        self._singled_out = lexicon.pattern(rf"it was {TITLES}")
        self._ordinary = lexicon.words("cast.common")
        self._owned = lexicon.pattern(r"(?:'s?)? (?:\w+ ){0,2}?(?:(?P<kin><people.dependants>)|<people.parts>)\b")
        self._start = lexicon.pattern(
            r"(?P<relative>who\b)|(?P<stranger>(?:(?:the|an?|one|two|some|that|this|another) (?:\w+ ){0,2}?)?"
            r"(?P<noun><people.strangers>|<people.nouns>)\b)|(?P<thing><prose.things>\b)"
            rf"|{ADVERBS}(?:{VERB}|\w{{2,}}ing\b|(?<=never )to\b)"
        )

    def opening(self, text: str, clause: Clause) -> tuple[Opening, Mention | None, str]:
        at = clause.start
        first = clause.mentions[0] if clause.mentions else None
        named = next((each for each in clause.mentions if each.form == "name"), None)
        if named and named.kind is EntityKind.CHARACTER and self._comes_on.fullmatch(text, at, named.start):
            return self._person(text, clause, named), named, ""
        for skipped in (self._openers, self._inverted):
            if lead := skipped.match(text, at, first.start if first else clause.end):
                at = lead.end() if skipped is self._openers or (first and first.start == lead.end()) else at
        people = [mention for mention in clause.mentions if mention.kind is EntityKind.CHARACTER]
        if people and people[0].start == at and text[at : people[0].end] not in ("him", "me"):
            return self._person(text, clause, people[0]), people[0], ""
        if (
            people
            and self._singled_out.fullmatch(text, at, people[0].start)
            and text.startswith(" who ", people[0].end)
        ):
            return Opening.PERSON, people[0], ""
        start = self._start.match(text, at, clause.end)
        if start and start["relative"]:
            return Opening.RELATIVE, None, ""
        if start and start["stranger"] and not (people and people[0].start == start.end() + 1):
            return Opening.STRANGER, None, start["noun"]
        if start and not start["thing"] and not start["stranger"]:
            return Opening.DROPPED, None, ""
        for mention in people:
            if self.is_subject(text, clause, mention):
                return Opening.PERSON, mention, ""
        if start or (first and first.start == at):
            return Opening.THING, None, ""
        return Opening.UNKNOWN_NAME if self._unknown_name.match(text, at, clause.end) else Opening.UNCLEAR, None, ""

    def may_be_subject(self, text: str, pronoun: Mention) -> bool:
        word = text[pronoun.start : pronoun.end]
        return word != "him" and (word != "her" or self._is_possessive(text, pronoun))

    def opens_with(self, text: str, clause: Clause, description: Mention, owner: Mention | None) -> bool:
        """Whether a description, such as "the old cook" or the noun of "her brother", is the clause's subject."""
        if owner and owner.end < description.start:
            return text.count(" ", owner.end, description.start) <= 3 and not self._verb.search(
                text, owner.end, description.start
            )
        if text.startswith("'s", description.end):
            return False
        return bool(self._lead_in.fullmatch(text, clause.start, description.start)) or self.is_subject(
            text, clause, description
        )

    def opens_with_name(self, original: str, clause: Clause) -> bool:
        """A capital and then a verb that people do: somebody who is not in the cast."""
        word = clause.text.partition(" ")[0]
        deed = self._deed.match(clause.text, len(word))
        return bool(deed) and original[clause.start].isupper() and word not in self._ordinary and word[-1] != "s"

    def has_verb(self, words: str) -> bool:
        return bool(self._verb.search(words))

    def _is_possessive(self, text: str, mention: Mention) -> bool:
        if text.startswith(("'s ", "' "), mention.end):
            return True
        following = _NEXT_WORD.match(text, mention.end)
        possessive = text[mention.start : mention.end] in _POSSESSIVE
        return possessive and following is not None and following[1] not in self._after_object

    def _person(self, text: str, clause: Clause, mention: Mention) -> Opening:
        if not self._is_possessive(text, mention) or text[mention.start : mention.end] in _NOMINATIVE:
            return Opening.PERSON
        owned = self._owned.match(text, mention.end, clause.end)
        return Opening.BELONGING if not owned else Opening.STRANGER if owned["kin"] else Opening.PART

    def is_subject(self, text: str, clause: Clause, mention: Mention) -> bool:
        word = text[mention.start : mention.end]
        if mention.form == "pronoun" and word != "you":
            return word in _NOMINATIVE
        governed = self._governed.search(text, max(clause.start, mention.start - 30), mention.start)
        return not governed and bool(self._verb_next.match(text, mention.end, clause.end))
