"""Chooses the beats that make a summary, and those that make each list of facts."""

from collections.abc import Callable, Iterable, Sequence

from storygate.memory.beats import Beat
from storygate.memory.episode_facts import MOST_PER_CATEGORY, Category
from storygate.memory.phrasing import form
from storygate.story.message import Language

_TELLING_SHARE = 0.3
_TELLING_WEIGHT = 1.1
"""A beat below both this weight and that share of the first would only pad a summary."""
_SPECIFIC_FIRST: tuple[Category, ...] = ("injuries", "promises", "reveals", "items", "events")


def choose(beats: Sequence[Beat], most: int, weigh: Callable[[Beat], float] = lambda beat: beat.weight) -> list[Beat]:
    """The weightiest that neither repeat nor crowd one another, the best first."""
    scores = {index: weigh(beat) for index, beat in enumerate(beats) if beat.weight > 0}
    if not scores:
        return []
    least = min(max(scores.values()) * _TELLING_SHARE, _TELLING_WEIGHT)
    reach = (beats[-1].span.end - beats[0].span.start) / (2 * most) or 1
    chosen: list[Beat] = []
    while scores and len(chosen) < most:
        best = max(scores, key=scores.__getitem__)
        if scores.pop(best) < least:
            break
        taken = beats[best]
        chosen.append(taken)
        for index in scores:
            other = beats[index]
            nearness = max(0.0, 1 - abs(other.span.start - taken.span.start) / reach)
            shared = len(other.words & taken.words) / max(1, min(len(other.words), len(taken.words)))
            scores[index] *= (1 - 0.4 * nearness) * (1 - 0.8 * shared) * (other.text != taken.text)
    return chosen


def in_order(beats: Iterable[Beat]) -> list[Beat]:
    return sorted(beats, key=lambda beat: beat.span)


def summary_of(beats: Sequence[Beat], most: int, language: Language) -> str:
    return joined((beat.text for beat in in_order(choose(beats, most))), language)


def joined(sentences: Iterable[str], language: Language) -> str:
    stop = form(language, "stop")
    closed = (each if each[-1:] in "。！？.!?…" else _stopped(each, stop) for each in sentences)
    return form(language, "space").join(closed)


def _stopped(sentence: str, stop: str) -> str:
    if sentence[-2:] in ("？”", "?”", "…”"):
        return sentence
    return f"{sentence[:-1]}{stop}”" if sentence.endswith("”") else sentence + stop


def category_of(beat: Beat) -> Category | None:
    """The one list that a beat belongs in: that of its strongest sign, and the more specific where two are close."""
    strongest = max(beat.categories.values(), default=0)
    return next((each for each in _SPECIFIC_FIRST if beat.categories.get(each, -1) >= 0.6 * strongest), None)


def facts_among(beats: Sequence[Beat], category: Category) -> list[Beat]:
    """The best first, with one beat for each item or wounded person."""
    stated = [beat for beat in beats if beat.entities and not beat.brief.rstrip("”").endswith(("？", "?"))]
    fitting = [beat for beat in stated if category_of(beat) == category]
    if category == "events" and not fitting:
        fitting = [beat for beat in stated if not beat.categories]

    def weigh(beat: Beat) -> float:
        # A sentence that had to be cut to fit is less likely to say who did what.
        whole = 1 if beat.brief == beat.text else 0.75
        return whole * (beat.weight + (0 if category == "events" else beat.categories[category]))

    if category in ("items", "injuries"):
        # Of two equal signs the later says how things stand.
        best = sorted(fitting, key=lambda beat: (beat.categories[category], beat.span))
        fitting = in_order({beat.about or beat.span: beat for beat in best}.values())
    return choose(fitting, MOST_PER_CATEGORY, weigh)
