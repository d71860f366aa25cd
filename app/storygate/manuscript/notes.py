"""Author's notes: what the writer says to the readers, which is neither story nor counted."""

import re

_LABEL = (
    r"作者(?:有[话話]要?[说說]|的[话話]|按|注|留言)|[题題]外[话話]|[请請]假[条條]|(?:上架|完本|完[结結])感言"
    r"|author[’']?s?[’']? notes?|a/n"
)
_OPENING = r"^[^\S\n]*+[-—=*~]*+[^\S\n]*+(?P<bracket>[（(【\[])?[^\S\n]*+"
_NOTE = re.compile(
    rf"{_OPENING}(?:(?P<label>{_LABEL})(?=[\s:：】\]）)—=*-]|$)"
    r"|(?P<postscript>p\.?\ ?s\d?)(?=[\s:：.，,、]|(?<!\d)[一-鿿])"
    r"|(?:求(?:月票|推[荐薦]票?|收藏|[订訂][阅閱]|追[读讀])|本章完|未完待[续續])(?=[\W]|$))",
    re.I | re.M,
)
_NOTE_TITLE = re.compile(rf"(?:第.{{1,12}}章)?[\s【\[（(]*(?:{_LABEL}|[请請]假(?:一天|通知)|停更通知)(?:\W|$)", re.I)
_RULE = re.compile(r"^[^\S\n]*[-—=*_~]{3,}[^\S\n]*$", re.M)
_POSTSCRIPT_LINES = 4
_TO_READERS = re.compile(r"\b(?:chapters?|readers?|reading|updates?|votes?|patreon|comments?)\b|[一-鿿]", re.I)


def note_spans(text: str, title: str = "") -> list[tuple[int, int]]:
    """(start, end) of each note in a chapter's text, in order.

    A labelled note runs to the end of the chapter. One that opens the chapter runs to a ruled line, or is one line.
    """
    if text and _NOTE_TITLE.match(title):
        return [(0, len(text))]
    spans: list[tuple[int, int]] = []
    for match in _NOTE.finditer(text):
        if (not spans or match.start() >= spans[-1][1]) and (end := _end_of(match, text)):
            spans.append((match.start(), end))
    return spans


def _end_of(match: re.Match[str], text: str) -> int | None:
    line_end = _line_end(text, match.end())
    rest = text[match.end() : line_end].strip()
    bare_label = not rest.strip(":：】]）)—=*- ")
    enclosed = bool(match["bracket"]) and not bare_label and rest[-1] in "）)】]"
    opens_chapter = not text[: min(match.start(), 200)].strip()
    if match["postscript"]:
        # A letter in the story can have a postscript too.
        at_edge = opens_chapter or text.count("\n", line_end, line_end + 2000) <= _POSTSCRIPT_LINES
        return line_end if enclosed or (at_edge and _TO_READERS.search(rest)) else None
    if not match["label"] or enclosed:
        return line_end
    if not opens_chapter or match["label"][:2] in ("请假", "請假"):
        return len(text)
    if rule := _RULE.search(text, line_end, line_end + 1000):
        return rule.end()
    return _line_end(text, line_end + 1) if bare_label else line_end


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def without_notes(text: str, title: str = "") -> str:
    edges = [0, *(edge for span in note_spans(text, title) for edge in span), len(text)]
    return "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
