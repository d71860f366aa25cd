import re
from pathlib import Path

import pytest

from storygate.gate.registry import rules

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def test_the_python_examples_run():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python-api.md").read_text("utf-8"), re.S)
    scope = {}
    exec("\n".join(examples), scope)
    assert not scope["result"].valid


def test_every_rule_is_documented():
    written = "".join(page.read_text("utf-8") for page in PAGES if "rules" in page.as_posix())
    assert [rule.id for rule in rules() if not re.search(rf"\b{rule.id}\b", written)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
