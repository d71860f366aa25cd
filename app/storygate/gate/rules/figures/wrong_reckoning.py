"""A total, a head count or a "cheapest" that the figures beside it do not bear out."""

from collections.abc import Callable, Iterator, Sequence
from math import isclose, prod

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Claim
from storygate.story.figures import RECKONING, Reckoning, Working
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import tidy, write_like

_WORKINGS: dict[Working, tuple[Callable[[Sequence[float]], float], str]] = {
    Working.HEADS: (sum, " + "),
    Working.SUM: (sum, " + "),
    Working.PRODUCT: (prod, " × "),
    Working.SHARE: (lambda parts: parts[0] / parts[1], " ÷ "),
    Working.DIFFERENCE: (lambda parts: parts[0] - parts[1], " − "),
    Working.LEAST: (min, ""),
    Working.MOST: (max, ""),
}


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    reckoning: Reckoning = claim.detail
    operands = reckoning.operands
    work, sign = _WORKINGS[reckoning.working]
    result = tidy(work(operands))
    if not isinstance(claim.value, int | float) or isclose(result, claim.value):
        return
    if reckoning.names:
        right = reckoning.names[operands.index(result)]
        message = Message(
            "{name} is singled out at {found}, but {other} is at {figure}.",
            name=claim.words,
            found=claim.value,
            other=right,
            figure=result,
        )
    else:
        right = write_like(result, claim.words)
        working = sign.join(map(str, operands))
        message = Message(
            "This figure is given as {found}, but the story makes it {sum}.",
            found=claim.words,
            sum=f"{working} = {result}",
        )
    proof = claim._replace(span=reckoning.source, value=result, focus=None, words="")
    yield RULE.finding(claim, message, proof, severity=Severity.WARNING, right=right)


RULE = Rule("wrong-reckoning", Kind.QUANTITY, Message("A total does not match its parts"), (RECKONING,), _check)
