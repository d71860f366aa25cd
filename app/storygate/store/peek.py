"""One chapter of a project, without the libraries that loading all of it takes."""

import json
from pathlib import Path

from storygate.store import chapter_rows, file
from storygate.store.problems import ProjectError, explained
from storygate.story.book import Chapter


def peek_chapter(path: Path, chapter: str) -> Chapter | None:
    """That chapter or, if the book no longer has it, the first. It changes nothing.

    None at any sign that the project would not open for writing as it is: `Project.open` says why.
    """
    path = path.resolve()
    try:
        with explained(path):
            if not file.is_ready(path):
                return None
            file.require_writable(path)
            file.lock(path).release()
            with file.connection_to(path, "ro") as connection:
                order = json.loads(connection.execute("SELECT value FROM book WHERE key = 'chapters'").fetchone()[0])
                wanted = chapter if chapter in order else order[0]
                row = connection.execute(f"{chapter_rows.SELECT} WHERE id = ?", [wanted]).fetchone()
                return chapter_rows.chapter_of(*row)
    except (ProjectError, ValueError, LookupError, TypeError):
        return None
