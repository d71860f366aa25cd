"""The signs of who takes part in a speech, from its tags, its words and the turns around it."""

from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.zh.discourse.speeches import NEAR_CLAUSES, SAYS, Speech, link
from storygate.reader.zh.discourse.stage import Stage, called, gap, people_named
from storygate.reader.zh.discourse.weighing import NOBODY, Choice, Signs
from storygate.story.bible import EntityKind

_OWN_NAME = "(?:<prose.pronouns.me>|<prose.pronouns.humble>)(?:叫|是|乃|就是)?$"
_TURNS_KEPT = 4
_LONGEST_EXCHANGE = 7


class _Turn(NamedTuple):
    speaker: Choice
    listener: Choice
    last: Clause


class Exchange:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._page = stage.page
        self._says = stage.page.lexicon.pattern(SAYS)
        self._turns: list[_Turn] = []

    def note(self, speech: Speech, speaker: Choice, listener: Choice) -> None:
        last = speech.clauses[-1]
        heard = self._stage.enter(listener.best)
        heard.addressed = last
        if listener.entity:
            heard.called |= speech.addresses
        voice = self._stage.enter(speaker.best)
        voice.spoke = last
        if speaker.entity:
            voice.says |= speech.addresses | speech.own_names
        self._turns = [*self._turns[1 - _TURNS_KEPT :], _Turn(speaker, listener, last)]

    def answered_in_paragraph(self, speech: Speech, speaker: str) -> Choice | None:
        """Old prose runs a whole exchange into one paragraph, and each speech answers the one before."""
        last = self._turns[-1] if self._turns else None
        if not last or last.last.paragraph != speech.clauses[0].paragraph or any(map(called, speech.clauses)):
            return None
        return last.listener if last.speaker.best == speaker else last.speaker

    def signs(self, speech: Speech, speaker: str | None = None) -> Signs:
        """Those that the speaker and the listener share. Each weighs them differently."""
        stage, first = self._stage, speech.clauses[0]
        following = stage.around(1)[:NEAR_CLAUSES]
        ahead = people_named([each for each in following if not each.quoted])
        calls = [person for each in speech.clauses if (person := called(each)) and not _is_answer(self._page, each)]
        answered = [person for each in following if each.quoted and (person := called(each))]
        signs = Signs()
        for actor in stage.candidates(*calls, *answered, ahead[0].entity if ahead else None):
            signs[actor.entity] = [
                stage.standing(actor),
                f"led.{gap(actor.led, first)}",
                f"shown.{gap(actor.shown, first)}",
                f"spoke.{gap(actor.spoke, first)}",
                f"addressed.{gap(actor.addressed, first)}",
            ]
        for person, part in self._parts(speech, calls).items():
            signs.add(person, part)
            if part == "discussed" and speaker is not None:
                signs.pop(person, None)
        tagged = self._mark_tags(speech, signs)
        setting = "tagged" if tagged else "beside" if speech.before or speech.after else "bare"
        signs[NOBODY].append(f"stranger.{setting}")
        self._mark_turns(speech, signs, setting, speaker)
        if not tagged or speaker is not None:
            self._mark_lead_in(speech, signs, setting)
        if setting == "bare" and speaker is None and (silent := self._silent()):
            signs.pop(silent, None)
        if ahead:
            spoken = any(each.quoted for each in following)
            signs.add(ahead[0].entity, f"next.{'speaks' if spoken else 'acts'}.{setting}")
        for person in answered[:1]:
            signs.add(person, "next.called")
        if not tagged:
            self._mark_exchange_ahead(signs)
        for person in self._pair(first):
            signs.add(person, f"in_pair.{setting}")
        return signs

    def _parts(self, speech: Speech, calls: list[str]) -> dict[str, str]:
        """What each person is whom the speech names: its speaker (我林晚), its listener, or a third."""
        page = self._page
        parts = {}
        for named in people_named(speech.clauses):
            own = page.lexicon.pattern(_OWN_NAME).search(page.text, max(0, named.start - 4), named.start)
            yours = page.text.endswith(("你", "您", "你是", "谢谢", "多谢", "见过"), 0, named.start)
            part = "called" if named.entity in calls or yours else "own_name" if own else "discussed"
            if part != "discussed" or named.entity not in parts:
                parts[named.entity] = part
        return parts

    def _mark_exchange_ahead(self, signs: Signs) -> None:
        """People take turns, so a name further down a run of speeches tells who has this one."""
        for step in range(1, _LONGEST_EXCHANGE):
            paragraph = self._stage.around(step)[:NEAR_CLAUSES]
            if not any(each.quoted for each in paragraph):
                return
            turn = "odd" if step % 2 else "even"
            tags = people_named([each for each in paragraph if not each.quoted])
            calls = [person for each in paragraph if each.quoted and (person := called(each))]
            for sign, people in (("speaks", [each.entity for each in tags]), ("called", calls)):
                if people and step > 1:
                    signs.add(people[0], f"ahead.{sign}.{turn}")
            if tags or calls:
                return

    def _pair(self, first: Clause) -> list[str]:
        """The two people who have last spoken or acted in the scene."""
        latest = []
        for actor in self._stage.candidates():
            led, spoke = actor.led, actor.spoke
            last = led if not spoke or (led and led.index > spoke.index) else spoke
            if last and last.scene == first.scene:
                latest.append((last.index, actor.entity))
        return [person for _, person in sorted(latest)[-2:]]

    def _mark_tags(self, speech: Speech, signs: Signs) -> bool:
        """Whether the narration beside the speech has a subject."""
        before = [each for each in speech.before if each.sentence == speech.before[-1].sentence]
        after = [each for each in speech.after if each.sentence == speech.after[0].sentence]
        sides = []
        if before:
            sides.append((f"before.{link(self._page, before[-1])}", before[::-1]))
        if after:
            leads_on = self._page.text.startswith("：", after[-1].end)
            says = any(self._says.search(each.text) for each in after[:2])
            sides.append(
                (f"after.{'leads_on' if leads_on else 'says' if says else 'acts'}{'_too' * bool(before)}", after)
            )
        tagged = False
        for side, clauses in sides:
            nearest = next((each for each in clauses if each.subject), None)
            stranger = self._stage.stranger.led
            if nearest:
                signs.add(nearest.subject, f"{side}.{'subject' if nearest.subject_sure else 'guess'}")
            elif stranger and stranger.sentence == clauses[0].sentence:
                signs.add(NOBODY, f"{side}.stranger")
            elif self._says.search(clauses[0].text) and not clauses[0].mentions:
                signs.add(NOBODY, "unnamed_tag")
            tagged |= nearest is not None
            people = (
                each.entity for clause in clauses for each in clause.mentions if each.kind is EntityKind.CHARACTER
            )
            for person in set(people) - {nearest and nearest.subject}:
                signs.add(person, f"{side.partition('.')[0]}.{'object' if nearest else 'mentioned'}")
        if opener := next(
            (each for each in self._stage.around(0)[:NEAR_CLAUSES] if each.subject_mention and not each.quoted), None
        ):
            signs.add(opener.subject, "opens_paragraph")
        return tagged

    def _mark_turns(self, speech: Speech, signs: Signs, setting: str, speaker: str | None) -> None:
        first = speech.clauses[0]
        turns = [turn for turn in self._turns if turn.last.scene == first.scene]
        if not turns:
            return
        last = turns[-1]
        apart = first.paragraph - last.last.paragraph
        when = "same_paragraph" if apart == 0 else "just" if apart == 1 else "lately" if apart <= 3 else "long_ago"
        if speaker is not None:
            setting = "again" if speaker == last.speaker.best else "reply" if speaker == last.listener.best else "third"
        for role, choice in (("speaker", last.speaker), ("listener", last.listener)):
            signs.add(choice.best, f"last_{role}.{when}.{setting}")
            if choice.sure and apart <= 1:
                signs.add(choice.best, f"last_{role}.sure.{when}")
            if self._page.text.startswith("？", last.last.end) and apart:
                signs.add(choice.best, f"last_{role}.question.{setting}")
        if other := next((turn for turn in reversed(turns) if turn.speaker.best != last.speaker.best), None):
            signs.add(other.speaker.best, f"speaker_before_last.{setting}")

    def _silent(self) -> str | None:
        """Whoever has just kept silent does not speak next: the other goes on."""
        previous = self._stage.around(-1)
        kept = previous and self._page.lexicon.pattern("<life.silences>$").search(previous[-1].text)
        return previous[-1].subject if kept and not previous[-1].quoted else None

    def _mark_lead_in(self, speech: Speech, signs: Signs, setting: str) -> None:
        """The narration that ends the paragraph before."""
        previous = self._stage.around(-1)[-NEAR_CLAUSES:]
        if not previous or previous[-1].quoted or previous[-1].scene != speech.clauses[0].scene:
            return
        subjects = [each for each in previous if each.subject and not each.quoted]
        if named := people_named([each for each in previous if not each.quoted]):
            signs.add(named[-1].entity, f"lead_in.last_named.{setting}")
        if not subjects:
            return
        beat, page = subjects[-1], self._page
        if page.text.startswith("：", previous[-1].end) or self._says.search(previous[-1].text):
            how = "says"
        else:
            how = "short" if len(previous) <= 3 else "long"
        signs.add(beat.subject, f"lead_in.{how}.{setting}")
        if speech.addresses and page.text.startswith("！", speech.clauses[0].end):
            signs.add(beat.subject, "lead_in.cried_to")
        for person in {each.entity for clause in previous[-3:] for each in clause.mentions} - {beat.subject}:
            signs.add(person, f"lead_in.object.{setting}")


def _is_answer(page: Page, clause: Clause) -> bool:
    """“谁？” “林晚。她都看见了。”: she is spoken of, not to."""
    asked = page.text.endswith("？”\n“", 0, clause.start) and page.text.startswith("。", clause.end)
    return asked or page.text.startswith(("。他", "。她", "？他", "？她"), clause.end)
