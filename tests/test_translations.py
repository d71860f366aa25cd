import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

ROOT = Path(__file__).parents[1]
CATALOGUES = ROOT / "resources" / "translations"


def catalogue(name):
    for context in ElementTree.parse(CATALOGUES / name).iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name"), message.findtext("source"), message.findtext("translation")


def literals(folder, function):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
            if called == function and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value


@pytest.mark.parametrize(("folder", "function", "name"), [("app", "Message", "engine_zh.ts"), ("ui", "tr", "ui_zh.ts")])
def test_every_message_is_in_chinese_with_the_same_blanks(folder, function, name):
    """Run packaging/translations.py when this fails. lupdate does not look inside f-strings."""
    translated = {source: translation for _, source, translation in catalogue(name) if translation}
    assert set(literals(folder, function)) - set(translated) == set()
    blanks = re.compile(r"\{[^}]*\}")
    assert [
        source for source, text in translated.items() if set(blanks.findall(source)) != set(blanks.findall(text))
    ] == []


def test_the_compiled_catalogue_is_current(qapp):
    translator = QTranslator()
    assert translator.load(str(CATALOGUES / "ui_zh.qm"))
    entries = catalogue("ui_zh.ts")
    assert [source for context, source, text in entries if translator.translate(context, source) != text] == []
