"""Builds every package and tries it outside the checkout: python packaging/run.py verify [PYTHON...]"""

import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution, version
from pathlib import Path
from typing import Any

import bundle
from notices import licence_of, run_time_packages, texts_of
from packaging.requirements import Requirement
from trial import Trial, require


def run(*command: str | Path, home: Path | None = None) -> None:
    environment = {"HOME": str(home), "PATH": "/usr/bin:/bin"} if home else None
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    require(done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}")


def passed(step: str) -> None:
    print(f"ok: {step}", flush=True)


def notices() -> None:
    for package in run_time_packages():
        licence = licence_of(package)
        require(licence and texts_of(package), f"{package.name} has no licence text")
        choices = re.split(r" OR |, ", licence)
        require(not all(re.search(r"(?<!L)GPL", choice) for choice in choices), f"{package.name} is under {licence}")
    page = (bundle.ROOT / "docs" / "third-party.md").read_text("utf-8").lower()
    for needed in map(Requirement, distribution("storygate").requires or ()):
        name = needed.name.lower().removesuffix("-essentials")
        require(needed.marker or name in page, f"docs/third-party.md does not name {needed.name}")
    passed("notices")


def workflow() -> None:
    if shutil.which("actionlint"):
        run("actionlint", *bundle.ROOT.glob(".github/workflows/*.yml"))
        passed("workflow")
    else:
        print("SKIPPED: workflow, since actionlint is not on PATH", flush=True)


def use(command_line: Path, window: Path, home: Path, expected: list[Any]) -> Trial:
    trial = Trial(command_line, home)
    require(trial.sample_reports() == expected, f"{command_line} finds other slips than the checkout does")
    trial.write_files()
    trial.check_long_book(window)
    return trial


def installed_with_pip(pythons: list[str], scratch: Path, expected: list[Any]) -> None:
    url = f"git+{bundle.ROOT.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, url)
    (wheel,) = scratch.glob("*.whl")
    for number, python in enumerate(pythons):
        scripts = scratch / f"venv{number}" / "bin"
        run(python, "-m", "venv", scripts.parent)
        for name, source in (("wheel", str(wheel)), ("git URL", url)):
            run(scripts / "pip", "install", source)
            trial = use(scripts / "storygate", scripts / "storygate-gui", scratch / f"{name} {number}", expected)
            trial.open_sample(scripts / "python")
            run(scripts / "pip", "uninstall", "--yes", "storygate")
            passed(f"{name} on {python}")


def bundled(scratch: Path, expected: list[Any]) -> None:
    run(sys.executable, bundle.__file__)
    folder, home = scratch / "我的 软件" / "Storygate", scratch / "bundle"
    run("mkdir", folder.parent)
    run("tar", "-xf", bundle.DIST / f"Storygate-{version('storygate')}-linux.tar.gz", "-C", folder.parent)
    use(folder / "storygate-cli", folder / "Storygate", home, expected)
    passed("bundle")
    run(folder / "install.sh", home=home)
    data = home / ".local" / "share"
    entry = (data / "applications" / "storygate.desktop").read_text("utf-8")
    require(f'Exec="{folder}/Storygate" %f' in entry, "the menu entry does not start the bundle")
    for file in ("icons/hicolor/256x256/apps/storygate.png", "mime/packages/storygate.xml"):
        require((data / file).exists(), f"install.sh did not write {file}")
    passed("install.sh")


def main() -> None:
    require(
        sys.platform == "linux" and shutil.which("xvfb-run") and shutil.which("git"), "needs Linux, xvfb-run and git"
    )
    notices()
    workflow()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        expected = Trial(Path(sys.executable).with_name("storygate"), scratch / "checkout").sample_reports()
        bundled(scratch, expected)
        installed_with_pip(sys.argv[1:] or [sys.executable], scratch, expected)


if __name__ == "__main__":
    main()
