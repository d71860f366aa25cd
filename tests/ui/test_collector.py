import gc
import subprocess
import sys
import weakref

from support.stories import story_of
from support.window import settle

PILE_UP = """
import gc
from storygate_ui.shell.collector import keep_collections_short

examined = []
gc.collect()
keep_collections_short()
gc.callbacks.append(lambda phase, _: examined.append(len(gc.get_objects())))
lasting = [[] for _ in range(300_000)]
print(max(examined))
"""


def test_no_collection_examines_much_however_much_is_built():
    # In a process of its own, since the collector's settings are global.
    output = subprocess.run([sys.executable, "-c", PILE_UP], capture_output=True, check=True).stdout
    assert 0 < int(output) < 50_000


def test_a_closed_project_is_freed_without_a_collection(qtbot, open_project):
    gc.disable()
    try:
        window = open_project(story_of("顾长风咽了气。", "顾长风推门而入。", characters="顾长风"))
        checkers = []
        window.session.work.run_job(lambda checker, _: weakref.ref(checker), checkers.append)
        settle(qtbot, window)
        history = weakref.ref(window.session.report.history)
        window.session.open(None)
        qtbot.waitUntil(lambda: checkers[0]() is None and history() is None)
    finally:
        gc.enable()
