"""Reads a script's lines: scene headings, cast lines, action, speeches, captions and flashbacks."""

import re
from bisect import bisect_left
from itertools import groupby

from storygate.reader.page import Clause, Page
from storygate.reader.zh.discourse.stage import called
from storygate.story.bible import EntityKind
from storygate.story.claims import Telling

HEADING = re.compile(
    r"^ *(?:【[^】\n]{1,8}】 *)?(?:场景?：? *)?(?P<number>\d{1,3}[-—－]\d{1,3}[a-zA-Z]?)(?=[ 、.：日夜晨内外【]|$)",
    re.M,
)
_ACTION = re.compile(r"^ *[△▲]", re.M)
_NOT_SPEAKERS = (
    "(?:剧名|场景|备注|时间|地点|(?:出场|登场|主要)?(?:人物|角色)"
    "|字幕|道具|音效|特写|镜头|类型|简介|题材|集数|注|画面|转场)"
)
_LABEL = re.compile(
    rf"^ *(?!{_NOT_SPEAKERS}：)(?P<name>[^\n，。！？：“（）△▲【】 ]{{1,10}}?) *"
    r"(?P<manner>(?:（[^）\n]{0,60}）|[VvOo]\.?[OoSs]\.?| ){0,4})：",
    re.M,
)
_CAST = re.compile(r" *(?:出场|登场|主要)?(?:人物|角色)[： ]")
_CAPTION = re.compile(r" *[△▲【（]? *字幕")
_SETTING = re.compile(r"(?:^| )(?:[日夜晨内外]|[日夜][内外]|黄昏|傍晚|清晨)(?: |$|/)")
_UNSEEN = re.compile(r"[VvOo]\.?[Oo]|画外|旁白|电话|录音|语音|视频|广播|遗言|信")
_THOUGHT = re.compile(r"[Oo]\.?[Ss]|内心|心声")
_PAST = r"(?:闪回|回忆|梦境|幻想|想象)"
_PAST_MARK = re.compile(
    rf"[【（△▲ ](?:(?P<closes>{_PAST}(?:结束|完|止)|闪出|回到现[实在]|现实(?=[】）]))"
    rf"|(?:插入|进入)?(?P<opens>{_PAST})(?=[】）：开 \n，。]|$))"
)


def is_script(text: str) -> bool:
    marks = len(HEADING.findall(text)) + len(_ACTION.findall(text))
    labels = sum(not text.startswith("“", found.end()) for found in _LABEL.finditer(text)) if marks else 0
    return marks >= 1 and (labels >= 1 or bool(_ACTION.search(text))) and 10 * (marks + labels) >= len(text.split())


def with_labels_apart(text: str) -> str:
    """A text to cut into clauses, in which the name before each speech is a clause of its own."""

    def apart(label: re.Match[str]) -> str:
        return label[0][:-1].replace("，", "、") + "，"

    return _LABEL.sub(apart, text)


def mark_lines(page: Page) -> None:
    lines = [list(group) for _, group in groupby(page.clauses, lambda clause: clause.paragraph)]
    bare_heading = False
    for line in lines:
        start = page.text.rfind("\n", 0, line[0].start) + 1
        text = page.text[start : line[-1].end]
        heading = HEADING.match(text)
        if heading or (bare_heading and _SETTING.search(text)):
            for clause in line:
                clause.part = "heading"
        elif _CAST.match(text) or _CAPTION.match(text):
            for clause in line:
                clause.part = "cast" if _CAST.match(text) else "caption"
        elif label := _LABEL.match(page.text, start):
            _mark_speech(line, label)
        bare_heading = bool(heading and heading.end() == len(text))
    _mark_flashbacks(page)
    _mark_addressees(lines)


def _mark_speech(line: list[Clause], label: re.Match[str]) -> None:
    named = [each for each in line[0].mentions if each.form == "name" and each.end == label.end("name")]
    speaker = named[0].entity if named and named[0].kind is EntityKind.CHARACTER else ""
    medium = "voice" if _UNSEEN.search(label["manner"]) else "thought" if _THOUGHT.search(label["manner"]) else ""
    for clause in line:
        clause.medium = medium
        if clause.start < label.end():
            clause.part = "label"
        else:
            clause.quoted, clause.telling, clause.speaker = True, Telling.SPOKEN, speaker or None


def _mark_flashbacks(page: Page) -> None:
    """One that is never closed ends with its scene."""
    marks = list(_PAST_MARK.finditer(page.text))
    labels, actions, headings = (list(each.finditer(page.text)) if marks else [] for each in (_LABEL, _ACTION, HEADING))
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        if not mark["opens"]:
            continue
        if following and following["closes"]:
            end = following.start()
        else:
            first_speech = _first_after(labels, mark) or _first_after(actions, mark)
            heading = _first_after(headings, first_speech or mark)
            end = heading.start() if heading else len(page.text)
        start = page.text.rfind("\n", 0, mark.start()) + 1
        telling = Telling.REMEMBERED if mark["opens"] in ("闪回", "回忆") else Telling.DREAMED
        for clause in page.between(start, end):
            clause.telling = telling


def _first_after(matches: list[re.Match[str]], other: re.Match[str]) -> re.Match[str] | None:
    index = bisect_left(matches, other.end(), key=lambda match: match.start())
    return matches[index] if index < len(matches) else None


def _mark_addressees(lines: list[list[Clause]]) -> None:
    speakers: list[str | None] = []
    for line in lines:
        if line[0].part == "heading":
            speakers.clear()
        elif line[0].part == "label":
            speaker = line[-1].speaker
            others = [each for each in speakers[-4:] if each != speaker]
            faced = [
                each.entity
                for each in line[0].mentions[1:]
                if each.form == "name" and each.kind is EntityKind.CHARACTER
            ]
            faced = [*filter(None, map(called, line[1:])), *faced]
            for clause in line[1:]:
                clause.addressee = next(iter(faced), others[-1] if others else None) or None
                clause.addressee_sure = bool(faced) or len(set(others)) == 1
            speakers.append(speaker)
