"""The ways English says that an item is had, changes hands or comes to an end. The first to match counts."""

from storygate.reader.shared.sketch import Phrase
from storygate.story.handling import Act

_WHOSE = r"(?:◇(?:'s)?|his|her|my|their)(?: own)?"
_ON = rf"(?P<on>{_WHOSE})"
_TO = "(?P<to>◇|him|her|me|them)"
_WORD = r"(?:[\w'◇◎-]+ )"
_SOME = rf"{_WORD}{{0,4}}?"
_BODY = rf"{_WORD}{{0,2}}?<items.where.body>\b"
_HAND = rf"{_WORD}?<items.where.hand>\b"
_INTO = "(?:in|into|inside|to|under|beneath|behind|down|over|off|through|on|onto|round|around)"
_OFF = "(?:out of|from(?: a?round| inside| under| beneath)?|off)"
_PLACE = "(?P<place>.{1,40}?)(?= and |$)"
_DRAW = r"\b(?P<verb><items.verbs.draw>) (?:out )?"
_ABYSS = rf"(?:overboard|out to sea|(?:(?:off|over) the \w+ of )?{_SOME}{_INTO} {_SOME}<items.where.abyss>\b)"
_STORE = rf"(?:away |up )?{_INTO} (?P<place>{_SOME}<items.where.store>)\b"
_SKIN = rf"{_WORD}?(?:skin|breastbone|ribs|heart|thigh|leg|collarbone)\b"
# A thing that burns against the skin, or snaps into place, is none the worse.
_FELT = rf" (?:against {_WHOSE} (?:{_SKIN}|{_BODY}|{_HAND})|into (?:place|life|position))"
_SANK = rf"s[aiu]nk\b(?! (?:deep |home )?in(?:to)? (?!{_SOME}(?:<items.where.abyss>|mud)\b))"
_NO_OBJECT = r"(?! (?:the|an?|his|her)\b| ◇)"

_LINKS = "(?:and|of|to|at|in|on|for|with|from|that|but|as|about|how|what|why|whether|if|where|when)"
_ITEM = rf"(?:(?!{_LINKS}\b){_WORD}){{0,4}}?(?:<items.nouns> of )?◆"
_NOT_IN_MIND = r"^(?!.*\b(?:<items.around.in_mind>|<items.verbs.regard>|saw|sees)\b.*◆)"
_READY = r"(?:\w+ed|brought|out|up|ready|open)\b"
_IT = rf"(?:{_ITEM}|it\b)"
# From the item as a subject to its verb, which may be the second of two.
# After an aside ("the map, their only one, was burnt"), ◆ stands right against the first word of its clause.
_IS = (
    r"(?:◆(?:had|has|was|is)?|▷(?:and |but |then |where )?it|▷which)"
    r"(?: (?:had|has|was|is|been|now|then|\w+ly))*(?: .{0,40}?\band)??(?: |(?<=◆))"
)

HAVING = (
    Phrase(Act.CARRY, "◇ took the ◆ from her coat", rf"\b(?P<verb>\w+) (?:out )?{_ITEM} {_OFF} {_ON} {_BODY}"),
    Phrase(Act.CARRY, "from his boot ◇ drew the ◆", rf"\b(?:from|into|in) {_ON} {_BODY}.{{0,20}}?{_DRAW}{_ITEM}"),
    Phrase(Act.FETCH, "◇ took the ◆ from the shelf", rf"{_DRAW}{_ITEM} (?:out of|from|off) (?!its\b)"),
    Phrase(
        Act.CARRY,
        "the ◆ at her throat",
        rf"◆ (?P<verb>{_SOME})(?:at|in|on|a?round|about|against|to) {_ON} (?:{_BODY}|{_HAND}|{_SKIN})",
    ),
    Phrase(
        Act.CARRY,
        "◇ dug in ◇ bag for the ◆ and sat",
        rf"\b(?P<verb>reached|dug|felt|fished) in(?:to|side)? {_ON} {_BODY} for {_ITEM} and (?!found)",
    ),
    Phrase(Act.SEE, "◇ glanced at the ◆", rf"^◇ (?:\w+ly )?(?P<verb><items.verbs.regard>) {_ITEM}"),
    Phrase(Act.SEE, "◇ traced the river on the ◆", rf"^◇ (?P<verb><items.verbs.use>) the \w+ (?:on|in|of) {_ITEM}"),
    Phrase(Act.DRAW, "◇ took out the ◆", rf"\b(?P<verb>(?:took|takes|got|brought) out|produce[ds]) {_ITEM}"),
    Phrase(Act.DRAW, "◇ got the ◆ out", rf"\b(?P<verb>got|gets|took|takes|brought) {_ITEM} out\b(?! of)"),
    Phrase(Act.USE, "◇ raised the ◆", rf"\b(?P<verb><items.verbs.use>)(?: (?:up|out|open|through|at|on))? {_ITEM}"),
    Phrase(Act.USE, "◇ cut the rope with the ◆", rf"(?<!◇) (?P<verb>with|using) {_ITEM}|\bit with {_ITEM}"),
    Phrase(Act.USE, "◇ had the ◆ hoisted out", rf"\b(?P<verb>had) {_ITEM} {_READY}"),
    Phrase(Act.USE, "◇ tore the cap off the ◆", rf"\b(?P<verb>\w+) (?:the|a) \w+ (?:off|from) {_ITEM}"),
    Phrase(
        Act.USE,
        "turning the pages of the ◆",
        rf"{_NOT_IN_MIND}.*?\b(?P<verb>\w+) (?:the|a|every|each) (?:\w+ )?<items.grammar.working_parts> of {_ITEM}",
    ),
    Phrase(Act.USE, "◇ peered through the ◆", rf"\b(?P<verb>through|by the light of) {_ITEM}"),
    Phrase(
        Act.USE,
        "◇ put up the ◆",
        rf"^(?!.*\b(?:<items.around.in_mind>|<items.around.moves>|saw|sees|noticed)\b.*◆)"
        rf"◇ (?:\w+ly )?(?P<verb>\w+)(?: up| on| out| over| by)? {_ITEM}",
    ),
    Phrase(Act.USE, "light poured from the ◆ as ◇ raised it", r"◆ (?:as|when|and) ◇ (?P<verb><items.verbs.use>) it\b"),
    Phrase(Act.SEE, "the ◆ lay on the desk", r"◆ (?:still )?(?P<verb><items.verbs.show_itself>)\b"),
    Phrase(Act.SEE, "on the desk stood the ◆", rf"^(?:on|in|by) .{{0,30}} (?P<verb><items.verbs.show_itself>) {_ITEM}"),
    Phrase(Act.SEE, "we steered by the ◆", rf"^(?:we|they) (?P<verb>\w+ed) (?:\w+ ){{0,3}}?(?:by|round|in) {_ITEM}"),
    Phrase(Act.THERE, "the cat sat beside the ◆", r"(?P<verb>◆)"),
)

_FINDING = (
    Phrase(Act.LACK, "◇ never found the ◆", rf"\b(?P<verb><items.verbs.forget>) {_ITEM}"),
    Phrase(Act.REGAIN, "◇ recovered the ◆", rf"\b(?P<verb><items.verbs.regain>) {_IT}"),
    Phrase(Act.REGAIN, "◇ won the ◆ back", rf"\b(?P<verb>took|got|won|bought|dug|fished) {_IT} (?:back|up)\b"),
    Phrase(Act.REGAIN, "◇ had it again", rf"\b(?P<verb>had) (?=it|the ){_IT} (?:again|back)\b"),
    Phrase(Act.REGAIN, "◇ dug it out", rf"\b(?P<verb>dug|fished|hauled|dredged) {_IT} out\b(?! of {_WHOSE})"),
    Phrase(
        Act.REGAIN, "◇ fished out the ◆ with a hook", rf"\b(?P<verb>dug|fished) out {_ITEM} (?:with|from(?! {_WHOSE}))"
    ),
    Phrase(Act.REGAIN, "the ◆ turned up", rf"(?P<by>){_IS}(?P<verb>recovered|found|retrieved|came back|turned up)\b"),
)

_ENDING = (
    Phrase(Act.DESTROY, "the ◆ shattered", rf"{_IS}(?P<verb><items.ends.destroyed>)\b{_NO_OBJECT}"),
    Phrase(
        Act.DESTROY,
        "the ◆ was crushed",
        rf"{_IS}(?P<verb><items.verbs.wreck>)(?!{_FELT})(?=$| (?:{_INTO}|by|against|apart|beyond|past|flat)\b)",
    ),
    Phrase(
        Act.DESTROY,
        "the ◆ fell to pieces",
        rf"{_IS}(?P<verb>\w+) (?:away )?(?:in|into|to) {_SOME}<items.ends.remains>\b",
    ),
    Phrase(
        Act.DESTROY, "◇ burned the ◆", rf"\b(?P<verb><items.verbs.wreck>) {_IT}(?! (?:open|shut|free|out|from|clean)\b)"
    ),
    Phrase(
        Act.DESTROY,
        "◇ tore it in two",
        rf"\b(?P<verb>\w+) {_IT} (?:up )?(?:in|into|to) (?:\w+ )?<items.ends.remains>\b",
    ),
    Phrase(
        Act.DESTROY,
        "◇ fed it to the fire",
        rf"\b(?P<verb><items.verbs.fall>|put) {_IT} {_INTO} {_SOME}<items.where.fire>\b",
    ),
    Phrase(
        Act.DESTROY,
        "the ◆ fell into the fire",
        rf"{_IS}(?P<verb><items.verbs.fall>|put|consigned) {_INTO} {_SOME}<items.where.fire>\b",
    ),
    Phrase(
        Act.DESTROY,
        "nothing was left of the ◆",
        r"\b(?P<verb>(?:nothing|all that) (?:was left|remained)) of (?:(?:the )?◆|it\b)",
    ),
    Phrase(Act.DESTROY, "▷its tube melted", r"^[▷◆](?:and |then )*its? .{0,70}?(?P<verb><items.ends.ruins>)\b"),
    Phrase(
        Act.DESTROY,
        "◇ set fire to the ◆",
        rf"\b(?P<verb>set (?:fire|light)|(?:put|touched|set) a (?:match|torch|flame)) to {_IT}",
    ),
    Phrase(
        Act.DESTROY,
        "◇ took a hammer to the ◆",
        rf"\b(?P<verb>took|taken) an? (?:hammer|maul|axe|sledgehammer|crowbar|rock) to {_IT}",
    ),
    Phrase(Act.DESTROY, "◇ beat it flat", rf"\b(?P<verb>beat|beaten|hammered|stamped|pounded) {_IT} flat\b"),
    Phrase(Act.DESTROY, "▷and they heard it smash", rf"\b(?P<verb>heard|watched|saw) {_IT} <items.ends.perish>\b"),
    Phrase(Act.DESTROY, "◇ set it alight", rf"\b(?P<verb>set) {_IT} (?:alight|on fire|ablaze)"),
    Phrase(
        Act.DESTROY,
        "◇ held it to the candle until it was ash",
        rf"\b(?P<verb>held|watched|beat|hammered|stamped on) {_IT} .{{0,50}}?(?:\b<items.ends.ruins>|burn|blacken|"
        rf"curl)\b",
    ),
    Phrase(
        Act.DESTROY,
        "◇ ground it under ◇ heel",
        rf"\b(?P<verb>ground|crushed|trod) {_IT} (?:under|beneath) {_WHOSE} (?:heel|boot)",
    ),
    Phrase(
        Act.DESTROY,
        "the ◆ burned with the wagon",
        rf"{_IS}(?P<verb>burned|burnt|went up|perished) (?:along )?with (?:the|it|everything)\b(?! \w+ (?:light|glow))",
    ),
    Phrase(Act.LOSE, "the ◆ went down with the ship", rf"{_IS}(?P<verb>went|gone) (?:down|under|to the bottom) with\b"),
    Phrase(
        Act.LOSE,
        "the current tore it from ◇ hand",
        rf"\bthe (?:<items.where.abyss>|flood|wave|tide) (?P<verb>tore|ripped|swept|snatched|carried) {_IT}",
    ),
    Phrase(
        Act.CONSUME,
        "◇ poured it down ◇ throat",
        rf"\b(?P<verb>poured|tipped|forced|trickled) {_IT} (?:down|into|between) {_WHOSE} (?:throat|mouth|lips)",
    ),
    Phrase(Act.CONSUME, "◇ drank the ◆", rf"\b(?P<verb><items.verbs.consume>) (?:(?:all|the last) of )?{_IT}"),
    Phrase(Act.LOSE, "◇ flung it into the sea", rf"\b(?P<verb><items.verbs.fall>) {_IT} {_ABYSS}"),
    Phrase(
        Act.LOSE, "the ◆ went overboard", rf"{_IS}(?P<verb>(?:<items.verbs.fall>|lost) {_ABYSS}|{_SANK}|swept away)"
    ),
    Phrase(
        Act.LOSE,
        "the ◆ was lost in the wreck",
        rf"{_IS}(?P<verb>lost) (?:at sea|(?:in|with) the <items.ends.calamities>)",
    ),
    Phrase(Act.LOSE, "and the ◆ with it", r"(?P<verb>^and|\btaking) (?:the )?◆ (?:along )?with (?:it|them)$"),
    Phrase(
        Act.LOSE, "the sea took the ◆", rf"\bthe <items.where.abyss> (?P<verb>took|swallowed|claimed|closed over) {_IT}"
    ),
    Phrase(
        Act.LOSE,
        "▷and we never saw it again",
        rf"\b(?P<verb>)never (?:saw|set eyes on|laid eyes on) {_IT} (?:or \w+ )?again",
    ),
    Phrase(Act.LOSE, "▷and was never found", r"^▷and (?:it )?was (?P<verb>)never (?:found|recovered|seen again)$"),
    Phrase(Act.MISLAY, "the ◆ was gone", rf"(?:◆|▷it) (?P<verb><items.ends.missing>)\b|\blost {_ITEM}(?! to\b)"),
)

_PASSING = (
    Phrase(
        Act.TAKE,
        "the ◆ was seized by ◇",
        rf"{_IS}(?P<verb>taken|stolen|seized|confiscated)(?P<by> by .{{0,20}}| from|)",
    ),
    Phrase(
        Act.TAKE,
        "the ◆ stayed with ◇",
        rf"{_IS}(?P<verb>stayed|remained|went|passed|(?<=now )belonged) "
        rf"(?:with|to) (?P<by>◇|the \w+)",
    ),
    Phrase(
        Act.TAKE,
        "◇ had the ◆ now",
        rf"(?P<by>◇) (?:now )?(?P<verb>had|have|keep) (?=the |his |her |my |◇|◆)"
        rf"{_ITEM}(?! (?:in|on|at) {_WHOSE} | {_READY})",
    ),
    Phrase(
        Act.TAKE,
        "the ◆ went into ◇'s pocket",
        rf"{_IS}(?P<verb>went|vanished|disappeared) (?:into|inside|down) (?P<by>◇)(?:'s)? (?!left|right|side|back|"
        rf"chest|breast|neck|throat|shoulder){_BODY}",
    ),
    Phrase(
        Act.TAKE,
        "◇ relieved ◇ of the ◆",
        rf"\b(?P<verb>relieved|robbed|stripped|deprived) (?:◇|him|her|me|them) of {_IT}",
    ),
    Phrase(Act.TAKE, "◇ left with the ◆", rf"\b(?P<verb><items.verbs.depart>) {_SOME}with {_IT}"),
    Phrase(Act.GIVE, "◇ pressed the ◆ on ◇", rf"\b(?P<verb>pressed|forced|bestowed) {_IT} (?:on|upon) (?P<to>◇)$"),
    Phrase(
        Act.GIVE,
        "◇ pressed it into ◇'s hand",
        rf"\b(?P<verb><items.verbs.put>) {_IT} (?:out |back )?{_INTO} (?:the \w+ of )?"
        rf"(?P<to>{_WHOSE}) (?P<body>{_BODY}|{_HAND})",
    ),
    Phrase(
        Act.SHOW, "◇ passed the ◆ to ◇", rf"\b(?P<verb><items.verbs.show>) {_IT} (?:{_SOME}to {_TO}|over|back|across)"
    ),
    Phrase(
        Act.GIVE,
        "◇ lent the ◆ to ◇",
        rf"\b(?P<verb><items.verbs.give>|left|loses) {_IT} (?:back )?(?:to|with|into) (?P<to>{_WORD}?◇|)",
    ),
    Phrase(
        Act.GIVE, "◇ gave ◇ the ◆", rf"\b(?P<verb><items.verbs.give>) {_TO} (?:back )?(?=the|his|her|my|◇|◆){_ITEM}"
    ),
    Phrase(Act.GIVE, "◇ made ◇ a present of the ◆", rf"\b(?P<verb>made) {_TO} a (?:present|gift|loan) of {_IT}"),
    Phrase(Act.GIVE, "◇ put the ◆ in the post", rf"\b(?P<verb>put|dropped) {_IT} in the (?:post|mail)\b"),
    Phrase(Act.GIVE, "◇ pawned the ◆", rf"\b(?P<verb><items.verbs.part>) {_IT}"),
)

_KEEPING = (
    Phrase(
        Act.LEAVE, "◇ buried the ◆", rf"\b(?P<verb><items.verbs.bury>) {_IT}(?: (?:{_INTO}|with|beside|at) {_PLACE})?"
    ),
    Phrase(
        Act.LEAVE,
        "the ◆ was left at home",
        rf"{_IS}(?P<verb>buried|left)\b(?:.{{0,20}}? (?:{_INTO}|with|at) {_PLACE})?",
    ),
    Phrase(
        Act.LEAVE,
        "▷and sent to the lab",
        rf"(?:{_IS}|▷{_WORD}{{0,2}})(?P<verb>sent|posted|shipped|gone off|went off|taken away|packed off) "
        rf"{_SOME}to {_PLACE}",
    ),
    Phrase(
        Act.LEAVE,
        "◇ laid it in the coffin",
        rf"\b(?P<verb>\w+) {_IT} .{{0,40}}?(?P<place>\w+(?:'s)? <items.where.grave>)\b",
    ),
    Phrase(
        Act.STORE, "◇ put the ◆ in the safe", rf"\b(?P<verb><items.verbs.lock>|<items.verbs.set_down>) {_IT} {_STORE}"
    ),
    Phrase(
        Act.STORE,
        "◇ hid it under the floor",
        rf"\b(?P<verb>hid|hidden|stashed|concealed) {_IT} (?:in|inside|under|beneath|behind|among|up) "
        rf"(?P<place>(?:the|an?) (?:\w+ ){{0,2}}\w+)",
    ),
    Phrase(
        Act.STORE,
        "the ◆ was kept in the vault",
        rf"{_IS}(?P<verb><items.verbs.lock>|kept|put|lay|sat|stayed|went) {_STORE}",
    ),
    Phrase(
        Act.SET_DOWN, "◇ set the ◆ down", rf"\b(?P<verb><items.verbs.set_down>) (?:down {_IT}|{_IT} down(?! {_WHOSE}))"
    ),
    Phrase(Act.SET_DOWN, "◇ left it on the desk", rf"\b(?P<verb>\w+) {_IT} .{{0,12}}the <items.where.at_hand>\b"),
    Phrase(
        Act.LEAVE,
        "◇ left the ◆ behind",
        rf"\b(?P<verb><items.verbs.leave>) {_IT} (?:behind$|.{{0,7}}(?:in|at|on|under) {_PLACE})",
    ),
    Phrase(
        Act.TAKE,
        "◇ carried the ◆ off",
        rf"\b(?P<verb>carried|bore|took) {_IT} (?:off|away|with (?:him|her|them))\b(?! {_WHOSE})",
    ),
    Phrase(Act.TAKE, "◇ stole the ◆", rf"\b(?P<verb><items.verbs.seize>) {_IT}"),
    Phrase(
        Act.TAKE,
        "◇ took it",
        rf"\b(?P<verb><items.verbs.receive>) (?!out|off|up){_IT}(?! (?:out|off)\b| {_OFF} {_WHOSE} {_BODY}| from "
        rf"{_SOME}<items.where.store>\b)",
    ),
    Phrase(Act.LIFT, "◇ picked up the ◆", rf"\b(?P<verb><items.verbs.lift>) {_IT}|\bpicked {_IT} up"),
)

CHANGING = (*_FINDING, *_ENDING, *_PASSING, *_KEEPING)
