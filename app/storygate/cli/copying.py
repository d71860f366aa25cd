"""Writes a changed copy of a book."""

from pathlib import Path

from storygate.cli.loading import Loaded, is_project
from storygate.manuscript import disk
from storygate.manuscript.export import export_book
from storygate.store import Project
from storygate.story.snapshot import Change


def write_copy(loaded: Loaded, change: Change, output: Path) -> None:
    """A text file copied to its own format keeps its layout, line for line."""
    manuscript = loaded.manuscript
    if is_project(output):
        Project.create(output, loaded.story.apply(change), overwrite=True).close()
    elif manuscript.rows and output.suffix.lower() == loaded.path.suffix.lower():
        rows = list(manuscript.rows)
        places = ((manuscript.passage(edit.span), edit.text) for edit in change.edits)
        for passage, text in sorted(places, reverse=True):
            first, last = passage.line - 1, passage.line + passage.quote.count("\n")
            old, start = "\n".join(rows[first:last]), passage.column - 1
            rows[first:last] = (old[:start] + text + old[start + len(passage.quote) :]).split("\n")
        disk.write_bytes(output, "\n".join(rows).encode())
    else:
        export_book(loaded.story.apply(change).book, output)
