"""Gives every way of typing a text the same form, character for character."""

import re

from storygate.reader.zh.words import simplified
from storygate.story.message import Language

_WIDE_DIGITS = dict(zip("０１２３４５６７８９％＋－／＂", '0123456789%+-/"', strict=True))
_COMMON = (
    _WIDE_DIGITS | dict.fromkeys("\u3000\u00a0\t\r\ufeff\u200b", " ") | dict(zip("「」『』«»", "“”‘’“”", strict=True))
)
_FORMS: dict[Language, dict[str, str]] = {
    "zh": _COMMON | dict(zip("?!;()[]〖〗⋯．", "？！；（）【】【】….", strict=True)),
    "en": _COMMON | {"İ": "I", "[": "【", "]": "】"},
}
_CHANGED = {language: re.compile(f"[{re.escape(''.join(forms))}]") for language, forms in _FORMS.items()}
_NARROW_STOP = re.compile(r"[,:](?:(?<!\d.)|(?!\d))|\.(?<=[\u3400-\u9fff]\.)(?![.\d])")
_WIDE_STOPS = {",": "，", ":": "：", ".": "。"}
_WIDE_TIME = re.compile(r"：(?<=\d：)(?=\d\d)")
_STRAIGHT_PAIR = re.compile(r'"([^"\n]*)("?)')
_SINGLE_OPENING = re.compile(r"(?<![^\s(—])[‘'](?!(?:em|tis|twas|til|cause|bout|\d+s?)\b)(?=\w)")
_SINGLE_SPEECH = re.compile(r"(?<![^\s(—])['‘](\w[^\n]{0,2000}?[,.!?…—-])'(?!\w)")


def normalised(text: str, language: Language) -> str:
    forms = _FORMS[language]
    text = _CHANGED[language].sub(lambda found: forms[found[0]], text)
    if language == "en":
        return _curled(_english_quotes(text.replace("’", "'"))).lower()
    text = _WIDE_TIME.sub(":", _NARROW_STOP.sub(lambda found: _WIDE_STOPS[found[0]], simplified(text)))
    text = _curled(text)
    return text if "“" in text else text.replace("‘", "“").replace("’", "”")


def _curled(text: str) -> str:
    return _STRAIGHT_PAIR.sub(lambda found: f"“{found[1]}{'”' if found[2] else ''}", text)


def _english_quotes(text: str) -> str:
    """British books put speech in single quotes, which look like apostrophes."""
    if len(_SINGLE_OPENING.findall(text)) <= text.count("“") + text.count('"') // 2:
        return text
    inner = text.replace('"', "'").replace("“", "‘").replace("”", "'")
    speech = _SINGLE_SPEECH.sub(r"“\1”", inner)
    return speech if "“" in speech else text
