"""The ways English tells of a death without a word for dying. The first to match counts."""

from enum import Enum, auto

from storygate.reader.shared.sketch import Phrase


class Told(Enum):
    OUTRIGHT = auto()
    IMPLIED = auto()
    """Whoever is soon up and about again did not die of it."""
    AFTERWARDS = auto()
    """What is done for the dead."""


_WHO = r"(?:(?:poor|old|young|little|<people.titles>|<people.ranks>)\.? )*(?P<who>◇)"
_WHOM = rf"{_WHO}(?!'s)"
_WHOSE = rf"{_WHO}(?:'s)?"
_SOME = r"(?:(?!and |but )[\w'◇◎-]+ ){0,4}?"
_OWN = "(?:◇|his|her)"

DEATHS = (
    Phrase(Told.OUTRIGHT, "◇ shot ◇ dead", rf"\b(?P<verb><life.strikes>) {_WHOM} (?:{_SOME})(?:dead|to death)\b"),
    Phrase(
        Told.OUTRIGHT, "it cost ◇ ◇ life", rf"\b(?P<verb>cost|took|claimed|ended) {_WHOSE}(?: {_OWN})? life\b(?! s)"
    ),
    Phrase(
        Told.IMPLIED,
        "the fever took ◇ in the night",
        rf"\b<life.takers> (?:had |finally )*(?P<verb>took|taken|carried off|carried(?= ◇ off)|claimed|finished) "
        rf"{_WHOM}(?=$| (?:in|"
        rf"on|at|before|that|last|within|off)\b)",
    ),
    Phrase(
        Told.IMPLIED,
        "◇ shot ◇ through the heart",
        rf"\b(?P<verb><life.strikes>|took|caught) {_WHOM} (?:\w+ )?(?:through the (?:heart|head|throat|skull)|"
        rf"between the eyes)",
    ),
    Phrase(Told.IMPLIED, "the fall broke ◇'s neck", rf"\b(?P<verb>broke|broken|snapped) {_WHOSE} neck\b"),
    Phrase(Told.IMPLIED, "they cut ◇'s throat", rf"\b(?P<verb>cut|slit) {_WHOSE} throat\b"),
    Phrase(
        Told.IMPLIED,
        "◇'s throat was cut",
        rf"{_WHOSE} (?:throat|neck) (?:had been |was )?(?P<verb>cut|slit|broken|snapped)\b",
    ),
    Phrase(Told.IMPLIED, "it struck off ◇'s head", rf"\b(?P<verb>struck|cut|took|hacked|lopped) off {_WHOSE} head\b"),
    Phrase(
        Told.IMPLIED,
        "◇ felt for ◇'s pulse and found none",
        rf"\b(?P<verb>felt) for {_WHOSE} pulse .*\b(?:none|nothing)",
    ),
    Phrase(
        Told.IMPLIED,
        "◇ drew the sheet over ◇ face",
        rf"\b(?P<verb>drew|pulled|laid) (?:the|a) sheet (?:up )?over {_WHOSE} (?:face|head)",
    ),
    Phrase(Told.IMPLIED, "◇ closed ◇'s eyes", rf"\b(?P<verb>closed|shut) {_WHOSE} (?:eyes|eyelids)\b"),
    Phrase(
        Told.IMPLIED,
        "◇ went down with the ship",
        rf"{_WHO} (?:had )?(?P<verb>went|gone) down with {_SOME}(?:ship|boat|◆)",
    ),
    Phrase(
        Told.IMPLIED,
        "they found ◇ face down in the weir",
        rf"\b(?P<verb>found) {_WHOM} {_SOME}(?:face down in|hanging from|floating in|cold and stiff)",
    ),
    Phrase(
        Told.AFTERWARDS,
        "they buried what was left of ◇",
        rf"\b(?P<verb>buried|burned|burnt) what (?:was left|remained) of {_WHOM}",
    ),
    Phrase(
        Told.AFTERWARDS,
        "they laid ◇ in the ground",
        rf"\b(?P<verb>laid|put|lowered|gave|committed) {_WHOM} (?:to rest|(?:in|into|to|on) (?:the|a|{_OWN}) "
        rf"(?:\w+ )?<life.resting_places>\b)",
    ),
    Phrase(
        Told.AFTERWARDS,
        "they raised a cairn over ◇",
        rf"\b(?P<verb>raised|built|piled) (?:a|the) cairn (?:over|for) {_WHOM}",
    ),
    Phrase(
        Told.AFTERWARDS,
        "◇'s body was brought down",
        rf"{_WHO}'s body (?:was |had |been )+(?P<verb><life.handles_body>)\b",
    ),
)
