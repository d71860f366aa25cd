"""Who is on stage, who dies and who turns out to be alive, in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.life import life_claims
from storygate.reader.shared.presence import predicate, presences
from storygate.reader.zh.deaths import fates
from storygate.story.claims import Claim
from storygate.story.life import Sign

_NO_DEED = (
    r"[走去]了(?:$|[以之]?后|.{1,3}[天年月])|[为会总常本当时家案亦无有最该](?!.{0,3}[了着])|(?!<prose.harmless>)<life.states>|<life.cues.remains>|.{0,3}?<life.cues.dies>|[^了着]{0,6}?<life.echoes>"
    r"|(?:的|那[只条双张])|(?![把将从在用拿往朝向对给替跟])[^了着在]{1,4}的(?<![真目似是]的)(?!确)|[^了着]{0,4}[说讲教提做救写用给来去有见]过(?![来去了头身])"
)


def extract(page: Page) -> Iterator[Claim]:
    present = list(presences(page, _deed))
    yield from present
    yield from life_claims(page, fates(page), present)


def _deed(page: Page, clause: Clause, mention: Mention) -> Sign | None:
    lexicon, text = page.lexicon, page.text
    if text.startswith("曰", mention.end):
        return Sign.PLAIN
    if text[mention.start - 1 : mention.start] in ("“", "‘") or mention.end == clause.end:
        return None
    if lexicon.pattern("的<life.living_parts>").match(text, mention.end):
        return Sign.FAINT
    if lexicon.pattern(_NO_DEED).match(text, mention.end, clause.end):
        return None
    verbs = lexicon.pattern(
        "(?P<lifeless><life.lifeless>)|(?P<still><life.postures>(?![下到了起回进]))|<life.idle>|(?P<deed><life.deeds>)"
    )
    sign = None
    for start, end in predicate(page, clause, mention):
        for verb in verbs.finditer(text, start, end):
            if verb.lastgroup == "lifeless":
                return Sign.FAINT
            if verb.lastgroup == "deed":
                return Sign.PLAIN
            sign = Sign.STILL if verb.lastgroup else sign
    return sign or Sign.FAINT
