"""Ladders of a book's own making, which it uses without announcing them."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from storygate.reader.lexicon import Lexicon
from storygate.story.bible import Ladder

_PANEL = re.compile("【([^【】]{1,200})】")
_STEP = r"(?P<step>[\u3400-\u9fff]{2,4})(?=$|[^\u3400-\u9fff→])"
_FIELD = r"(?P<field><ranks.fields>)(?:提升|晋升|升级)?：(?:(?P<left>[^ ，。]{2,4})→)?" + _STEP
_RISE = r"(?:晋升|升级|晋级|进阶|提升|升)(?:为|至|到|：)" + _STEP
_REALM = re.compile(r"([\u3400-\u9fff]{2})境(?!界)")
_RUN = re.compile(r"(?<![\u3400-\u9fff])(?:[\u3400-\u9fff]{2}境?[、，→]){2,11}[\u3400-\u9fff]{2}境?(?![\u3400-\u9fff])")
_UNRANKED = re.compile("^[无未]|[一二三四五六七八九十][级阶品星层重]|成功|失败")


def own_ladders(text: str, lexicon: Lexicon, common: Container[str]) -> Iterator[Ladder]:
    """`common` holds the steps of the built-in ladders."""
    found = {**_from_panels(text, lexicon), **_realms(text)}
    for name, steps in found.items():
        if len(steps) > 1 and not any(step[:length] in common for step in steps for length in (2, 3, 4)):
            yield Ladder(name=name, steps=tuple(steps))


def _from_panels(text: str, lexicon: Lexicon) -> dict[str, list[str]]:
    """The values of the host's field in the order in which they come, if a panel tells of a rise to one of them."""
    fields: defaultdict[str, dict[str, None]] = defaultdict(dict)
    risen = set()
    for panel in _PANEL.findall(text):
        if lexicon.find("ranks.not_own", panel):
            continue
        shown = [match for match in lexicon.pattern(_FIELD).finditer(panel) if not _UNRANKED.search(match["step"])]
        for match in shown:
            fields[match["field"]] |= dict.fromkeys(filter(None, match.group("left", "step")))
        rise = lexicon.pattern(_RISE).search(panel)
        if rise and not _UNRANKED.search(rise["step"]):
            risen.add(rise["step"])
            if len(fields) == 1 and not shown:
                next(iter(fields.values()))[rise["step"]] = None
        risen.update(match["step"] for match in shown if "升" in match[0])
    return {name: [*steps] for name, steps in fields.items() if risen.issuperset([*steps][1:])}


def _realms(text: str) -> dict[str, list[str]]:
    """A run such as 淬体、通脉、凝神, where the book also calls two of them a 境."""
    realms = set(_REALM.findall(text))
    for run in _RUN.findall(text) if len(realms) > 1 else ():
        steps = [step.removesuffix("境") for step in re.split("[、，→]", run)]
        if len(realms.intersection(steps)) > 1 and len(set(steps)) == len(steps):
            return {"境界": steps}
    return {}
