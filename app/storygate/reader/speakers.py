"""Who says each quoted passage of Chinese, and to whom."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.roles import Roles
from storygate.story.bible import EntityKind

_SAYS = "<prose.says>[^，。]{0,6}$"
_TOWARDS = "<prose.towards>$"
_PAUSE_PARAGRAPHS = 3
_BEAT_CLAUSES = 8


class _Voice(NamedTuple):
    entity: str | None
    sure: bool


_NOBODY = _Voice(None, False)


def attribute_speech(page: Page, narration: Roles) -> None:
    """Reads the narration as it goes: whose turn it is tells who "he" is, and "he said" tells who speaks."""
    turns: list[tuple[_Voice, list[Clause]]] = []
    lead_in: Clause | None = None
    for _, group in groupby(page.clauses, lambda clause: clause.paragraph):
        paragraph = list(group)
        beat = _beat(page, paragraph[0])
        if beat and turns and beat.subject not in (turns[-1][0].entity, turns[-1][1][-1].addressee):
            turns.clear()  # Somebody else has come to the fore.
        last_speech = turns[-1][1][-1] if turns else None
        if last_speech and paragraph[0].quoted and last_speech.paragraph + 1 == paragraph[0].paragraph:
            narration.attend(last_speech.addressee, last_speech.addressee_sure, paragraph[0])
        for clause in paragraph:
            if not clause.quoted:
                narration.read(clause)
        for speech, before, after in _speeches(paragraph):
            if turns and not _is_near(turns[-1][1][-1], speech[0]):
                turns.clear()
            voice, tag = _tagged(page, before or lead_in, after)
            if tag is None or (voice.entity is None and page.lexicon.pattern("<prose.bare_tags>").fullmatch(tag.text)):
                voice = _untagged(speech[0], before, None if tag else after, turns)
            if beat and not (tag or before or after):
                voice = _after_beat(page, beat, voice, turns)
            if not voice.sure and _cannot_say(page, voice.entity, speech):
                voice = _NOBODY
            facing = tag or (beat if beat and beat.subject == voice.entity else None)
            listener = _listener(page, speech, facing, voice, turns)
            if listener.entity is None and voice.entity:
                partner = narration.partner(voice.entity, speech[0])
                spoken_of = any(mention.entity == partner for clause in speech for mention in clause.mentions)
                listener = _NOBODY if spoken_of else _Voice(partner, False)
            for clause in speech:
                clause.speaker, clause.speaker_sure = voice
                clause.addressee, clause.addressee_sure = listener
            turns.append((voice, speech))
        if paragraph[-1].quoted and not any(clause.subject_mention for clause in paragraph):
            narration.attend(paragraph[-1].speaker, paragraph[-1].speaker_sure, paragraph[-1])
        last = paragraph[-1]
        lead_in = last if not last.quoted and page.text[last.end : last.end + 1] in ("：", ":") else None


def _cannot_say(page: Page, person: str | None, speech: list[Clause]) -> bool:
    """Nobody calls their own name, and no man says 哀家."""
    other = {"male": "female", "female": "male"}.get(page.genders.get(person or "", ""))
    return any(called(each) == person for each in speech) or bool(
        other and page.lexicon.find(f"prose.own_names.{other}", page.text[speech[0].start : speech[-1].end])
    )


def _beat(page: Page, first: Clause) -> Clause | None:
    """The action that ends the paragraph before a speech."""
    for previous in reversed(page.clauses[max(0, first.index - _BEAT_CLAUSES) : first.index] if first.quoted else ()):
        if previous.quoted or previous.scene != first.scene or first.paragraph - previous.paragraph > 1:
            break
        if previous.subject:
            return previous
    return None


def _after_beat(page: Page, beat: Clause, voice: _Voice, turns: list[tuple[_Voice, list[Clause]]]) -> _Voice:
    """Whoever has just kept silent does not speak next: the other goes on."""
    if page.lexicon.pattern("<life.silences>$").search(beat.text):
        return _Voice(turns[-1][0].entity, False) if turns and turns[-1][0].entity != beat.subject else _NOBODY
    return _Voice(beat.subject, False) if voice is _NOBODY else voice


def _speeches(paragraph: list[Clause]) -> Iterator[tuple[list[Clause], Clause | None, Clause | None]]:
    runs = [list(run) for _, run in groupby(paragraph, lambda clause: clause.quoted)]
    for index, run in enumerate(runs):
        if run[0].quoted:
            following = runs[index + 1] if index + 1 < len(runs) else []
            # A sentence that leads into the next speech with a colon says nothing about this one.
            after = next((each for each in following if each.subject and each.sentence == following[0].sentence), None)
            yield run, runs[index - 1][-1] if index else None, after or (following[0] if following else None)


def _is_near(earlier: Clause, later: Clause) -> bool:
    return earlier.scene == later.scene and later.paragraph - earlier.paragraph <= 2 * _PAUSE_PARAGRAPHS


def _subject(clause: Clause) -> _Voice:
    return _Voice(clause.subject, clause.subject_sure) if clause.subject else _NOBODY


def _tagged(page: Page, before: Clause | None, after: Clause | None) -> tuple[_Voice, Clause | None]:
    says = page.lexicon.pattern(_SAYS)
    if before and (page.text[before.end] in "：:“" or (page.text[before.end] in "，," and says.search(before.text))):
        return _subject(before), before
    if after and says.search(after.text) and not _leads_on(page, after):
        return _subject(after), after
    return _NOBODY, None


def _leads_on(page: Page, clause: Clause) -> bool:
    """Whether its sentence ends in a colon, and so introduces the next speech."""
    clauses = page.clauses
    index = clause.index
    while index + 1 < len(clauses) and clauses[index + 1].sentence == clause.sentence and not clauses[index + 1].quoted:
        index += 1
    return page.text.startswith("：", clauses[index].end)


def _untagged(
    first: Clause, before: Clause | None, after: Clause | None, turns: list[tuple[_Voice, list[Clause]]]
) -> _Voice:
    if before and before.subject:
        return _subject(before)
    if before and turns and turns[-1][1][-1].paragraph == first.paragraph:
        return turns[-1][0]
    if after and after.subject:
        return _subject(after)
    if before or after or not turns:
        return _NOBODY
    # Two people take turns: this is whoever the last speech was meant for.
    last = turns[-1][1][-1]
    return _Voice(last.addressee, last.addressee_sure and last.index + 1 == first.index) if last.addressee else _NOBODY


def called(clause: Clause) -> str:
    """The character whose name is the whole of a spoken clause, or ""."""
    first = clause.mentions[0] if clause.mentions else None
    whole = first and first.form == "name" and first.end - first.start == len(clause.text)
    return first.entity if first and whole and first.kind is EntityKind.CHARACTER else ""


def _is_answer(page: Page, clause: Clause) -> bool:
    """“谁？” “林晚。她都看见了。”: she is spoken of, not to."""
    asked = page.text.endswith("？”\n“", 0, clause.start) and page.text.startswith("。", clause.end)
    return asked or page.text.startswith(("。他", "。她", "？他", "？她"), clause.end)


def _listener(
    page: Page, speech: list[Clause], tag: Clause | None, voice: _Voice, turns: list[tuple[_Voice, list[Clause]]]
) -> _Voice:
    towards = page.lexicon.pattern(_TOWARDS)
    for mention in tag.mentions if tag else ():
        other = mention.kind is EntityKind.CHARACTER and mention.entity != voice.entity
        if other and towards.search(page.text, max(0, mention.start - 10), mention.start):
            return _Voice(mention.entity, mention.sure)
    calls = (called(each) for each in speech if not _is_answer(page, each))
    if named := next((each for each in calls if each and each != voice.entity), None):
        return _Voice(named, True)
    last = turns[-1][1][-1] if turns else None
    if last and last.paragraph == speech[0].paragraph and last.speaker == voice.entity:
        return _Voice(last.addressee, last.addressee_sure)
    others = [each for each, _ in turns[-4:] if each.entity != voice.entity]
    if not others:
        return _NOBODY
    return _Voice(others[-1].entity, others[-1].sure and len({each.entity for each in others}) == 1)
