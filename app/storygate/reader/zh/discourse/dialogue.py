"""Who says each quoted passage, and to whom."""

from storygate.reader.page import Clause
from storygate.reader.zh.discourse import weighing
from storygate.reader.zh.discourse.exchange import Exchange
from storygate.reader.zh.discourse.speeches import Speech, plain_tag, speeches
from storygate.reader.zh.discourse.stage import Actor, Stage, people_named
from storygate.reader.zh.discourse.weighing import NOBODY, UNKNOWN, Choice, Question
from storygate.story.bible import EntityKind

_INTRODUCES = ("我叫", "我是", "我就是", "在下")
_TO = ("对", "向", "朝", "冲", "问", "谓", "告诉")
_TOWARDS = "<prose.towards>了?一?[眼下]?$"


class Dialogue:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._page = stage.page
        self._exchange = Exchange(stage)

    def attribute(self, paragraph: list[Clause]) -> None:
        """Its narration has been read, and the paragraphs after it have not."""
        for speech in speeches(self._page, paragraph):
            tag = plain_tag(self._page, speech)
            speaker = self._speaker(speech, tag)
            listener = self._listener(speech, tag, speaker)
            people = speaker.entity, speaker.sure, listener.entity, listener.sure
            for clause in speech.clauses:
                clause.speaker, clause.speaker_sure, clause.addressee, clause.addressee_sure = people
            self._exchange.note(speech, speaker, listener)

    def _speaker(self, speech: Speech, tag: Clause | None) -> Choice:
        if tag and tag.subject and tag.subject_mention and tag.subject_sure:
            return Choice(tag.subject, 1)
        for named in people_named(speech.clauses):
            if (
                self._page.text.endswith(_INTRODUCES, 0, named.start)
                and not self._page.text[named.end : named.end + 1].isalpha()
            ):
                return Choice(named.entity, 1)
        signs = self._exchange.signs(speech)
        asks = self._page.text.startswith("？", speech.clauses[-1].end)
        for person, its in signs.items() if asks or speech.own_names or speech.addresses else ():
            actor = self._stage.actor(person)
            its += [f"asks.{self._stage.standing(actor)}"] * asks
            its += ["asks.again"] * (asks and bool(actor.spoke and self._page.text.startswith("？", actor.spoke.end)))
            its += ["own_name.used"] * (not speech.own_names.isdisjoint(actor.says))
            its += ["address.used"] * (not speech.addresses.isdisjoint(actor.says))
            its += ["address.is_theirs"] * (not speech.addresses.isdisjoint(actor.called))
            if self._clashes(actor, speech.own_names, "prose.own_names"):
                its.append("own_name.clashes")
        return weighing.choose(Question("speaker", speech.clauses[0].start, signs))

    def _listener(self, speech: Speech, tag: Clause | None, speaker: Choice) -> Choice:
        for mention in tag.mentions if tag else ():
            other = mention.kind is EntityKind.CHARACTER and mention.entity != speaker.best
            if other and mention.sure and self._page.text.endswith(_TO, 0, mention.start):
                return Choice(mention.entity, 1)
        if tag and speaker.sure and (answered := self._exchange.answered_in_paragraph(speech, speaker.best)):
            return answered.as_guess()
        signs = self._exchange.signs(speech, speaker.best)
        if speaker.best:
            signs.pop(speaker.best, None)
        if len(signs) == 1:
            return UNKNOWN
        page, first = self._page, speech.clauses[0]
        towards = page.lexicon.pattern(_TOWARDS)
        for clause in (*speech.before[-3:], *speech.after[:2]):
            for mention in clause.mentions:
                if towards.search(page.text, max(clause.start, mention.start - 6), mention.start):
                    signs.add(mention.entity, "faced")
        for person, its in signs.items() if speech.addresses else ():
            actor = self._stage.actor(person)
            its += [f"address.{'polite' if each == '您' else 'theirs'}" for each in speech.addresses & actor.called]
            its += ["address.used"] * (not speech.addresses.isdisjoint(actor.says))
            if person:
                spellings = " ".join((*page.bible.by_id[person].spellings, *actor.nouns))
                its += ["address.in_name"] * any(each in spellings for each in speech.addresses)
            if self._clashes(actor, speech.addresses, "people.strangers"):
                its.append("address.clashes")
        if page.lexicon.pattern("<prose.audiences>").search(page.text, first.start, speech.clauses[-1].end):
            signs[NOBODY].append("audience")
        choice = weighing.choose(Question("listener", first.start, signs))
        return choice._replace(chance=choice.chance * max(speaker.chance, 0.5) ** 0.5)

    def _clashes(self, actor: Actor, words: frozenset[str], table: str) -> bool:
        other = {"male": "female", "female": "male"}.get(actor.gender or "")
        return bool(other) and not words.isdisjoint(self._page.lexicon.words(f"{table}.{other}"))
