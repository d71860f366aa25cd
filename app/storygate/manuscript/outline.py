"""Which lines of a file open its chapters and volumes, judged with their neighbours."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from storygate.manuscript.headings import Heading, Role, heading_of
from storygate.manuscript.lines import Line

_Headings = dict[int, Heading]


def outline(lines: Sequence[Line], *, listed: bool = True) -> dict[int, Role]:
    """Roles by index, in order. With `listed` off, `1、标题` is never a chapter."""
    read = {index: heading for index, line in enumerate(lines) if (heading := heading_of(line.text))}
    headings = {index: heading for index, heading in read.items() if heading.role is not Role.LISTED}
    headings |= _marked(lines, read)
    if listed:
        headings |= _listed(read, headings)
    headings = dict(sorted(headings.items()))
    for index in _contents(headings):
        del headings[index]
    # Text copied from a site often has each heading twice.
    twins = {index for index in headings if index - 1 in headings and lines[index].text == lines[index - 1].text}
    return {index: heading.role for index, heading in headings.items() if index not in twins}


def _marked(lines: Sequence[Line], read: _Headings) -> _Headings:
    """Headings by Markdown or Word style: one level holds the chapters, those above it volumes, those below text."""
    levels = {index: line.level for index, line in enumerate(lines) if line.level}
    chapters = [index for index, heading in read.items() if heading.role is Role.CHAPTER]
    if 0 in levels and 0 not in read:
        alone_at_top = all(level > levels[0] for index, level in levels.items() if index)
        if alone_at_top and (len(levels) > 1 or chapters):
            del levels[0]  # The book's title.
    if not levels:
        return {}
    if known := Counter(levels[index] for index in chapters if index in levels):
        chapter_level = known.most_common(1)[0][0]
    elif len(chapters) > len(levels):
        return {}
    else:
        opening_text = {level for index, level in levels.items() if levels.get(index + 1, 0) <= level}
        chapter_level = min(opening_text)
    return {
        index: Heading(
            Role.CHAPTER if level == chapter_level else Role.VOLUME,
            *(read[index][1:] if index in read else (lines[index].text, None)),
        )
        for index, level in levels.items()
        if level <= chapter_level and (index not in read or read[index].role is Role.LISTED)
    }


def _listed(read: _Headings, sure: _Headings) -> _Headings:
    """A numbered line is a chapter where it has text of its own and continues the chapters' count."""
    candidates = {index: heading for index, heading in read.items() if index not in sure}
    numbered = sorted(index for index, heading in sure.items() if heading.number is not None)
    accepted: _Headings = {}
    latest: int | None = None
    in_list: int | None = None
    for index, heading in sorted((candidates | sure).items()):
        number = heading.number
        if index in sure or number is None:
            latest, in_list = (latest if number is None else number), None
            continue
        position = bisect(numbered, index)
        upcoming = sure[numbered[position]].number if position < len(numbered) else None
        follows = number - 1 == latest or (number == 1 and (latest is None or not numbered))
        if not numbered and latest is not None:
            follows |= latest < number <= latest + 3
        crowded = index + 1 in candidates or (index - 1 in candidates and number > 1)
        if (
            (follows or index == 0)
            and not crowded
            and number - 1 != in_list
            and (upcoming is None or upcoming > number)
        ):
            accepted[index] = heading._replace(role=Role.CHAPTER)
            latest, in_list = number, None
        else:
            in_list = number
    return accepted if numbered or len(accepted) > 1 or 0 in accepted else {}


def _contents(headings: _Headings) -> list[int]:
    """The entries of tables of contents: runs of headings with no text between them, which come again later."""
    last = {heading.label: index for index, heading in headings.items()}
    entries: list[int] = []
    text_seen = False
    for _, group in groupby(enumerate(headings), key=lambda pair: pair[1] - pair[0]):
        run = [index for _, index in group]
        restart = max(index for index in run if headings[index].label == headings[run[0]].label)
        listing = [index for index in run if index < restart] or run.copy()
        while listing and last[headings[listing[-1]].label] == listing[-1]:
            listing.pop()
        repeated = sum(
            headings[index].role is Role.CHAPTER and last[headings[index].label] > index for index in listing
        )
        # Further into a book, a few empty chapters are more likely planned ones whose numbers restart.
        if repeated >= (5 if text_seen else 2):
            entries += listing
        else:
            listing = []
        text_seen |= len(listing) < len(run)
    return entries
