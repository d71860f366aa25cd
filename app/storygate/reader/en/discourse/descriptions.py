"""Nouns that stand for a person, such as "the steward" or "her brother", and whom they stand for."""

import re

from storygate.reader.en.discourse.stage import Choice, Person, Stage, fits
from storygate.reader.en.syntax import TITLES, EnglishSyntax
from storygate.reader.page import Clause, Mention, Page, characters
from storygate.story.bible import EntityKind

_IN_THE_SCENE = 6
_ADJECTIVE = r"(?:(?!<prose.prepositions> |<prose.verbs> |<prose.things> |and |who )[\w-]+ )"
_DESCRIPTION = (
    rf"(?:\b(?P<article>the|that|an?|one|another|some)|(?P<owned>\b(?:his|her|my|their|our)|'s)) "
    rf"(?P<adjectives>{_ADJECTIVE}{{0,3}})$"
)
_SAME_PERSON = rf"(?:,| (?:called|named|was|is))? {TITLES}"
_IS = r"(?:'s| (?:had been|was|is|became))(?: \w+ly| still| now| only| also)? |, (?:who (?:was|is) )?"
_NAMING = (
    rf"(?:\b(?:name (?:was|is|as)|(?:himself|herself)(?: as)?|turned out to be|proved to be)|^(?:that|this|it) "
    rf"was|there(?:'s| is| was)"
    rf"|^s?he was(?: called)?) {TITLES}$"
)


class Descriptions:
    def __init__(self, page: Page, syntax: EnglishSyntax, stage: Stage) -> None:
        self._page, self._syntax, self._stage = page, syntax, stage
        self._pattern = page.lexicon.pattern
        self._nouns: dict[int, list[tuple[int, int]]] = {}
        for clause, start, end in page.cues("people.nouns"):
            self._nouns.setdefault(clause.index, []).append((start, end))

    def named(self, clause: Clause, name: Mention) -> Choice:
        """A name may put a stranger's identity beyond doubt, and its title is a description to remember."""
        text, stage = self._page.text, self._stage
        if self.is_introduced(clause, name):
            stranger = stage.likeliest(self._page.genders.get(name.entity), [stage.narrator])
            if stranger and stage.is_new(name.entity):
                stage.identify(stranger.person, name.entity)
        person = stage.named(name.entity)
        person.doubted = False
        if text.endswith("old ", 0, name.start):
            person.labels.add("old")
        nouns = self._nouns.get(clause.index, ())
        person.labels.update(text[start:end] for start, end in nouns if end + 1 == name.start)
        return Choice(person, name.sure)

    def found_in(self, clause: Clause) -> list[Mention]:
        """Each has the entity "", and runs from its article, or from its noun where it has an owner."""
        text, found = self._page.text, []
        nouns = self._nouns.get(clause.index, [])
        for start, end in nouns:
            lead = self._pattern(_DESCRIPTION).search(text, max(clause.start, start - 50), start)
            taken = any(each.start < end and each.end > start for each in clause.mentions)
            if lead and not taken and text[end : end + 1] != "-" and all(end + 1 != other for other, _ in nouns):
                opens = start if lead["owned"] else lead.start()
                if not any(opens <= each.start < end for each in clause.mentions):
                    found.append(Mention(opens, end, "", EntityKind.CHARACTER, "description"))
                else:
                    found.append(Mention(start, end, "", EntityKind.CHARACTER, "description"))
        return found

    def described(self, clause: Clause, mention: Mention, mentions: list[Mention]) -> Choice | None:
        page, stage = self._page, self._stage
        start, end = next(noun for noun in self._nouns[clause.index] if noun[1] == mention.end)
        lead = self._pattern(_DESCRIPTION).search(page.text, max(clause.start, start - 50), start)
        noun, gender = page.text[start:end], _gender_of(page, page.text[start:end])
        if lead is None or page.text.endswith(("like ", "as ", "than ", "not "), 0, lead.start()):
            return None
        labels = {noun, *re.findall(r"[\w-]+", lead["adjectives"])}
        choice = self._known_as(clause, mention, lead, mentions)
        if choice is None and lead["article"] in ("the", "that", None):
            common = noun in page.lexicon.words("people.common_nouns")
            choice = stage.likeliest(
                gender,
                [stage.narrator],
                lambda each: (
                    labels <= each.labels
                    or (noun in each.labels and not common)
                    or (common and "old" in labels & each.labels)
                ),
            )
            office = lead["article"] == "the" and labels == {noun} and noun in page.lexicon.words("people.ranks")
            if choice is None and office and (holder := stage.titled(noun)) and holder is not stage.narrator:
                choice = Choice(holder)
            familiar = lead["article"] and labels & page.lexicon.words("people.familiar")
            newest, sentence = stage.newest or (None, 0)
            if choice is None and familiar and newest and newest.entity and clause.sentence - sentence <= 1:
                choice = Choice(newest, sure=False) if fits(newest, gender) and mention.start == clause.start else None
            if choice is None and familiar:
                choice = self._only_other(clause, gender)
            # Only a death is worth so bare a guess, and has to be borne out by what follows.
            if choice is None and familiar and page.lexicon.find("life.cues.dies", clause.text):
                likely = stage.likeliest(gender, [stage.narrator], lambda each: each.entity)
                return likely and likely._replace(sure=False)
        choice = choice or Choice(Person())
        choice.person.labels |= labels
        if fits(choice.person, gender):
            choice.person.gender = choice.person.gender or gender
        return choice

    def is_introduced(self, clause: Clause, name: Mention) -> bool:
        text = self._page.text
        lead = name.form == "name" and self._pattern(_NAMING).search(text[clause.start : name.start])
        return bool(lead) and not text.startswith("'", name.end)

    def name_after(self, description: Mention, mentions: list[Mention]) -> Mention | None:
        text, link = self._page.text, self._pattern(_SAME_PERSON)
        named = (each for each in mentions if each.form == "name" and each.start > description.end)
        return next((each for each in named if link.fullmatch(text, description.end, each.start)), None)

    def just_before(self, start: int) -> Choice | None:
        """The person whom the words from here on describe, after "was" or a comma."""
        for _, raw, choice in self._stage.trail[-2:]:
            link = self._pattern(_IS).fullmatch(self._page.text, raw.end, start)
            if link and (raw.form == "name" or link[0][0] != ","):
                return choice
        return None

    def _only_other(self, clause: Clause, gender: str | None) -> Choice | None:
        """ "The old woman" is the one woman in the scene who does not hold the point of view."""
        stage = self._stage

        def is_here(person: Person) -> bool:
            recent = person.acted is not None and clause.paragraph - person.acted <= _IN_THE_SCENE
            return recent and bool(person.entity) and person.entity not in stage.leads.values()

        first = stage.likeliest(gender, [stage.narrator], is_here)
        alone = first and gender and not stage.likeliest(gender, [stage.narrator, first.person], is_here)
        return first._replace(sure=False) if first and alone else None

    def _known_as(
        self, clause: Clause, mention: Mention, lead: re.Match[str], mentions: list[Mention]
    ) -> Choice | None:
        """Whom a description stands beside, or is said of."""
        following = self._page.clauses[clause.index + 1 : clause.index + 2]
        beside = [
            each
            for other in following
            for each in characters(other)
            if each.end == other.end and not clause.quoted and not other.quoted
        ]
        if name := self.name_after(mention, [*mentions, *beside]):
            return Choice(self._stage.named(name.entity))
        owner = next((each for each in mentions if each.end == lead.start()), None)
        if lead.start() == clause.start and self._syntax.has_verb(clause.text):
            return None
        return self.just_before(owner.start if owner else lead.start())


def _gender_of(page: Page, noun: str) -> str | None:
    gender = page.lexicon.meanings("people.nouns")[noun]
    return gender if gender in ("male", "female") else None
