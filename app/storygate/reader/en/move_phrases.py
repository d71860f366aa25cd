"""The ways English says that someone is somewhere, goes, stays or is shut in. The first to match counts."""

from storygate.reader.shared.places.grammar import Move
from storygate.reader.shared.sketch import Phrase

_KNOWN = r"(?:the )?(?P<place>◎)(?!'s)"
_FAR = r"(?:the )?(?P<place>◎|<places.kinds.far>\b)"
_CELL = r"(?P<place>(?:[\w'◎]+ ){0,3}?<places.kinds.prison>\b(?: (?:in|at|on|of) (?:the )?◎)?)"
_SOME = r"(?:(?!and\b)[\w']+ ){0,5}?"
_WAS = r"\b(?:was|were|is|been|be) (?:\w+ )?"
_IN = "(?:in|at|on)"
_STAYED = r"\b(?P<verb><places.verbs.stay>|(?<=was )left)"

MOVES = (
    Phrase(
        Move.CONFINE,
        "they threw ◇ in jail",
        rf"\b(?P<verb><places.verbs.confine>) (?P<who>◇) {_SOME}(?:in|into|to) {_CELL}",
    ),
    Phrase(
        Move.CONFINE,
        "they locked ◇ in the tower",
        r"\b(?P<verb>locked|imprisoned) (?P<who>◇) (?:up )?in (?P<place>the \w+|◎)",
    ),
    Phrase(
        Move.CONFINE,
        "◇ was sent to prison",
        rf"{_WAS}(?:and )?(?P<verb><places.verbs.confine>) {_SOME}(?:in|into|to) {_CELL}",
    ),
    Phrase(
        Move.CONFINE,
        "◇ was jailed in ◎",
        rf"{_WAS}(?:and )?(?P<verb><places.verbs.jailed>)\b(?:.{{0,40}}? (?:in|to|at) {_KNOWN})?",
    ),
    Phrase(
        Move.CONFINE,
        "◇ was still in prison",
        rf"\b(?P<verb>went|lay|languished|was|spent {_SOME}\w+) (?:still )?(?:to|in) {_CELL}",
    ),
    Phrase(
        Move.CONFINE,
        "◇ was in intensive care",
        r"\b(?P<verb>lay|was) (?:still )?in (?:the )?(?P<place><places.kinds.wards>)",
    ),
    Phrase(
        Move.BEDRIDDEN,
        "◇ was bedridden",
        rf"\b(?P<verb><places.verbs.bedridden>|(?:confined|kept) to ◇ bed)\b(?: {_IN} {_KNOWN})?",
    ),
    Phrase(Move.BE_FAR, "◇ was away in ◎", rf"\b(?P<verb>was|were|is) {_SOME}(?:away|off|still) {_IN} {_FAR}"),
    Phrase(Move.BE_FAR, "◇ was spending the summer in ◎", rf"\b(?P<verb>spending|to spend) {_SOME}{_IN} {_FAR}"),
    Phrase(Move.BE_FAR, "◇ lay in the hospital at ◎", rf"\b(?P<verb>lay|was) in (?:the )?hospital (?:at|in) {_KNOWN}"),
    Phrase(
        Move.BE_FAR,
        "◇ was ten miles away",
        r"\b(?P<verb>was|were|is) (?P<place>(?:\w+ ){1,4}(?:miles|leagues|kilomet\w+) (?:away|off))",
    ),
    Phrase(
        Move.BE_FAR,
        "◇ was in ◎ for a month",
        rf"(?P<verb>\b(?:was|were|is)|'s) {_SOME}{_IN} {_FAR} (?:for|until|till|all)\b",
    ),
    Phrase(
        Move.STAY, "they left ◇ in ◎", rf"\b(?P<verb>left|leaving) (?P<who>◇(?: and ◇)?) (?:behind )?{_IN} {_KNOWN}"
    ),
    Phrase(
        Move.STAY,
        "they left ◇ behind",
        r"\b(?P<verb>left|leaving|put|set|marooned) (?P<who>◇(?: and ◇)?) (?:behind\b(?! \w)|behind (?:with|"
        r"to(?! (?:see (?:who|what|if|whether)|find out|pay|lock up|clear up)\b)|at|in)\b|"
        r"ashore|at the <places.kinds.lodgings>|in the care of|to mend|to recover|with the <places.kinds.carers>)",
    ),
    Phrase(
        Move.STAY,
        "they sailed without ◇",
        r"\b(?P<verb>sailed|rode on|went on|marched on|pushed on|lifted) without (?P<who>◇)$",
    ),
    Phrase(Move.GO_FAR, "◇'m off to ◎", rf"(?:'m|'s|am|is|was) (?P<verb>off|away|bound) (?:to|for) {_SOME}{_FAR}"),
    Phrase(Move.STAY, "◇ stayed in ◎", rf"{_STAYED} (?:on |behind |back )?{_IN} {_KNOWN}"),
    Phrase(
        Move.STAY,
        "◇ stayed behind",
        rf"{_STAYED} (?:behind(?! the| an? | ◇)|at home|with the \w+$|"
        r"here|there(?=$| for| until)|on this \w+|ashore|aboard)\b",
    ),
    Phrase(
        Move.GO_FAR,
        "they sent ◇ to ◎",
        rf"\b(?P<verb>sent|dispatched|banished|exiled|packed|carried) (?P<who>◇) {_SOME}to {_FAR}",
    ),
    Phrase(Move.GO_FAR, "they put ◇ on the train to ◎", rf"\b(?P<verb>put|saw) (?P<who>◇) on {_SOME}(?:to|for) {_FAR}"),
    Phrase(Move.GO_FAR, "◇'s ship sailed for ◎", rf"(?P<who>◇)'s \w+ (?P<verb>sailed|left|flew) (?:to|for) {_FAR}"),
    Phrase(
        Move.GO_FAR,
        "◇ flew to ◎",
        rf"\b(?P<verb><places.verbs.go_far>|(?:caught|took)(?= the)) {_SOME}(?:to|for) {_FAR}",
    ),
    Phrase(
        Move.GO_FAR,
        "◇ went abroad",
        r"\b(?P<verb><places.verbs.go>|<places.verbs.go_far>) (?P<place>abroad|overseas)\b",
    ),
    Phrase(
        Move.ARRIVE, "◇ reached ◎", rf"\b(?P<verb><places.verbs.arrive>|back) (?:back )?(?:(?:{_IN}|to|into) )?{_KNOWN}"
    ),
    Phrase(Move.GO, "◇ left for ◎", rf"\b(?P<verb><places.verbs.go>|go|ride|going) {_SOME}(?:to|for|towards?) {_FAR}"),
    Phrase(
        Move.SETTING,
        "◇ sat in the kitchen at ◎",
        rf"(?:^|◇ (?:\w+ ){{1,5}}?)(?P<verb>)(?:in|at|inside|aboard) (?:the \w+(?: \w+)? (?:at|of|in) )?{_KNOWN}",
    ),
    Phrase(
        Move.SETTING,
        "it was market day in ◎",
        rf"^(?P<verb>)(?:(?:that|the next|next|one|at|over|after) (?:same )?\w+|it was (?:[\w']+ ){{0,2}}\w+) "
        rf"(?:in|at) {_KNOWN}(?:$| (?:that|next|the next) )",
    ),
    Phrase(
        Move.SETTING,
        "◇ strolled into the ◎ office",
        r"(?P<verb>)(?:\binto |^)the (?P<place>◎) (?!road|gate|bridge)<places.kinds.near>\b",
    ),
    Phrase(Move.STAY, "◇ could not leave ◎", rf"^(?P<verb>).*?\b<places.around.bound>(?: {_KNOWN}|$| until| for)"),
    Phrase(Move.LEAVE, "◇ rode off", r"\b(?P<verb><places.verbs.go>|<places.verbs.go_far>)\b"),
    Phrase(
        Move.LEAVE,
        "◇ would not be back for a week",
        r"^(?P<verb>)(?!.*\b(?:that|since|should|may|if)\b.*\bnot\b)(?=.*<places.around.open_ended>)",
    ),
)
