from pathlib import Path
from typing import TYPE_CHECKING

import click

from storygate.cli import loading
from storygate.story.message import Message

if TYPE_CHECKING:
    from storygate.gate.report import Report


@click.command("memory")
@loading.book_argument
@loading.bible_option
@click.option("--ask", metavar="QUESTION", help="Such as “everything Ann held in the last 5 chapters”.")
@loading.format_option
@loading.language_option
def command(book: Path, bible: Path | None, ask: str | None, as_json: bool) -> None:
    """Show what happened in each chapter: its summary, facts, states and open threads."""
    from storygate.checker import Checker
    from storygate.cli.output import echo_json
    from storygate.memory.export import memory_json

    loaded = loading.load(book, bible)
    report = Checker(processes=True).check(loaded.story)
    if ask is not None:
        _answer(loaded, report, ask, as_json)
    elif as_json:
        echo_json(memory_json(report))
    else:
        for chapter in loaded.story.book.chapters:
            _show(loaded, report, chapter.id)


def _show(loaded: loading.Loaded, report: "Report", chapter: str) -> None:
    from storygate.cli.output import echo
    from storygate.memory.chapter import memory_of, summary_text
    from storygate.memory.episode_facts import CATEGORY_NAMES
    from storygate.memory.written import PART_NAMES

    memory = memory_of(report, chapter)
    echo(memory.title, bold=True)
    echo(f"  {summary_text(report, chapter)}")
    parts = (part for part in memory.parts if part not in ("summary", "key_events"))
    sections = [(CATEGORY_NAMES[category], [fact.text for fact in facts]) for category, facts in memory.facts.items()]
    sections += [(PART_NAMES[part], [line.text for line in memory.parts[part]]) for part in parts]
    sections.append((Message("Open threads"), [loaded.say(thread.message) for thread in memory.threads]))
    for name, lines in sections:
        if lines:
            echo(f"  {loaded.say(name)}", fg="cyan")
            echo("\n".join(f"    {line}" for line in lines))
    echo()


def _answer(loaded: loading.Loaded, report: "Report", question: str, as_json: bool) -> None:
    from storygate.cli.output import echo, echo_json, passage_json, place
    from storygate.memory.query import answer
    from storygate.memory.question import parse_question

    answers = answer(report, parse_question(question, loaded.story, loaded.chapter(None).id))
    if as_json:
        rows = [{"topic": each.topic, "text": each.text, "source": passage_json(loaded, each.span)} for each in answers]
        echo_json({"answers": rows})
        return
    for each in answers:
        echo(f"{place(loaded, each.span) if each.span.chapter else each.title}  {each.text}")
    if not answers:
        echo(loaded.say(Message("Nothing of the kind was found in those chapters.")))
