"""The licences of everything that Storygate needs at run time, from the installed packages themselves."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE_FILES = ("license", "licence", "copying", "notice")
_HERE = Path(__file__).parent
_SUPPLIED = {"jieba": "jieba.txt", "pyside6_essentials": "Qt.txt", "shiboken6": "Qt.txt"}
"""For the packages that ship no licence text."""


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
    licence = fields.get("license_expression") or ", ".join(classifiers) or fields.get("license", "")
    return str(licence).partition("\n")[0]


def third_party_notices(system_libraries: Iterable[Path] = ()) -> str:
    sections = [(_HERE.parent / "docs" / "third-party.md").read_text("utf-8"), _python()]
    for package in run_time_packages():
        sections.append("\n\n".join((f"{package.name} {package.version}: {licence_of(package)}", *texts_of(package))))
    return f"\n\n{'=' * 78}\n\n".join((*sections, *_system_notices(system_libraries)))


def texts_of(package: Distribution) -> list[str]:
    shipped = (Path(path.locate()) for path in package.files or () if path.name.lower().startswith(_LICENCE_FILES))
    papers = [path for path in shipped if path.suffix not in (".py", ".pyc")]
    if supplied := _SUPPLIED.get(package.name.lower()):
        papers.append(_HERE / "licences" / supplied)
    return [path.read_text("utf-8", "replace") for path in papers]


def _python() -> str:
    papers = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    text = next(path for path in papers if path.exists()).read_text("utf-8")
    return f"Python {platform.python_version()}: PSF-2.0\n\n{text}"


def _system_notices(libraries: Iterable[Path]) -> list[str]:
    """A Linux bundle carries libraries of the system that built it. Only Debian's family says whose they are."""
    names = sorted({path.name for path in libraries})
    if not names:
        return []
    sections = ["Libraries from the system that built this bundle, unmodified: " + ", ".join(names)]
    if shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "-S", *(f"*/{name}" for name in names)], capture_output=True, text=True)
        packages = sorted({line.partition(":")[0] for line in owners.stdout.splitlines()})
        papers = dict.fromkeys(Path("/usr/share/doc", package, "copyright").resolve() for package in packages)
        sections += (f"{path.parent.name}\n\n{path.read_text('utf-8', 'replace')}" for path in papers if path.exists())
        cited = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "\n".join(sections))))
        sections += (f"{path}\n\n{path.read_text('utf-8')}" for path in map(Path, cited) if path.exists())
    return sections
