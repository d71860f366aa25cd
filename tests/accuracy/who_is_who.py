"""Fits resources/weights/zh.toml to marked prose, and scores the reader on prose that is kept out of the fit.

    who_is_who.py fit      rewrites the weights from marked/training
    who_is_who.py score    speakers, listeners, pronouns and descriptions in marked/held-out

A file's first line is its cast, as for `bible_of`, and a line `#` opens each chapter. {speaker>listener} stands before
a speech, and {name} after a pronoun or a description. - is somebody outside the cast.
"""

import random
import sys
from collections import Counter, defaultdict
from math import exp, sqrt
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from storygate.reader.zh.discourse import weighing
from support.marked_prose import MARKED, read_marked, tally

WEIGHTS = Path(__file__).parents[2] / "resources" / "weights" / "zh.toml"
ROUNDS, EPOCHS, STEP, SHRINK, RAREST = 4, 8, 0.25, 1.5, 8


def examples(chapters):
    """The questions as the reader meets them with its present weights, so that it learns to live with its mistakes."""
    found = defaultdict(list)
    choose = weighing.choose

    def note(question):
        if question.table in ("speaker", "listener"):
            truth = chapter.speeches.get(question.offset, (None, None))[question.table == "listener"]
        else:
            truth = chapter.referent(question.offset)
        if truth and truth not in question.signs and question.table != "listener":
            truth = weighing.NOBODY  # The best answer where the right one is no candidate.
        if truth in question.signs:
            found[question.table].append((question.signs, truth))
        return choose(question)

    with patch.object(weighing, "choose", note):
        for chapter in chapters:
            chapter.analyser.analyse("", chapter.text)
    return found


def regress(questions):
    """A conditional logit by AdaGrad, with each weight shrunk toward zero."""
    seen = Counter(sign for signs, _ in questions for its in signs.values() for sign in its)
    weights, squares = dict.fromkeys(seen, 0.0), dict.fromkeys(seen, 0.1)
    for epoch in range(EPOCHS):
        random.Random(epoch).shuffle(questions)
        for signs, truth in questions:
            odds = {person: exp(sum(map(weights.get, its))) for person, its in signs.items()}
            total = sum(odds.values())
            for person, its in signs.items():
                error = (person == truth) - odds[person] / total
                for sign in its:
                    if seen[sign] >= RAREST:
                        slope = error - SHRINK * weights[sign] / seen[sign]
                        squares[sign] += slope * slope
                        weights[sign] += STEP * slope / sqrt(squares[sign])
    return {sign: round(weight, 1) for sign, weight in sorted(weights.items()) if round(weight, 1)}


def fit(paths):
    chapters = [chapter for path in paths for known in (True, False) for chapter in read_marked(path, genders=known)]
    tables = weighing.weights()
    for _ in range(ROUNDS):
        tables.update({table: regress(questions) for table, questions in examples(chapters).items()})
    lines = ["# Log odds. Written by tests/accuracy/who_is_who.py: run it again after any change to the signs."]
    for table, weights in tables.items():
        lines += [f"\n[{table}]", *(f'"{sign}" = {weight}' for sign, weight in weights.items())]
    WEIGHTS.write_text("\n".join(lines) + "\n", "utf-8")


def score(paths):
    counts = tally(chapter for path in paths for chapter in read_marked(path))
    for what in ("speaker", "listener", "pronoun", "spoken pronoun", "description"):
        sure, guessed = ([counts[what, is_sure, right] for right in (True, False)] for is_sure in (True, False))
        right = sure[0] + guessed[0]
        print(
            f"{what:15} {counts[what, 'marked']:5} marked, recall {right / counts[what, 'marked']:.2f},"
            f" precision {right / max(1, sum(sure + guessed)):.2f};"
            f" {sum(sure)} sure, at {sure[0] / max(1, sum(sure)):.2f}"
        )


if __name__ == "__main__":
    command, folder = {"fit": (fit, "training"), "score": (score, "held-out")}[sys.argv[1]]
    command([*map(Path, sys.argv[2:])] or sorted((MARKED / folder).glob("*.txt")))
