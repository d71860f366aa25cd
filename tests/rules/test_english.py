import tomllib
from pathlib import Path

import pytest

from storygate.checker import Checker
from storygate.reader.analysis import Analyser
from storygate.reader.en.death_phrases import DEATHS
from storygate.reader.lexicon import Lexicon
from storygate.reader.shared.sketch import first_match
from storygate.story.claims import Telling
from storygate.story.findings import Severity
from support.stories import bible_of, story_of

CAST = {
    "characters": "Mira♀, Tobin♂, Garrick♂, Elsa♀",
    "locations": "Dunmore, Carrow",
    "items": "silver key, map, compass",
    "factions": "Red Hand, Grey Watch",
}
EXAMPLES = tomllib.loads(Path(__file__).with_name("english_examples.toml").read_text("utf-8"))
CHECKER = Checker()
ANALYSER = Analyser(bible_of(**CAST), {})


@pytest.mark.parametrize(("kind", "chapters"), [(kind, each) for kind, listed in EXAMPLES.items() for each in listed])
def test_example(kind, chapters):
    report = CHECKER.check(story_of(*chapters, **CAST))
    found = [(each.kind, each.span.chapter) for each in report.findings if each.severity is not Severity.HINT]
    assert found == ([] if kind == "clean" else [(kind, "c2")])
    assert not report.notices


def clause_with(text, words):
    return next(clause for clause in ANALYSER.analyse("c1", text).clauses if words in clause.text)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Mira held the lamp and Tobin slept.", "Tobin"),
        ("Tobin rang Garrick, who answered at once. He slept badly.", "Garrick"),
        ("A man came up the lane. He slept in the barn. He gave his name as Garrick.", "Garrick"),
        ("Garrick, the steward, let Tobin in.\nTobin ate.\nThe steward slept.", "Garrick"),
        ("Mira sighed. Her brother Tobin slept.", "Tobin"),
        ("Tobin sat down. A guard came in. He slept by the door.", None),
        ("She slept late.\nMira was never early.", "Mira"),
        ('"There\'s Elsa," Tobin told Garrick. "She slept here."', "Elsa"),
    ],
)
def test_subject(text, subject):
    assert clause_with(text, "slept").subject == subject


@pytest.mark.parametrize(
    ("text", "speaker", "listener"),
    [
        ('"Ready?" said Mira.\n"No," said Tobin.\n"Why not?"\n"The rain."', "Tobin", "Mira"),
        ('Mira found Tobin.\nTobin looked up.\n"The rain has stopped."\n"Good," said Mira.', "Tobin", "Mira"),
        ('"Well?" said Tobin.\nGarrick shrugged. "The rain, Mira."', "Garrick", "Mira"),
        ('Garrick nodded to Tobin.\n"Well?" said Tobin.\n"The rain," he said.', "Garrick", "Tobin"),
        ('"Listen," said Mira to Tobin. "It began in May.\n"Then the rain came."', "Mira", None),
    ],
)
def test_speech(text, speaker, listener):
    clause = clause_with(text, "the rain")
    assert clause.speaker == speaker
    assert listener in (None, clause.addressee)


@pytest.mark.parametrize(
    ("text", "telling"),
    [
        ("In 1974 Tobin sailed.", Telling.BACKSTORY),
        ("In the ballad, Tobin sailed.", Telling.SUPPOSED),
        ("Tobin sailed, or so the town believed.", Telling.RUMOURED),
        ('"Tobin sailed," Mira lied.', Telling.DENIED),
        ("In the morning Tobin sailed.", Telling.NARRATED),
    ],
)
def test_framing(text, telling):
    assert clause_with(text, "sailed").telling is telling


@pytest.mark.parametrize("phrase", DEATHS, ids=lambda phrase: phrase.example)
def test_each_way_of_dying_is_reached(phrase):
    lexicon = Lexicon("en")
    assert first_match(lexicon, DEATHS, phrase.example)[1].re == lexicon.pattern(phrase.pattern)
    assert lexicon.find("life.roundabout", phrase.example)
