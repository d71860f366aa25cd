"""一键排版: puts indents, blank lines and punctuation in order, and changes no word."""

import re

from storygate.story.book import language_of
from storygate.story.message import Language

_HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
_WIDE = f"{_HAN}，。！？：；、“”‘’（）《》【】…—"
_FULL_WIDTH = str.maketrans(",!?:;.", "，！？：；。")
_LOOSE_MARKS = re.compile(
    rf"(?<=[{_HAN}”’）》】])(?:[,!?:;]+|\.(?![A-Za-z\d]))|(?<=\d)[,!?;](?=[{_HAN}”]|$)|(?<=[！？])[!?]+"
)
_CHINESE = (
    (re.compile(rf"(?<=[{_WIDE}])(?:\.{{3,}}|·{{3,}})|(?<!\.)\.{{3,}}(?=[{_WIDE}])|。{{3,}}|(?<!…)…(?!…)"), "……"),
    (re.compile(rf"(?<=[{_HAN}])--+"), "——"),
    (re.compile(rf"\((?=[^()]{{0,40}}[{_HAN}])([^()]{{1,200}})\)"), r"（\1）"),
)
_SPACE_BY_MARK = re.compile(r"(?<=[，。！？：；、“（]) | (?=[，。！？：；、”）])")


def tidy(text: str, language: Language | None = None) -> str:
    """Indents are removed, since the editor and the exports draw their own."""
    tidy_line = _chinese if (language or language_of(text)) == "zh" else _english
    lines = [re.sub(r"[ \t]{2,}|\t", " ", line.strip()) for line in text.split("\n")]
    text = "\n".join(tidy_line(line) if any(map(str.isalnum, line)) else line for line in lines).strip("\n")
    # One blank line between every two paragraphs is spacing. Blank lines only here and there are scene breaks.
    gaps = re.findall(r"\n+", text)
    usual = max(sorted(set(map(len, gaps))), key=lambda length: gaps.count("\n" * length), default=1)
    return re.sub(r"\n+", lambda gap: "\n\n" if len(gap[0]) > usual else "\n", text)


def _chinese(line: str) -> str:
    if line.count('"') % 2 == 0:
        line = re.sub(r'"([^"]*)"', r"“\1”", line)
    for pattern, replacement in _CHINESE:
        line = pattern.sub(replacement, line)
    line = _LOOSE_MARKS.sub(lambda marks: marks[0].translate(_FULL_WIDTH), line)
    return _SPACE_BY_MARK.sub("", line)


def _english(line: str) -> str:
    line = re.sub(r"(?<=\w) (?=[,;:!?](?![\w)(])|\.(?: [A-Z]|$))", "", line)
    line = re.sub(r"(?<=\w)--(?!-)", "—", line)
    line = re.sub(r'(^|[ (\[—])"(?=[^ ])', r"\1“", line).replace('"', "”")
    return re.sub(r"(?<=\w)'(?=\w)", "’", line)
