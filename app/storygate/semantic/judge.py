"""The semantic check of a fix: does it read naturally, and keep the meaning?"""

from pydantic import BaseModel

from storygate.fixes.model import Fix
from storygate.semantic.client import ModelClient, prompt
from storygate.story.findings import Finding
from storygate.story.message import Message, verbatim

_REPLY_TOKENS = 400
_LONGEST_REASON = 300


class Verdict(BaseModel):
    reason: str
    reads_naturally: bool
    keeps_meaning: bool


class ModelJudge:
    def __init__(self, client: ModelClient) -> None:
        self._client = client
        self._verdicts: dict[tuple[str, str], Verdict] = {}

    def __call__(self, finding: Finding, fix: Fix) -> Message | None:
        key = fix.before, fix.after
        if key not in self._verdicts:
            data = {"problem": finding.message.render(), "before": fix.before, "after": fix.after}
            self._verdicts[key] = self._client.ask(prompt("judge"), data, Verdict, _REPLY_TOKENS)
        verdict = self._verdicts[key]
        if verdict.reads_naturally and verdict.keeps_meaning:
            return None
        return verbatim(" ".join(verdict.reason.split())[:_LONGEST_REASON])
