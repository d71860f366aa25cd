"""Who has which item, and what becomes of it."""

import re
from collections.abc import Iterable, Iterator

from storygate.reader.page import Mention, Page
from storygate.reader.shared.handling import Grammar, Phrases, Reference, cast_references, read_items
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim
from storygate.story.handling import Act

_WHO = "(?:◇|him|her|me|them)"
_WHOSE = r"(?:◇(?:'s)?|his|her|my|their)(?: own)?"
_WORDS = r"(?:[\w'◇◎-]+ )"
_NOT_A_LINK = r"(?!(?:and|of|to|at|in|on|for|with|from|that|but|as|about)\b)"
_THE_ITEM = rf"(?:{_NOT_A_LINK}{_WORDS}){{0,3}}?◆"
# "It" is the item, in a clause that does not name it or after the name in one that does.
_OBJECT = rf"(?:{_THE_ITEM}|it\b)"
_IS = r"(?:◆|▷(?:and |but |then |where )?it|▷which)(?: (?:had|has|was|is|been|now|then|\w+ly))*(?: .{0,40}?\band)?? "
_BODY = rf"{_WORDS}{{0,2}}?<items.where.body>\b"
_SOME = rf"{_WORDS}{{0,4}}?"
_INTO = "(?:in|into|inside|to|under|beneath|behind|down|over|off|through|on|onto)"

_HAVING: Phrases = (
    (Act.CARRY, rf"\b(?P<verb>\w+) (?:out )?{_THE_ITEM} (?:out of|from|off)(?: \w+)? (?P<on>{_WHOSE}) {_BODY}"),
    (
        Act.CARRY,
        rf"\b(?:from|into|in) (?P<on>{_WHOSE}) {_BODY}.{{0,20}}? (?P<verb><items.verbs.draw>) (?:out )?{_THE_ITEM}",
    ),
    (Act.FETCH, rf"\b(?P<verb><items.verbs.draw>) (?:out )?{_THE_ITEM} (?:out of|from|off) (?!its\b)"),
    (
        Act.CARRY,
        r"◆ (?P<verb>(?:\w+ ){0,3}?)(?:at|in|on|around|round"
        rf"|against|across) (?P<on>{_WHOSE}) (?:{_BODY}|hands?\b|fist)",
    ),
    (Act.DRAW, rf"\b(?P<verb>(?:took|takes|got|brought) out|produce[ds]) {_THE_ITEM}"),
    (Act.USE, rf"\b(?P<verb><items.verbs.use>)(?: (?:up|out|open|through|at|on))? {_THE_ITEM}"),
    (Act.USE, rf"\b(?P<verb>with|using) {_THE_ITEM}"),
    (Act.USE, rf"\b(?P<verb>\w+) (?:the \w+|a \w+) (?:off|of|from) {_THE_ITEM}"),
)

_CHANGING: Phrases = (
    (Act.LACK, rf"\b(?P<verb><items.verbs.forget>) {_THE_ITEM}"),
    (
        Act.REGAIN,
        rf"\b(?P<verb><items.verbs.regain>) {_OBJECT}|\b(?:took|got"
        rf"|won|bought|dug|fished) {_OBJECT} (?:back|up|out of the)\b",
    ),
    (Act.REGAIN, rf"(?P<by>){_IS}(?P<verb>recovered|found|retrieved|returned|came back|turned up)\b"),
    (
        Act.DESTROY,
        rf"{_IS}(?P<verb><items.ends.destroyed>(?! (?:(?:the|an?|his|her)\b|◇))|<items.verbs.wreck>(?=$"
        r"| (?:in|into|to|on|against|under|by|apart|beyond)\b))",
    ),
    (Act.DESTROY, rf"{_IS}(?P<verb>\w+) (?:away )?(?:in|into|to) {_SOME}<items.ends.remains>\b"),
    (Act.DESTROY, rf"\b(?P<verb><items.verbs.wreck>) {_OBJECT}(?! (?:open|shut|free|out|from|clean)\b)"),
    (Act.DESTROY, rf"\b(?P<verb>\w+) {_OBJECT} (?:up )?(?:in|into|to) (?:\w+ )?<items.ends.remains>\b"),
    (Act.DESTROY, rf"(?:{_IS}|\b)(?P<verb><items.verbs.fall>|put) (?:{_OBJECT} )?{_INTO} {_SOME}<items.where.fire>\b"),
    (Act.CONSUME, rf"\b(?P<verb><items.verbs.consume>) (?:(?:all|the last) of )?{_OBJECT}"),
    (Act.LOSE, rf"\b(?P<verb><items.verbs.fall>) {_OBJECT} (?:overboard|{_SOME}{_INTO} {_SOME}<items.where.abyss>\b)"),
    (Act.LOSE, rf"{_IS}(?P<verb><items.verbs.fall>) (?:overboard|{_SOME}{_INTO} {_SOME}<items.where.abyss>\b)"),
    (Act.LOSE, rf"{_IS}(?P<verb>sank|sunk|swept away)\b"),
    (Act.MISLAY, rf"(?:◆|▷it) (?P<verb><items.ends.missing>)\b|\blost {_THE_ITEM}(?! to)"),
    (Act.TAKE, rf"{_IS}(?P<verb>taken|stolen|seized|confiscated)(?P<by> by .{{0,20}}|)"),
    (
        Act.GIVE,
        rf"\b(?P<verb><items.verbs.put>) {_OBJECT} (?:in|into|round|around"
        rf"|over|on|to) (?P<to>{_WHOSE}) (?P<body>{_BODY}|<items.where.hand>\b)",
    ),
    (
        Act.SHOW,
        rf"\b(?P<verb><items.verbs.show>) {_OBJECT} (?:(?:over|back"
        rf"|across)(?: the \w+)? ?)?(?:to (?P<to>{_WHO})|(?<=over)|(?<=back))",
    ),
    (Act.GIVE, rf"\b(?P<verb><items.verbs.give>|left) {_OBJECT} (?:over |back )?(?:to|with) (?P<to>{_WORDS}?◇|)"),
    (Act.GIVE, rf"\b(?P<verb><items.verbs.give>) (?P<to>{_WHO}) (?:back )?(?=the|his|her|my|◇){_THE_ITEM}"),
    (Act.GIVE, rf"\b(?P<verb><items.verbs.part>) {_OBJECT}"),
    (
        Act.LEAVE,
        rf"\b(?P<verb><items.verbs.bury>) {_OBJECT}(?: (?:{_INTO}|with|beside|at) (?P<place>.{{1,40}}?)(?= and |$))?",
    ),
    (
        Act.LEAVE,
        rf"{_IS}(?P<verb>buried|left|sent|posted|shipped)\b(?:.{{0,20}}? (?:{_INTO}"
        r"|with|at) (?P<place>.{1,40}?)(?= and |$))?",
    ),
    (
        Act.LEAVE,
        r"(?:▷(?:\w+ ){0,2}|◆ (?:was|had been) )(?P<verb>sent|posted|shipped) (?:\w+ ){0,3}?to (?P<place>.{1,40})",
    ),
    (Act.LEAVE, rf"\b(?P<verb>\w+) {_OBJECT} .{{0,40}}?(?P<place>the <items.where.grave>)\b"),
    (
        Act.STORE,
        r"\b(?P<verb><items.verbs.lock>|<items.verbs.set_down>) "
        rf"{_OBJECT} (?:\w+ )?{_INTO} (?P<place>{_SOME}<items.where.store>)\b",
    ),
    (Act.STORE, rf"{_IS}(?P<verb>\w+) (?:away )?{_INTO} (?P<place>{_SOME}<items.where.store>)\b"),
    (
        Act.SET_DOWN,
        rf"\b(?P<verb><items.verbs.set_down>) (?:down {_OBJECT}|{_OBJECT} (?:down"
        r"|.{0,12}the (?:table|desk|floor|ground|bar|counter)))",
    ),
    (
        Act.LEAVE,
        rf"\b(?P<verb><items.verbs.leave>) {_OBJECT} (?:behind"
        r"|(?:behind )?(?:in|at|on|under) (?P<place>.{1,40}?)(?= and |$))",
    ),
    (Act.TAKE, rf"\b(?P<verb><items.verbs.seize>) {_OBJECT}"),
    (Act.TAKE, rf"\b(?P<verb><items.verbs.receive>) (?!out|off|up){_OBJECT}(?! (?:out|off)\b| from {_WHOSE} {_BODY})"),
    (Act.LIFT, rf"\b(?P<verb><items.verbs.lift>) {_OBJECT}|\bpicked {_OBJECT} up"),
)

_ANOTHER = (
    r"\b<items.grammar.another> (?:\w+ )?◆|◆ ?<items.grammar.attributive>\b"
    r"|(?:copy|copies|replica|pieces|shards|left|remains|photo\w*) of (?:the )?◆"
)
_NEW_OBJECT = r"\b(?:a|an|another) \w"
_DETERMINER = re.compile(r"\b(?:the|his|her|my|their|that|this)(?: own)? (?:[\w']+ )?$")


def _references(page: Page) -> list[Reference]:
    found = cast_references(page)
    covered = {at for each in found for at in range(each.mention.start, each.mention.end)}
    return found + [each for each in _common_nouns(page) if each.mention.start not in covered]


def _common_nouns(page: Page) -> Iterator[Reference]:
    """ "The lantern" is the Widow's Lantern; "the last flare" is a thing of the chapter's own."""
    items = page.bible.of_kind(EntityKind.ITEM)
    for clause, start, end in page.cues("items.nouns"):
        if _DETERMINER.search(page.text, max(clause.start, start - 24), start):
            noun = page.text[start:end]
            meant = [item.id for item in items if noun in item.name.lower().split()]
            if len(meant) < 2:
                mention = Mention(start, end, meant[0] if meant else noun, EntityKind.ITEM, "description", False)
                yield Reference(clause, mention, page.text.endswith("the ", 0, start))


def _is_unreal(page: Page, before: str) -> bool:
    before = re.split(r" (?:and|but|then) ", before)[-1]
    return before.endswith(" to ") or "n't" in before or bool(page.lexicon.find("items.grammar.unreal", before))


def _substitute(page: Page, reference: Reference) -> tuple[int, str]:
    clause, mention, _ = reference
    determiner = _DETERMINER.search(page.text, max(clause.start, mention.start - 24), mention.start)
    start = determiner.start() if determiner else mention.start
    words = page.text[mention.start : mention.end].split()
    noun = next((word for word in reversed(words) if word in page.lexicon.words("items.nouns")), "")
    if not determiner and page.text.endswith(" of ", 0, start):
        return start, ""
    noun = noun or (words[-1] if determiner or len(words) > 1 else "one")
    return (
        start,
        f"{'Another' if page.original.startswith(('The ', 'His ', 'Her ', 'My '), start) else 'another'} {noun}",
    )


_GRAMMAR = Grammar(_references, _HAVING, _CHANGING, _ANOTHER, _NEW_OBJECT, _is_unreal, _substitute, reach=90)


def extract(page: Page) -> Iterable[Claim]:
    return read_items(page, _GRAMMAR)
