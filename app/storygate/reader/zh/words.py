"""Chinese characters and words: OpenCC and jieba, loaded when first needed."""

import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from storygate.reader.zh.dictionary import TOTAL_FREQUENCY, Dictionary

# These two are simplified characters as well (乾坤, 著名), so only their neighbours can tell.
_DRY = re.compile("乾(?=[净燥枯涸脆杯爹妈娘儿粮瘪柴草咳笑裂渴了的透])|(?<=[晒擦烘吹喝饼哭流榨])乾")
_PARTICLE = re.compile("(?<![显名原土巨编卓昭专])著(?![名作称述书者])")
_VARIANTS = {"乾": "乾", "著": "著", "妳": "你", "牠": "它", "祂": "他"}
_simple_forms: dict[str, str] = dict(_VARIANTS)


def simplified(text: str) -> str:
    """Character for character, so that offsets hold and a name reads the same wherever it stands."""
    used = set(text)
    if new := [character for character in used.difference(_simple_forms) if "\u3400" <= character <= "\u9fff"]:
        _simple_forms.update(zip(new, _converter().convert("\n".join(new)).split("\n"), strict=True))
    changes = {ord(old): form for old in used if (form := _simple_forms.get(old, old)) != old and len(form) == 1}
    if changes:
        text = text.translate(changes)
    if "乾" in used:
        text = _DRY.sub("干", text)
    return _PARTICLE.sub("着", text) if "著" in used else text


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


@contextmanager
def _quiet_import() -> Iterator[None]:
    """jieba warns on new Pythons. It also loads pkg_resources if it can, which is slow and which it does not need."""
    barred = sys.modules.setdefault("pkg_resources", cast(ModuleType, None)) is None
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        if barred:
            sys.modules.pop("pkg_resources", None)


@cache
def tokenizer() -> Any:
    """jieba is slow: give it single clauses, and only those that need it."""
    with _quiet_import():
        import jieba
    cutter = jieba.Tokenizer()
    cutter.FREQ, cutter.total, cutter.initialized = _dictionary(), TOTAL_FREQUENCY, True
    return cutter


@cache
def _dictionary() -> Dictionary:
    # Found without importing jieba, which a look-up does not need.
    package = find_spec("jieba")
    assert package and package.origin
    # Line by line: splitting it in one call would keep the interpreter from the window for 40 ms.
    with Path(package.origin).with_name("dict.txt").open("rb") as lines:
        return Dictionary(lines)


@cache
def _tagger() -> Any:
    cutter = tokenizer()
    with _quiet_import():
        from jieba import posseg
    # The import has already read the tag table, which a new POSTokenizer would read again.
    tagger = object.__new__(posseg.POSTokenizer)
    vars(tagger).update(vars(posseg.dt), tokenizer=cutter)
    return tagger


@lru_cache(maxsize=4096)
def cut(text: str) -> tuple[str, ...]:
    """The words of a simplified text, by the dictionary alone."""
    return tuple(tokenizer().cut(text, HMM=False))


@lru_cache(maxsize=4096)
def tagged(text: str) -> tuple[tuple[str, str], ...]:
    """Each word of a simplified text with its part of speech, in jieba's tags."""
    return tuple((pair.word, pair.flag) for pair in _tagger().cut(text, HMM=False))


def dictionary_tag(word: str) -> str:
    """One word's part of speech, without the time that jieba's tagger takes to load."""
    return _dictionary().tag(word)


def frequency(word: str) -> int:
    """How common a word is in jieba's dictionary; 0 if it is not a word."""
    return _dictionary().get(word) or 0
