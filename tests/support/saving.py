"""A process that saves for ever, for the kill test. Each step follows from its number, so any step can be checked."""

import random
import sys
from dataclasses import replace
from pathlib import Path

from storygate.manuscript import chapters, search
from storygate.store import Project
from storygate.story.book import Book, Chapter
from storygate.story.canon import Entry
from storygate.story.snapshot import Change, Story


def imported(number):
    texts = (f"步{number}。\n" + "风吹过山岗，灯还亮着。" * 800 for _ in range(12))
    return Book(tuple(Chapter.new(f"第{n}章", text, id=f"{number}-{n}") for n, text in enumerate(texts)), str(number))


def step(story, number):
    chapter = random.Random(number).choice(story.book.chapters)
    if number % 7 == 0:
        story = chapters.append(story.with_chapters(story.book.chapters[-6:]), imported(number))
    elif number % 3 == 0:
        edits = search.replacements(story.book, search.Query(r"步\d+", regex=True), f"步{number}")
        story = story.apply(Change(edits, (Entry(id=f"e{number % 5}", attribute="age", subject="甲", value=number),)))
    else:
        story = story.with_text(chapter.id, f"{chapter.text}\n又写了第{number}句。")
    return replace(story, book=replace(story.book, title=str(number)))


def save_for_ever(folder):
    project = Project.open(folder / "book.storygate")
    while True:
        number = int(project.story.book.title) + 1
        project.save(step(project.story, number), snapshot="Replace" if number % 3 == 0 else "")
        print(number, flush=True)
        if number % 4 == 0:
            Project.create(folder / "import.storygate", Story(imported(number)), overwrite=True).close()


if __name__ == "__main__":
    save_for_ever(Path(sys.argv[1]))
