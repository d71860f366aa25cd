"""Text for people, kept apart from its language until it is shown."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["zh", "en"]
Argument: TypeAlias = "str | int | float | Message"


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """An English template and its arguments. The template must be a literal, so that lupdate finds it."""

    template: str
    arguments: tuple[tuple[str, Argument], ...]

    def __init__(self, template: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "arguments", tuple(arguments.items()))

    def render(self, language: Language = "en") -> str:
        template = _chinese().get(self.template, self.template) if language == "zh" else self.template
        return template.format_map(
            {name: value.render(language) if isinstance(value, Message) else value for name, value in self.arguments}
        )

    def __str__(self) -> str:
        return self.render()


def verbatim(text: str) -> Message:
    """The writer's or a model's own words, where a message is expected."""
    return Message("{text}", text=text)


@cache
def _chinese() -> dict[str, str]:
    # Read from Qt's source format, since the command line must translate without Qt.
    from xml.etree import ElementTree

    catalogue = ElementTree.fromstring(files("storygate_resources").joinpath("translations/engine_zh.ts").read_bytes())
    pairs = ((entry.findtext("source"), entry.findtext("translation")) for entry in catalogue.iter("message"))
    return {source: translation for source, translation in pairs if source and translation}
