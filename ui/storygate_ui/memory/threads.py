"""The book's threads, open and closed."""

from functools import partial

from storygate.gate.report import Report
from storygate.memory.threads import Thread, close_thread, threads_at
from storygate.story.snapshot import Change
from storygate_ui.cards import Card, tinted
from storygate_ui.memory.following import FollowingPane
from storygate_ui.session import Session
from storygate_ui.theme import colors
from storygate_ui.wording import say

_MOST_OF_A_KIND = 40


class ThreadsPane(FollowingPane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._card = Card(self.tr("Threads"))
        self.column.addWidget(self._card)

    def clear(self) -> None:
        self._card.show_html("")

    def refresh(self) -> None:
        def work(report: Report) -> list[Thread]:
            last = next((chapter.id for chapter in reversed(report.story.book.chapters) if chapter.text), "")
            return threads_at(report, last, most=_MOST_OF_A_KIND)

        self.derive(work, self._show)

    def _show(self, report: Report, threads: list[Thread]) -> None:
        html = ""
        for title, closed in ((self.tr("Still open"), False), (self.tr("Closed"), True)):
            if rows := [self._row(report, thread) for thread in threads if bool(thread.closed_by) is closed]:
                html += f"<p><b>{tinted(title)}</b></p><table cellpadding=5>{''.join(rows)}</table>"
        nothing = self.tr("No thread is open. To keep one, right-click its sentence in the manuscript.")
        self._card.show_html(html or tinted(nothing))

    def _row(self, report: Report, thread: Thread) -> str:
        story, hint, link = report.story, thread.hint, self._card.link
        where = story.book.chapter(hint.span.chapter).title if hint.span.chapter else self.tr("From the start")
        go = partial(self.session.go_to, hint.span, story) if hint.span.chapter else lambda: None
        message = link(say(hint.message), go, colors().muted if thread.closed_by else colors().ink)
        if thread.closed_by:
            action = link(
                self.tr("Reopen"),
                partial(self.session.apply, Change(remove=(thread.closed_by,)), self.tr("Reopen a thread")),
            )
        else:
            action = link(
                self.tr("Mark as closed"),
                partial(self.session.apply, close_thread(story, hint), self.tr("Close a thread"), story),
            )
        return f"<tr><td>{tinted(where)}</td><td>{message}</td><td style='white-space: nowrap'>{action}</td></tr>"
