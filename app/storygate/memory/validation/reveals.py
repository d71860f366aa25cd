"""An event that denies an earlier reveal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storygate.memory.validation.entries import Entry

_SHARE_DENIED = 0.5


class _Reveal(NamedTuple):
    finder: str
    topic: str
    affirmed: list[str]
    negated: list[str]


def denied(events: Sequence[Entry], reveals: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """(the event, the reveal), once for each reveal."""
    found: dict[str, tuple[Entry, Entry]] = {}
    for event in events:
        for written in reversed(reveals):
            if written.english == event.english and _denies(event, _parse(written)):
                found.setdefault(written.text, (event, written))
                break
    yield from found.values()


def _parse(entry: Entry) -> _Reveal:
    finds = entry.find("discovers")
    finder, content = (entry.text[: finds[0]].strip(), entry.text[finds[1] :]) if finds else ("", entry.text)
    affirmed: list[str] = []
    negated: list[str] = []
    for clause in Entry(content).clauses():
        cut = entry.find("negation", clause) or (len(clause), len(clause))
        affirmed += _content(entry, clause[: cut[0]])
        negated += _content(entry, clause[cut[1] :])
    about_finder = content.startswith("自己") and not content.startswith("自己的")
    topic = finder if about_finder or not affirmed else affirmed.pop(0)
    return _Reveal(finder, topic, affirmed, negated)


def _denies(event: Entry, reveal: _Reveal) -> bool:
    refuses = bool(event.affirms("denies", event.text) or event.affirms("mistaken", event.text))
    if event.find("unreal") or (event.find("denies") and not refuses):
        return False
    if refuses and event.find("earlier") and event.find("conclusion") and not _said(reveal.affirmed, event.text):
        bare = _content(event, event.without(event.text, "denies", "mistaken", "earlier", "conclusion"))
        return "".join(bare) in ("", reveal.finder.replace(" ", ""))
    if reveal.topic not in event.text:
        return False
    for clause in event.clauses():
        cut = event.find("negation", clause)
        if refuses and cut and event.affirms("denies", clause[cut[0] :]) is None:
            # To deny a negation is to affirm.
            stated, rejected = clause[cut[1] :], ""
        elif refuses:
            stated, rejected = "", clause
        else:
            stated, rejected = (clause[: cut[0]], clause[cut[1] :]) if cut else (clause, "")
        if _said(reveal.affirmed, rejected) or (_said(reveal.negated, stated) and not event.find("denies")):
            return True
    return False


def _said(words: Sequence[str], text: str) -> bool:
    shared = sum(len(word) for word in words if word in text)
    return shared > 0 and shared > _SHARE_DENIED * sum(map(len, words))


def _content(entry: Entry, text: str) -> list[str]:
    return [word.text for word in entry.words(text) if not entry.listed(word.text, "filler")]
