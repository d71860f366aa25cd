"""Finds the subject of an English clause."""

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Mention
from storygate.reader.syntax import Opening
from storygate.story.bible import EntityKind

ADVERBS = r"(?:(?:\w+ly|<prose.adverbs>) ){0,3}"
VERB = r"(?:\w{2,}ed|<prose.verbs>)\b"
_NOMINATIVE = frozenset({"he", "she", "i"})
_POSSESSIVE = frozenset({"his", "her", "my", "your"})


class EnglishSyntax:
    def __init__(self, lexicon: Lexicon) -> None:
        self._after_object = lexicon.words("prose.prepositions") | lexicon.words("prose.after_objects")
        self._openers = lexicon.pattern(r"(?:(?:<prose.openers>|\w+ly|<people.titles>\.?|<people.ranks>) ){1,4}")
        self._verb_next = lexicon.pattern(rf" {ADVERBS}{VERB}|'(?:d|ll|ve|m|re)\b")
        self._unknown_name = lexicon.pattern(rf"(?!you |<prose.prepositions> )\w+ {ADVERBS}{VERB}")
        self._governed = lexicon.pattern(r"\b<prose.prepositions> (?:(?:<people.titles>|<people.ranks>)\.? )?$")
        self._inverted = lexicon.pattern(r"<prose.says> (?:(?:<people.titles>|<people.ranks>|the|old|poor)\.? ){0,2}")
        self._owned = lexicon.pattern(r"(?:'s?)? (?:\w+ ){0,2}?(?:(?P<kin><people.dependants>)|<people.parts>)\b")
        self._start = lexicon.pattern(
            r"(?P<relative>who\b)|(?P<stranger>(?:(?:the|an?|one|two|some|that|this|another) (?:\w+ ){0,2}?)?"
            r"(?P<noun><people.strangers>|<people.ranks>)\b)|(?P<thing><prose.things>\b)"
            rf"|{ADVERBS}(?:{VERB}|\w{{2,}}ing\b|(?<=never )to\b)"
        )

    def opening(self, text: str, clause: Clause) -> tuple[Opening, Mention | None, str]:
        at = clause.start
        first = clause.mentions[0] if clause.mentions else None
        for skipped in (self._openers, self._inverted):
            if lead := skipped.match(text, at, first.start if first else clause.end):
                at = lead.end() if skipped is self._openers or (first and first.start == lead.end()) else at
        people = [mention for mention in clause.mentions if mention.kind is EntityKind.CHARACTER]
        if people and people[0].start == at and text[at : people[0].end] not in ("him", "me"):
            return self._person(text, clause, people[0]), people[0], ""
        start = self._start.match(text, at, clause.end)
        if start and start["relative"]:
            return Opening.RELATIVE, None, ""
        if start and start["stranger"] and not (people and people[0].start == start.end() + 1):
            return Opening.STRANGER, None, start["noun"]
        if start and not start["thing"] and not start["stranger"]:
            return Opening.DROPPED, None, ""
        for mention in people:
            if self._has_verb(text, clause, mention):
                return Opening.PERSON, mention, ""
        if start or (first and first.start == at):
            return Opening.THING, None, ""
        return Opening.UNKNOWN_NAME if self._unknown_name.match(text, at, clause.end) else Opening.UNCLEAR, None, ""

    def may_be_subject(self, text: str, pronoun: Mention) -> bool:
        word = text[pronoun.start : pronoun.end]
        return word != "him" and (word != "her" or self._is_possessive(text, pronoun))

    def _is_possessive(self, text: str, mention: Mention) -> bool:
        if text.startswith(("'s ", "' "), mention.end):
            return True
        following = text[mention.end : mention.end + 12].split(" ")
        word = text[mention.start : mention.end]
        return (
            word in _POSSESSIVE
            and not following[0]
            and following[-1:] != [""]
            and following[1] not in self._after_object
        )

    def _person(self, text: str, clause: Clause, mention: Mention) -> Opening:
        if not self._is_possessive(text, mention) or text[mention.start : mention.end] in _NOMINATIVE:
            return Opening.PERSON
        owned = self._owned.match(text, mention.end, clause.end)
        return Opening.BELONGING if not owned else Opening.STRANGER if owned["kin"] else Opening.PART

    def _has_verb(self, text: str, clause: Clause, mention: Mention) -> bool:
        word = text[mention.start : mention.end]
        if mention.form == "pronoun" and word != "you":
            return word in _NOMINATIVE
        governed = self._governed.search(text, max(clause.start, mention.start - 30), mention.start)
        return not governed and bool(self._verb_next.match(text, mention.end, clause.end))
