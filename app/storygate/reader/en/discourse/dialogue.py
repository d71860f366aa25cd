"""Who speaks and to whom, by the English convention: a paragraph has one speaker, and two people take turns."""

from dataclasses import dataclass
from itertools import groupby

from storygate.reader.en.discourse.narration import Narration
from storygate.reader.en.discourse.stage import Choice, Person, Stage
from storygate.reader.en.syntax import TITLES, EnglishSyntax
from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind

_PAUSE = 4
"""After this many paragraphs with no speech, a talk is over."""
_IN_THE_ROOM = 14
"""Paragraphs for which somebody who has acted may be the one who speaks."""
_SPEAKING, _SPOKEN_TO, _TO_REPLY = 0.6, 0.5, 0.6
_EVER_PRESENT = 0.3
_CALLS = rf"(?:(?:oh|but|and|now|well|dear|my dear) )?{TITLES}"
_GOES_ON = r"[,.!] (?:i|you|we|what|why|where|please|come|listen|do|don't|are|will|this|it)\b"
_POLITELY = r", (?:ma'am|sir|madam|miss|at your service)"
_INTRODUCES = rf"\b(?:i'm|i am|name is|name's|call me) {TITLES}$"
_TOWARDS = rf"\b<prose.towards> {TITLES}$"


@dataclass
class _Turn:
    speech: list[Clause]
    speaker: Choice | None
    listener: Choice | None = None
    tagged: bool = False
    called: bool = False

    @property
    def paragraph(self) -> int:
        return self.speech[0].paragraph


class Dialogue:
    def __init__(self, page: Page, syntax: EnglishSyntax, narrator: str | None) -> None:
        self._page, self._pattern = page, page.lexicon.pattern
        self._stage = Stage(page, narrator)
        self._narration = Narration(page, syntax, self._stage)
        self._turns: list[_Turn] = []
        self._talk: list[_Turn] = []

    def read(self) -> None:
        for _, paragraph in groupby(self._page.clauses, lambda clause: clause.paragraph):
            self._read_paragraph(list(paragraph))
        self._narration.write()
        self._give_the_rest_to_the_lead()
        for turn in self._turns:
            for clause in turn.speech:
                clause.speaker, clause.speaker_sure = _written(turn.speaker)
                if (listener := _written(turn.listener))[0] != clause.speaker:
                    clause.addressee, clause.addressee_sure = listener
                else:
                    clause.addressee_sure = False

    def _give_the_rest_to_the_lead(self) -> None:
        """Whoever answers and is never brought in holds the point of view: the first of the cast."""
        cast = self._page.bible.of_kind(EntityKind.CHARACTER)
        lead = self._stage.named(cast[0].id) if cast else None
        if lead is None or lead.acted is None:
            return
        for turn in self._turns:
            if turn.speaker is None and turn.listener and turn.listener.person is not lead:
                turn.speaker = Choice(lead, sure=False)
            elif turn.listener is None and turn.speaker and turn.speaker.person is not lead:
                turn.listener = Choice(lead, sure=False)

    def _read_paragraph(self, paragraph: list[Clause]) -> None:
        stage, first = self._stage, paragraph[0]
        stage.tick()
        if not first.quoted:
            stage.dismiss_extras()
        if stage.narrator.entity:
            stage.narrator.acted = first.paragraph
            stage.notice(stage.narrator, _EVER_PRESENT)
        if self._talk and (
            first.paragraph - self._talk[-1].paragraph > _PAUSE or first.scene != self._talk[-1].speech[0].scene
        ):
            self._talk = []
        speech = [clause for clause in paragraph if clause.quoted]
        called = self._called(speech)
        expected = self._next_to_speak(first, called) if speech else None
        if first.quoted and expected and self._talk:
            stage.notice(expected.person, _TO_REPLY)
        if first.quoted and self._talk and self._talk[-1].paragraph + 1 == first.paragraph and self._talk[-1].speaker:
            self._talk[-1].speaker.person.attention /= 3
        for clause in paragraph:
            if not clause.quoted:
                self._narration.read(clause)
        if speech:
            tag = self._tag(paragraph)
            speaker = (
                (self._narration.subjects.get(tag.index) or Choice(Person())) if tag else self._beat(paragraph, called)
            )
            turn = _Turn(speech, speaker or expected, tagged=bool(speaker and speaker.sure))
            self._take(turn, tag, called)

    def _called(self, speech: list[Clause]) -> Person | None:
        """Whoever is called by name, other than in an echo: "Tom? He left hours ago." """
        text = self._page.text
        for clause in speech:
            if clause.text in self._page.lexicon.words("people.ranks") and (person := self._stage.titled(clause.text)):
                return person
            for name in clause.mentions[-1:]:
                whole = name.end == clause.end and self._pattern(_CALLS).fullmatch(text, clause.start, name.start)
                if whole and name.form != "pronoun" and name.kind is EntityKind.CHARACTER and name.entity:
                    person = self._stage.named(name.entity)
                    ends = text.endswith(", ", 0, clause.start) and text.startswith((".", "!", "?", ",”"), clause.end)
                    echo = text.startswith("?", clause.end) and not ends
                    if not echo and (
                        ends or not self._stage.is_new(name.entity) or self._pattern(_GOES_ON).match(text, name.end)
                    ):
                        return person
        return None

    def _next_to_speak(self, first: Clause, called: Person | None) -> Choice | None:
        last = self._talk[-1] if self._talk else None
        spoke = last.speaker.person if last and last.speaker else None
        follows = last is not None and last.paragraph + 1 == first.paragraph
        if last and follows and not self._page.text.startswith("”", _closing(self._page, last.speech[-1])):
            return last.speaker  # A speech that goes on in a new paragraph leaves its quotes open.
        if last and follows and last.listener and last.listener.person is not called:
            return last.listener
        other = self._stage.likeliest(None, [called, spoke if follows else None], lambda each: _is_near(each, first))
        return other and other._replace(sure=False)

    def _tag(self, paragraph: list[Clause]) -> Clause | None:
        says, text = self._pattern(r"\b<prose.says>\b"), self._page.text
        for index, clause in enumerate(paragraph):
            if clause.quoted:
                continue
            follows = index > 0 and paragraph[index - 1].quoted
            runs_on = follows and ",”" in text[paragraph[index - 1].end : clause.start]
            leads = text[clause.end : clause.end + 3] in (", “", ": “")
            if self._pattern("<prose.bare_tags>").fullmatch(clause.text):
                return None
            if runs_on or (
                (follows or leads)
                and says.search(clause.text)
                and not (follows and ".”" in text[paragraph[index - 1].end : clause.start] and not leads)
            ):
                return clause
        return None

    def _beat(self, paragraph: list[Clause], called: Person | None) -> Choice | None:
        """Whoever acts in the paragraph of a speech: just before it, or else just after."""
        opens = next(index for index, clause in enumerate(paragraph) if clause.quoted)
        before = [list(run) for _, run in groupby(paragraph[:opens], lambda clause: clause.sentence)][::-1]
        after = [clause for clause in paragraph[opens:] if not clause.quoted][:2]
        for sentence in (*before, after):
            for clause in sentence:
                if (subject := self._narration.subjects.get(clause.index)) and subject.person is not called:
                    return subject
        return None

    def _take(self, turn: _Turn, tag: Clause | None, called: Person | None) -> None:
        stage, last = self._stage, self._talk[-1] if self._talk else None
        speaker = turn.speaker.person if turn.speaker else None
        if speaker and not speaker.entity and (name := self._own_name(turn.speech, tagged=tag is not None)):
            stage.identify(speaker, name.entity)
        if last and last.paragraph + 1 == turn.paragraph:
            open_question = not (last.speaker and last.speaker.sure)
            if turn.tagged and turn.speaker:
                self._reconsider(turn.speaker)
            elif called and open_question and not (last.listener and last.listener.person is called):
                last.speaker = Choice(called, sure=False)
        named = called or self._turned_to(tag)
        turn.called = named is not None and named is not speaker
        turn.listener = Choice(named) if named and turn.called else self._listener(turn, speaker)
        if called:
            called.acted = turn.paragraph
        if speaker:
            speaker.acted = turn.paragraph
            stage.notice(speaker, _SPEAKING)
        if turn.listener:
            stage.notice(turn.listener.person, _SPOKEN_TO if turn.listener.sure else _SPOKEN_TO / 3)
        self._turns.append(turn)
        self._talk.append(turn)

    def _reconsider(self, replier: Choice) -> None:
        """A reply that is tagged tells whom the speech before it was for, and who did not make it."""
        last = self._talk[-1]
        if last.speaker and last.speaker.person is replier.person:
            if last.tagged:
                return
            last.speaker = (last.listener and not last.called and last.listener._replace(sure=False)) or None
            last.listener, last.called = replier, False
        elif not last.called:
            last.listener = Choice(replier.person, last.listener is None or last.listener.person is replier.person)

    def _listener(self, turn: _Turn, speaker: Person | None) -> Choice | None:
        run = [each for back, each in enumerate(self._talk[:-5:-1], 1) if each.paragraph == turn.paragraph - back]
        others = [each.speaker for each in reversed(run) if each.speaker and each.speaker.person is not speaker]
        if others:
            return Choice(others[-1].person, others[-1].sure and len({each.person for each in others}) == 1)
        first = turn.speech[0]
        spoken_of = [
            self._stage.named(each.entity)
            for clause in turn.speech
            for each in clause.mentions
            if each.form == "name" and each.kind is EntityKind.CHARACTER
        ]
        other = self._stage.likeliest(None, [speaker, *spoken_of], lambda each: _is_near(each, first))
        return other and other._replace(sure=False)

    def _turned_to(self, tag: Clause | None) -> Person | None:
        for mention in tag.mentions if tag else ():
            towards = self._pattern(_TOWARDS).search(self._page.text, max(0, mention.start - 24), mention.start)
            inverted = tag and towards and towards.start() == tag.start
            if towards and not inverted and mention.form == "name" and mention.kind is EntityKind.CHARACTER:
                return self._stage.named(mention.entity)
        return None

    def _own_name(self, speech: list[Clause], *, tagged: bool) -> Mention | None:
        """The name by which a stranger introduces themselves."""
        text = self._page.text
        for clause in speech:
            for name in clause.mentions:
                if name.form == "name" and name.kind is EntityKind.CHARACTER and self._stage.is_new(name.entity):
                    alone = clause is speech[0] and self._pattern(TITLES).fullmatch(text, clause.start, name.start)
                    said = self._pattern(_INTRODUCES).search(text, clause.start, name.start)
                    if (said and not text.startswith("'", name.end)) or (
                        alone and self._pattern(r"[,.]”" if tagged else _POLITELY).match(text, name.end)
                    ):
                        return name
        return None


def _closing(page: Page, last: Clause) -> int:
    """Where the closing quote would stand."""
    at = last.end
    while at < len(page.text) and page.text[at] not in "”\n":
        at += 1
    return at


def _is_near(person: Person, clause: Clause) -> bool:
    return person.acted is not None and clause.paragraph - person.acted <= (_IN_THE_ROOM if person.entity else _PAUSE)


def _written(choice: Choice | None) -> tuple[str | None, bool]:
    return (choice.person.entity, choice.sure) if choice and choice.person.entity else (None, False)
