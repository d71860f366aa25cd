"""chapter_memory.json."""

import json
from pathlib import Path
from typing import Any

from storygate.gate.report import Report
from storygate.manuscript.disk import write_bytes
from storygate.memory.chapter import ChapterMemory, memory_of
from storygate.memory.selection import joined
from storygate.story.message import Language
from storygate.story.progress import Progress, ignore_progress


def memory_json(report: Report, progress: Progress = ignore_progress) -> dict[str, Any]:
    book = report.story.book
    chapters = []
    for position, chapter in enumerate(book.chapters):
        progress(position, len(book.chapters))
        chapters.append({"chapter": position + 1, **_chapter_json(memory_of(report, chapter.id), book.language)})
    progress(len(chapters), len(chapters))
    return {"chapters": chapters}


def write_memory(memory: dict[str, Any], path: Path) -> None:
    write_bytes(path, json.dumps(memory, ensure_ascii=False, indent=2).encode(errors="replace") + b"\n")


def _chapter_json(memory: ChapterMemory, language: Language) -> dict[str, Any]:
    parts = {str(part): [line.text for line in lines] for part, lines in memory.parts.items()}
    scenes = [scene.text for scene in memory.scenes]
    return {
        "title": memory.title,
        **parts,
        "summary": joined(parts["summary"], language),
        "timeline_anchor": " ".join(parts["timeline_anchor"]),
        "unresolved_threads": [thread.message.render(language) for thread in memory.threads],
        "scenes": [{"summary": summary} for summary in scenes],
        "facts": {category: [fact.text for fact in facts] for category, facts in memory.facts.items()},
    }
