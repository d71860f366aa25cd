"""A question typed in Chinese or English, as a query: everything 林晚 held in the last 5 chapters."""

import re
import unicodedata
from typing import cast

from storygate.memory.phrasing import lexicon_of
from storygate.memory.query import Query, Topic
from storygate.reader.zh.words import simplified
from storygate.story.bible import EntityKind
from storygate.story.errors import StorygateError
from storygate.story.message import Language, Message
from storygate.story.numerals import EN_NUMBER, ZH_NUMBER, parse_amount
from storygate.story.snapshot import Story

_NUMBERS: dict[Language, str] = {"zh": ZH_NUMBER, "en": EN_NUMBER}
_RANGES = ("between", "since", "last", "first", "only", "current")
_LONGEST = 300
_A_FEW = 5
_AN_OWNER = re.compile("(?:查询|查看|查)?(?!所有|全部|大家|众人|每|各|全书|最近|重要|关键)[^章集回过到了的]{2,4}的")


def parse_question(question: str, story: Story, chapter: str) -> Query:
    """ "The last five chapters" end with `chapter`. Names may be in either language, whatever the question's."""
    subject, rest = _subject(_plain(question[:_LONGEST]), story)
    topic, chapters = _topic(rest), _range(rest, story.book.positions[chapter] + 1)
    if not subject and (not (topic or chapters) or _names_a_stranger(question)):
        raise StorygateError(
            Message("The question names nobody in the cast. Ask like this: everything Ann held in the last 5 chapters.")
        )
    return Query(subject, topic, *(chapters or (0, None)))


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()
    return text if text.isascii() else simplified(text)


def _subject(text: str, story: Story) -> tuple[str, str]:
    """The entity that is asked about, and the question without its name."""
    found = []
    for entity in story.bible.by_id.values():
        for name in map(_plain, entity.spellings):
            if name in text and (match := re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", text)):
                found.append((match.start(), -len(name), entity.kind is not EntityKind.CHARACTER, entity.id))
    if not found:
        return "", text
    start, negated_length, _, subject = min(found)
    return subject, f"{text[:start]} {text[start - negated_length :]}"


def _names_a_stranger(question: str) -> bool:
    """Answering for everybody would pass for an answer about them."""
    if question.isascii():
        return bool(re.search(r"(?<=\w )(?!Chapter|Episode)[A-Z][a-z]", question))
    from storygate.reader.zh.words import tagged

    text = _plain(question[:_LONGEST])
    return bool(_AN_OWNER.match(text)) or any(tag.startswith("nr") for _, tag in tagged(text))


def _topic(text: str) -> Topic | None:
    """Where several are named, the more specific wins: what wounds Ann had."""
    named = {
        lexicon.meanings("memory.topics")[text[start:end]]
        for lexicon in map(lexicon_of, _NUMBERS)
        for start, end in lexicon.find("memory.topics", text)
    }
    order = ("injuries", "promises", "reveals", "items", "places", "events")
    return cast(Topic | None, next((topic for topic in order if topic in named), None))


def _range(text: str, current: int) -> tuple[int, int | None] | None:
    for language, number in _NUMBERS.items():
        for name in _RANGES:
            pattern = lexicon_of(language).data(f"memory.question.{name}").replace("NUMBER", number)
            if match := re.search(pattern, text.replace(" ", "") if language == "zh" else text):
                return _chapters(name, {key: _number(value) for key, value in match.groupdict().items()}, current)
    return None


def _number(words: str | None) -> int:
    amount = parse_amount(words) if words else None
    return 1 if amount is None else int(amount.low) if amount.exact else max(int(amount.low), _A_FEW)


def _chapters(name: str, numbers: dict[str, int], current: int) -> tuple[int, int | None]:
    if name == "last":
        return max(1, current - numbers["count"] + 1), current
    if name == "first":
        return 1, numbers["count"]
    if name == "since":
        return numbers["first"], None
    ends = list(numbers.values()) or [current]
    return min(ends), max(ends)
