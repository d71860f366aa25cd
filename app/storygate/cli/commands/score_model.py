from pathlib import Path

import click

from storygate.cli import loading
from storygate.story.message import Message


@click.command("score-model")
@click.argument("folders", nargs=-1, type=loading.PATH)
@loading.format_option
@loading.language_option
def command(folders: tuple[Path, ...], as_json: bool) -> None:
    """Score the model in STORYGATE_BASE_URL on labelled stories, by default those that come with Storygate."""
    from storygate.checker import Checker
    from storygate.cli.model import model_client, reviewed
    from storygate.cli.output import echo, echo_json
    from storygate.semantic.labelled import Score, read_labels, score, shipped_stories
    from storygate.story.errors import StorygateError

    client = model_client()
    scores = {"rules": Score(), "rules_and_model": Score()}
    failures = []
    for folder in folders or shipped_stories():
        loaded = loading.load(folder / "book.txt", folder / "bible.json")
        labels = read_labels(folder / "labels.json")
        checker = Checker()
        report = checker.check(loaded.story)
        after = reviewed(report, checker, client, None)
        failed = [notice.message for notice in after.notices if notice not in report.notices]
        if failed and after.story.decisions == report.story.decisions:
            raise StorygateError(failed[0])
        failures += [loaded.say(message) for message in failed]
        scores["rules"] += score(report, labels)
        scores["rules_and_model"] += score(after, labels)
    if as_json:
        echo_json({**{name: each.as_json() for name, each in scores.items()}, "notices": failures})
        return
    for who, each in zip((Message("Rules alone"), Message("Rules and model")), scores.values(), strict=True):
        line = Message(
            "{who}: {caught} of {slips} slips caught, {false} false alarms.",
            who=who,
            caught=each.caught,
            slips=each.slips,
            false=each.false_alarms,
        )
        echo(loaded.say(line))
    for failure in failures:
        echo(failure)
