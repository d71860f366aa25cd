"""A feature is added by being there: a package beside this file whose `feature.py` has `install(window)`.

`install` runs at start-up, so it imports nothing heavy (the checker, the reader, jieba, openai): do that in the job or
the callback that needs it. A feature uses:

    window.session                                  the story, its report and their signals: see session/
    window.add_panel(area, title, widget)           a tab on the "left", on the "right" or at the "bottom"
    window.show_panel(widget)                       brings that tab forward
    window.set_panel_title(widget, title)
    window.add_view(title, build, shortcut)         a view in the page's place; `build()` runs when it is first shown
    window.add_action(menu, text, run, shortcut)    in "file", "edit", "chapter", "story", "findings", "view" or "help",
                                                    or in a group of one, as "story/names"; returns the QAction
    window.editor_menu_opening                      signal (QMenu, Span): add entries for the selection or the spot
    window.entity_chosen                            signal (entity id): the writer asks to see that entity
    window.mentions_wanted, window.rename_wanted    emit an entity id to list its mentions, or to rename it
    window.session.flushing                         signal: apply what a text field still holds, for it is time to save
    window.preferences_changed                      signal: the theme or the typography changed

theme.py has the colours and icons, wording.py renders messages and keeps the writer's text from being read as HTML,
and dialogs.py has the common questions.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

import storygate_ui

if TYPE_CHECKING:
    from storygate_ui.shell.window import MainWindow

_FIRST = ("shell", "editor", "binder", "search", "inspector", "violations")
"""Their tabs and menu entries stand before the others'."""


def install_features(window: "MainWindow") -> Iterator[None]:
    """Yields between steps, so that the caller can let keys through."""
    found = [module.name for module in pkgutil.iter_modules(storygate_ui.__path__) if module.ispkg]
    for name in dict.fromkeys([*(name for name in _FIRST if name in found), *sorted(found)]):
        if find_spec(f"storygate_ui.{name}.feature"):
            feature = import_module(f"storygate_ui.{name}.feature")
            yield
            feature.install(window)
            yield
