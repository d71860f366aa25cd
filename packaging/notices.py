"""The licences of everything that Storygate needs at run time, from the installed packages themselves."""

from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE_FILES = ("license", "licence", "copying", "notice")


def run_time_packages(root: str = "storygate") -> list[Distribution]:
    found: dict[str, Distribution] = {}
    waiting = [distribution(root)]
    while waiting:
        for requirement in map(Requirement, waiting.pop().requires or ()):
            if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
                package = distribution(requirement.name)
                if package.name not in found:
                    found[package.name] = package
                    waiting.append(package)
    return sorted(found.values(), key=lambda package: package.name.lower())


def licence_of(package: Distribution) -> str:
    fields = package.metadata.json
    classifiers = [line.rpartition(":: ")[2] for line in fields.get("classifier", ()) if line.startswith("License")]
    return str(fields.get("license_expression") or ", ".join(classifiers) or fields.get("license", "")).partition("\n")[
        0
    ]


def third_party_notices() -> str:
    sections = [(Path(__file__).parents[1] / "docs" / "third-party.md").read_text("utf-8")]
    for package in run_time_packages():
        papers = [path for path in package.files or () if path.name.lower().startswith(_LICENCE_FILES)]
        texts = (
            Path(path.locate()).read_text("utf-8", "replace") for path in papers if path.suffix not in (".py", ".pyc")
        )
        sections.append("\n\n".join((f"{package.name} {package.version}: {licence_of(package)}", *texts)))
    return f"\n\n{'=' * 78}\n\n".join(sections)
