"""An event that denies an earlier reveal."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storygate.memory.validation.entries import Entry

_ENGLISH_ENDING = re.compile(r"(?<=\w{4})(?:ed|ing|s)$")
_PLAIN_WITHOUT_ITS_SUBJECT = 4
"""The length from which what is said of someone identifies the reveal alone."""


class _Statement(NamedTuple):
    """Its parts hold content words only."""

    subject: list[str]
    said: list[str]
    true: bool


class _Reveal(NamedTuple):
    entry: Entry
    finder: str
    statements: list[_Statement]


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
    finder, content = "", entry.text
    if finds := entry.find("discovers"):
        finder, content = content[: finds[0]].strip(), content[finds[1] :]
    subject = _content(entry, finder)
    statements: list[_Statement] = []
    for clause in Entry(content).clauses():
        negation = entry.find("negation", clause)
        if link := min(filter(None, (negation, entry.find("links", clause))), default=None):
            subject = _content(entry, clause[: link[0]]) or subject
            said = _content(entry, clause[negation[1] if negation else link[0] :])
        else:
            said = _content(entry, clause)
            if len(said) > 1 and not statements and not clause.startswith("自己"):
                named = 1 if len(said[0]) > 1 else min(2, len(said) - 1)
                subject, said = said[:named], said[named:]
        if said:
            statements.append(_Statement(subject, said, negation is None))
    return _Reveal(entry, finder, statements)


def _denies(event: Entry, reveal: _Reveal) -> bool:
    text = event.without(event.text, "not_a_denial")
    refusal = event.affirms("denies", text) or event.affirms("mistaken", text)
    if event.find("unreal") or (event.find("denies") and not refusal):
        return False
    if refusal and event.find("earlier") and event.find("conclusion"):
        bare = _content(event, event.without(text, "denies", "mistaken", "earlier", "conclusion", "discovers"))
        if "".join(bare) in ("", reveal.finder.replace(" ", "")):
            return True
    clauses = Entry(text).clauses()
    for statement in reveal.statements:
        if refusal and _is_refused(statement, event, clauses, reveal):
            return True
        if not event.find("denies", text) and _is_contradicted(statement, event, clauses, reveal):
            return True
    return False


def _is_refused(statement: _Statement, event: Entry, clauses: Sequence[str], reveal: _Reveal) -> bool:
    """The event repeats the statement, to deny it or to call it a mistake."""
    whole = "".join(statement.said)
    own = "".join(statement.subject) == reveal.finder and len(whole) >= _PLAIN_WITHOUT_ITS_SUBJECT
    if not (_names(statement.subject, event.text, reveal) or (own and whole in event.text)):
        return False
    for clause in clauses:
        at = clause.find(_head(statement.said))
        negated = event.find("negation", event.without(clause[:at], "denies"))
        if at >= 0 and bool(negated) != statement.true and not _of_another(clause[:at], reveal):
            return True
    return False


def _is_contradicted(statement: _Statement, event: Entry, clauses: Sequence[str], reveal: _Reveal) -> bool:
    """The event says the opposite of the same subject, which may stand in an earlier clause."""
    subject = ""
    for clause in clauses:
        negation = event.find("negation", clause)
        link = negation or event.find("links", clause)
        if link is None:
            link = (max(clause.find(statement.said[0]), 0),) * 2
        subject = clause[: link[0]] if _content(event, clause[: link[0]]) else subject
        said = clause[negation[1] if negation else link[0] :]
        if bool(negation) != statement.true:
            continue
        is_a = bool(event.find("is", clause if event.english else clause[link[0] : link[1] + 1]))
        is_a = is_a and not event.find("discovers", said) and not event.find("believes", said)
        if _is_subject(statement.subject, subject, reveal) and _says(statement.said, said, reveal, is_a):
            return True
        if is_a and _is_subject(statement.said, subject, reveal) and _says(statement.subject, said, reveal, False):
            return True
    return False


def _says(words: list[str], text: str, reveal: _Reveal, is_a: bool) -> bool:
    """To be no spy contradicts being one. Not to look like a spy, or not to trust one, does not."""
    said = "".join(_content(reveal.entry, text))
    if not words or said.startswith("".join(words)):
        return bool(words)
    if not said.endswith(_head(words)):
        return False
    return said in "".join(words) or (is_a and not _of_another(text[: text.rfind(_head(words))], reveal))


def _is_subject(words: list[str], text: str, reveal: _Reveal) -> bool:
    named = "".join(_content(reveal.entry, reveal.entry.without(text, "discovers")))
    return bool(words) and named.endswith(words[-1]) and _names(words, text, reveal)


def _names(words: list[str], text: str, reveal: _Reveal) -> bool:
    """A name may be cut into single characters, so only a longer last word stands for the whole."""
    if not words:
        return False
    name = "的?".join(map(re.escape, words if len(words[-1]) == 1 else words[-1:]))
    return any(not _of_another(text[: found.start()], reveal) for found in re.finditer(name, text))


def _of_another(before: str, reveal: _Reveal) -> bool:
    """Whether what follows belongs to someone whom the reveal does not name."""
    owner, possessive, _ = before.rpartition("'s" if reveal.entry.english else "的")
    words = _content(reveal.entry, owner[-20 if reveal.entry.english else -2 :])[-1:]
    return bool(possessive and words) and words[0] not in reveal.entry.text


def _head(words: list[str]) -> str:
    return words[-1] if words[-1].isascii() else "".join(words)[-2:]


def _content(entry: Entry, text: str) -> list[str]:
    words = entry.words(entry.without(text, "identity"))
    return [_ENGLISH_ENDING.sub("", word.text) for word in words if not entry.listed(word.text, "filler")]
