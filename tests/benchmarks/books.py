"""Builds the benchmark's books from ../shared/books: 3,000-character chapters, a cast of 500, no paragraph twice."""

import json
import re
from pathlib import Path

BOOKS = Path(__file__).parents[3] / "shared" / "books"
SOURCES = ("sanguo", "shuihu", "honglou", "hulanhe", "silicon-dawn")
CHAPTER_LENGTH = 3000
CAST = 500
RUN_OF_CHAPTERS = 4
DEATH = "尉迟守拙咽了气。"
NO_DEATH = "尉迟守拙叹了口气。"
_HEADING = re.compile(r"第.{1,6}[章回]")
_OTHER_SURNAMES = "亓仉佘郗逄厍靳蒯缪暴蔺邰籍鄂璩桑濮寿扈冀郏尚柴瞿慕茹宦艾鱼容向古易慎戈廖庾暨居衡耿满弘匡寇禄阙殳沃"


def build(folder):
    """Writes 50k.txt, 500k.txt, 5M.txt and bible.json. The three books share their first and last chapters."""
    bibles = [json.loads(path.read_text("utf-8")) for name in SOURCES for path in (BOOKS / name).glob("bible.json")]
    chapters = _interleaved([_chapters(name) for name in SOURCES])
    whole = "".join(chapters)
    people = {entry["name"]: entry for bible in bibles for entry in bible["characters"]}
    first = sorted(people.values(), key=lambda entry: -whole.count(entry["name"]))[: CAST // 2]
    # The second half of the book is the first again, with other people and other sentence endings.
    renamed = {
        name: _OTHER_SURNAMES[number % len(_OTHER_SURNAMES)] + name[1:]
        for number, entry in enumerate(first)
        for name in (entry["name"], *entry.get("aliases", []))
        if len(name) > 1
    }
    names = re.compile("|".join(map(re.escape, sorted(renamed, key=len, reverse=True))))
    again = [names.sub(lambda found: renamed[found[0]], text).replace("\n", "……\n") for text in chapters]
    second = [
        {
            "name": renamed[entry["name"]],
            "aliases": [renamed[name] for name in entry.get("aliases", []) if name in renamed],
        }
        for entry in first[1:]
    ]
    bible = {
        kind: [entry for each in bibles for entry in each.get(kind, [])] for kind in ("locations", "items", "factions")
    }
    bible["characters"] = [{"name": "尉迟守拙"}, *first, *second]
    (folder / "bible.json").write_text(json.dumps(bible, ensure_ascii=False), "utf-8")
    opening, ending = f"{DEATH}\n{chapters[0]}", f"{chapters[1]}尉迟守拙推门而入。\n"
    middle = [*chapters[2:], *again]
    for name, size in (("50k", 50_000), ("500k", 500_000), ("5M", 5_000_000)):
        count = size * len(middle) // sum(map(len, middle)) - 2
        numbered = enumerate([opening, *middle[:count], ending], 1)
        (folder / f"{name}.txt").write_text("".join(f"第{number}章\n{text}" for number, text in numbered), "utf-8")


def _chapters(name):
    chapters = [""]
    for paragraph in (BOOKS / name / "book.txt").read_text("utf-8").splitlines():
        if paragraph.strip() and not _HEADING.match(paragraph):
            if len(chapters[-1]) + len(paragraph) / 2 > CHAPTER_LENGTH:
                chapters.append("")
            chapters[-1] += paragraph + "\n"
    return [chapter for chapter in chapters if chapter]


def _interleaved(books):
    """Any opening stretch holds every book in proportion, so a smaller book is a fair sample of the largest."""
    placed = [
        ((number // RUN_OF_CHAPTERS + 0.5) * RUN_OF_CHAPTERS / len(book), source, number, text)
        for source, book in enumerate(books)
        for number, text in enumerate(book)
    ]
    return [text for *_, text in sorted(placed)]
