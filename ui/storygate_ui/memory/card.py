"""A chapter's memory as a page: every line leads to its sentence, and every part can be rewritten."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from storygate.gate.report import Report
from storygate.memory.chapter import ChapterMemory
from storygate.memory.episode_facts import Category
from storygate.memory.lines import Remembered
from storygate.memory.threads import close_thread
from storygate.memory.written import Part, rewrite, rewrite_scene
from storygate.story.book import Span
from storygate.story.snapshot import Change
from storygate_ui.cards import Card, tinted
from storygate_ui.dialogs import show_dialog
from storygate_ui.memory.rewrite_dialog import RewriteDialog
from storygate_ui.session import Session
from storygate_ui.theme import colors
from storygate_ui.wording import escaped, say


class MemoryCard(Card):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(name)
        self._session = session

    def show_chapter(self, report: Report, memory: ChapterMemory) -> None:
        summary, *others = memory.parts
        sections = [self._problems(report, memory), self._part(report, memory, summary)]
        sections += [self._part(report, memory, category) for category in memory.facts]
        sections.append(self._threads(report, memory))
        sections += [self._part(report, memory, part) for part in others]
        sections += [self._scene(report, memory, number, scene) for number, scene in enumerate(memory.scenes, 1)]
        self.show_html("".join(sections))

    def show_history(self, report: Report, memories: Sequence[ChapterMemory]) -> None:
        """A row for each chapter: what happened, beside its facts."""
        rows = []
        for memory in memories:
            title = self.link(memory.title or self.tr("Untitled"), self._going(report, Span(memory.chapter, 0, 0)))
            setting = " · ".join(line.text for part in ("timeline_anchor", "places") for line in memory.parts[part])
            story = self._problems(report, memory) + self._part(report, memory, "summary")
            facts = "".join(
                self._part(report, memory, name)
                for name, lines in memory.facts.items()
                if lines or name in memory.edited
            )
            rows.append(
                f"<tr><td colspan=2 style='padding-top: 14px; border-bottom: 1px solid {colors().line}'>"
                f"<big><b>{title}</b></big>&nbsp;&nbsp;{tinted(setting)}</td></tr>"
                f"<tr><td width='50%' style='padding-right: 24px'>{story}</td><td>{facts}</td></tr>"
            )
        self.show_html(f"<table width='100%' cellspacing=0 style='border-collapse: collapse'>{''.join(rows)}</table>")

    def _part(self, report: Report, memory: ChapterMemory, part: Part | Category) -> str:
        name, lines = memory.section(part)

        def change(text: str | None) -> Change:
            return rewrite(self._session.story, memory.chapter, part, text)

        return self._section(
            report, say(name), lines, part in memory.edited, change, part if part in memory.facts else ""
        )

    def _scene(self, report: Report, memory: ChapterMemory, number: int, scene: Remembered) -> str:
        def change(text: str | None) -> Change:
            return rewrite_scene(report.story, scene.span, text)

        title = self.tr("Scene {number}").format(number=number)
        lines = [scene._replace(span=scene.span._replace(end=scene.span.start))] if scene.text else []
        return self._section(report, title, lines, scene.span in memory.edited, change)

    def _section(
        self,
        report: Report,
        title: str,
        lines: Sequence[Remembered],
        edited: bool,
        change: Callable[[str | None], Change],
        category: str = "",
    ) -> str:
        def apply(text: str | None) -> None:
            self._session.apply(change(text), self.tr("Edit the memory"), base=report.story)

        def edit() -> None:
            dialog = RewriteDialog(self.window(), title, "\n".join(line.text for line in lines), category)
            show_dialog(dialog, lambda: apply(dialog.text()))

        actions = [self.link(self.tr("Edit"), edit)]
        if edited:
            actions.append(self.link(self.tr("Reset"), partial(apply, None)))
        return _heading(title, actions) + "".join(_line(self._linked(report, *line)) for line in lines)

    def _threads(self, report: Report, memory: ChapterMemory) -> str:
        lines = []
        for hint in memory.threads:
            close = partial(
                self._session.apply, close_thread(report.story, hint), self.tr("Close a thread"), report.story
            )
            links = self._linked(report, say(hint.message), hint.span), self.link(self.tr("Mark as closed"), close)
            lines.append(_line(" ".join(links)))
        return _heading(self.tr("Open threads"), ()) + "".join(lines) if lines else ""

    def _problems(self, report: Report, memory: ChapterMemory) -> str:
        notices = (each for each in report.notices if each.chapter == memory.chapter and each.code.startswith("facts-"))
        return "".join(_line(tinted(say(notice.message), colors().warning)) for notice in notices)

    def _linked(self, report: Report, text: str, span: Span) -> str:
        return self.link(text, self._going(report, span), colors().ink) if span.chapter else escaped(text)

    def _going(self, report: Report, span: Span) -> Callable[[], object]:
        return partial(self._session.go_to, span, report.story)


def _heading(title: str, actions: Sequence[str]) -> str:
    gap = "&nbsp;&nbsp;"
    return f"<p style='margin: 10px 0 2px 0'><b>{tinted(title)}</b>{gap}<small>{gap.join(actions)}</small></p>"


def _line(html: str) -> str:
    return f"<p style='margin: 0 0 3px 11px; text-indent: -11px'>{tinted('• ')}{html}</p>"
