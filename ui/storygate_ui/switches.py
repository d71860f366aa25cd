"""Menu entries that turn one of a project's settings on and off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from storygate.story.decisions import Decision
from storygate.story.snapshot import Change

if TYPE_CHECKING:
    from storygate_ui.shell.window import MainWindow


def add_switch(window: MainWindow, menu: str, text: str, kind: type[Decision], field: str) -> None:
    session = window.session

    def flip() -> None:
        settings = session.story.decisions.single(kind)
        session.apply(Change(put=(settings.model_copy(update={field: not getattr(settings, field)}),)), text)

    action = window.add_action(menu, text, flip)
    action.setCheckable(True)
    session.story_changed.connect(lambda story: action.setChecked(getattr(story.decisions.single(kind), field)))
