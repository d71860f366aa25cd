"""What to know before writing a chapter, within a size that does not grow with the book."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from storygate.gate.report import Report
from storygate.memory.chapter import part_of, scene_summary, summary_text, time_at
from storygate.memory.digest import digest_of
from storygate.memory.episode_facts import CATEGORY_NAMES
from storygate.memory.facts import fact_texts
from storygate.memory.outline import plan_text
from storygate.memory.phrasing import form, shortened
from storygate.memory.states import changes_in, character_states, common_figures, gone
from storygate.memory.threads import open_threads
from storygate.memory.written import MemorySettings, Prequel, written_memory
from storygate.story.bible import EntityKind
from storygate.story.book import Chapter, Span
from storygate.story.claims import Attribute
from storygate.story.message import Message
from storygate.story.sentences import sentence_around

_EPISODES_OF_FACTS = 2
_MOST_PEOPLE = 8
_LAST_WORDS = {"zh": 80, "en": 240}
_SHORTEST_USEFUL = 40
_FIRST_RANKS = 2


class _Section(Enum):
    """In the order shown."""

    RECENT = Message("The story so far")
    FACTS = Message("Established facts, which must hold")
    CHANGES = Message("What has just changed")
    STATE = Message("How things stand")
    THREADS = Message("Open threads")
    SCENE = Message("Previous scene")
    PLAN = Message("Plan for this chapter")


class _Line(NamedTuple):
    rank: float
    """The lowest are the last to be left out."""
    section: _Section
    text: str
    label: str = ""


def context_text(report: Report, chapter_id: str, budget: int, *, offset: int = 0) -> str:
    """At most `budget` characters, in the book's language, as things stand at that offset in the chapter."""
    language = report.story.book.language
    lines = [line for line in _Briefing(report, chapter_id, offset).lines() if line.text]
    told = " ".join(line.text for line in lines if line.section is _Section.RECENT and line.rank < _FIRST_RANKS)
    lines = [
        _put_last(line) if line.section is _Section.FACTS and line.text.rstrip("”") in told else line for line in lines
    ]
    headings = {section: form(language, "heading", title=section.value.render(language)) for section in _Section}
    kept: dict[int, str] = {}
    room = budget + 2
    for index, line in sorted(enumerate(lines), key=lambda pair: pair[1].rank):
        opened = any(lines[other].section is line.section for other in kept)
        cost = 1 if opened else len(headings[line.section]) + 3
        text = form(language, "labelled", label=line.label, value=line.text) if line.label else line.text
        # No one line may crowd out all the others.
        fitting = min(room - cost, max(budget // 3, 2 * _SHORTEST_USEFUL))
        if len(text) <= fitting or (
            fitting >= _SHORTEST_USEFUL and line.section not in (_Section.FACTS, _Section.CHANGES)
        ):
            kept[index] = shortened(text, fitting)
            room -= cost + len(kept[index])
    blocks = ([kept[index] for index in sorted(kept) if lines[index].section is section] for section in _Section)
    return "\n\n".join(
        "\n".join([heading, *block]) for heading, block in zip(headings.values(), blocks, strict=True) if block
    )


def _put_last(line: _Line) -> _Line:
    """For a fact that the last summary has told already."""
    return line._replace(rank=line.rank + 100)


class _Briefing:
    def __init__(self, report: Report, chapter: str, offset: int) -> None:
        self._report, self._story, self._language = report, report.story, report.story.book.language
        self._settings = report.story.decisions.single(MemorySettings)
        self._chapter, self._offset = chapter, offset
        earlier = self._story.book.chapters[: self._story.book.positions[chapter]]
        reach = max(self._settings.recent_chapters, _EPISODES_OF_FACTS)
        self._earlier = [each for each in earlier if each.text or self._has_summary(each)][-reach:]
        # What the chapter's own first sentence changes is not yet so.
        self._state_at = chapter, offset - 1

    def lines(self) -> Iterator[_Line]:
        yield _Line(0, _Section.PLAN, plan_text(self._story, self._chapter))
        yield from self._scene()
        yield from self._summaries()
        yield from self._facts()
        yield from self._changes()
        yield from self._state()
        for index, thread in enumerate(open_threads(self._report, *self._state_at)):
            where = self._story.book.chapter(thread.span.chapter).title if thread.span.chapter else ""
            yield _Line(4 + index / 2, _Section.THREADS, thread.message.render(self._language), self._short(where))

    def _scene(self) -> Iterator[_Line]:
        scenes = digest_of(self._report, self._chapter).scenes if self._offset else ()
        begun = [scene for scene in scenes if scene.start < self._offset]
        current = begun.pop() if begun and self._offset <= begun[-1].end and not self._opens_scene(scenes) else None
        last = self._earlier[-1] if self._earlier else None
        previous = begun[-1:] or (digest_of(self._report, last.id).scenes[-1:] if last else ())
        for scene in previous:
            yield _Line(1, _Section.SCENE, scene_summary(self._report, scene))
        if current:
            so_far = scene_summary(self._report, current._replace(end=self._offset), whole=False)
            yield _Line(2.5, _Section.SCENE, so_far, self._say(Message("This scene so far")))
        elif last and not begun:
            yield _Line(3.5, _Section.SCENE, self._ending(last), self._say(Message("Last words")))

    def _opens_scene(self, scenes: Sequence[Span]) -> bool:
        return any(scene.start == self._offset for scene in scenes)

    def _ending(self, chapter: Chapter) -> str:
        beats = [beat for beat in digest_of(self._report, chapter.id).beats if beat.weight]
        if not beats:
            return ""
        sentence = sentence_around(self._story.book, beats[-1].span)
        return shortened(self._story.book.quote(sentence), _LAST_WORDS[self._language])

    def _summaries(self) -> Iterator[_Line]:
        count = self._settings.recent_chapters
        told = [(each.title, summary_text(self._report, each.id)) for each in self._earlier[-count:]]
        inherited = [(each.title, each.summary) for each in self._story.decisions.single(Prequel).episodes[-count:]]
        recent = [*inherited, *told][-count:]
        for index, (title, summary) in enumerate(recent):
            age = len(recent) - 1 - index
            yield _Line(5 + age if age else 1.5, _Section.RECENT, summary, title)
        if self._offset:
            scenes = digest_of(self._report, self._chapter).scenes
            for age, scene in reversed(list(enumerate([each for each in scenes if each.end < self._offset][-2::-1]))):
                title = self._short(self._story.book.chapter(self._chapter).title)
                yield _Line(4.5 + age / 2, _Section.RECENT, scene_summary(self._report, scene), title)

    def _facts(self) -> Iterator[_Line]:
        inherited = self._story.decisions.single(Prequel).episodes[-_EPISODES_OF_FACTS:]
        episodes = [(each.title, each.facts) for each in inherited]
        episodes += [(each.title, fact_texts(self._report, each.id)) for each in self._earlier[-_EPISODES_OF_FACTS:]]
        for title, lists in episodes[-_EPISODES_OF_FACTS:]:
            for order, category in enumerate(self._settings.priority):
                label = f"{self._short(title)} {self._say(CATEGORY_NAMES[category])}"
                for index, text in enumerate(lists.get(category, ())):
                    yield _Line(3 + order / 2 + 2 * index, _Section.FACTS, text, label)

    def _changes(self) -> Iterator[_Line]:
        changes = part_of(self._report, self._earlier[-1].id, "changes") if self._earlier else []
        for index, change in enumerate(changes):
            yield _Line(4 + index / 2, _Section.CHANGES, change.text)
        for index, change in enumerate(changes_in(self._report, *self._state_at) if self._offset else ()):
            yield _Line(3 + index / 2, _Section.CHANGES, change.text)

    def _state(self) -> Iterator[_Line]:
        last = self._earlier[-1].id if self._earlier and not self._offset else ""
        time = part_of(self._report, last, "timeline_anchor") if last else time_at(self._report, *self._state_at)
        yield from (_Line(2, _Section.STATE, line.text, self._say(Message("Time"))) for line in time)
        written = written_memory(self._story, last).parts.get("character_states", ()) if last else ()
        people = [
            who for who in self._people() if not any(line.startswith(self._story.bible.name(who)) for line in written)
        ]
        states = [
            *written,
            *(line.text for line in character_states(self._report, people, *self._state_at, dead=False)),
        ]
        for index, state in enumerate(states[: max(_MOST_PEOPLE, len(written))]):
            yield _Line(2 + index / 2, _Section.STATE, state)
        yield _Line(3, _Section.STATE, common_figures(self._report, *self._state_at))
        for attribute, label in ((Attribute.ALIVE, Message("Dead")), (Attribute.INTACT, Message("Destroyed or lost"))):
            names = form(self._language, "comma").join(gone(self._report, attribute, *self._state_at))
            yield _Line(2.2, _Section.STATE, names, self._say(label))

    def _people(self) -> list[str]:
        """Whoever the plan names, then those lately on stage, then those of the opening state."""
        plan, characters = plan_text(self._story, self._chapter), self._story.bible.of_kind(EntityKind.CHARACTER)
        people = [each.id for each in characters if plan and any(name in plan for name in each.spellings)]
        if self._offset:
            claims = (claim for claim in self._report.claims(self._chapter) if claim.span.start < self._offset)
            people += [claim.subject for claim in claims if claim.attribute == Attribute.PRESENT][::-1]
        for chapter in reversed(self._earlier):
            people += digest_of(self._report, chapter.id).cast
        people += [claim.subject for claim in self._report.claims("")]
        known = {each.id for each in characters}
        return [person for person in dict.fromkeys(people) if person in known][: 3 * _MOST_PEOPLE]

    def _has_summary(self, chapter: Chapter) -> bool:
        return "summary" in written_memory(self._story, chapter.id).parts

    def _short(self, title: str) -> str:
        """第五回, of 第五回 and a couplet."""
        words = title.split()
        return " ".join(words[: 1 if self._language == "zh" else 2]).rstrip(":：.")

    def _say(self, message: Message) -> str:
        return message.render(self._language)
