"""From a fresh clone: makes .venv if need be, then starts the app, runs the tests, lints, or builds the packages."""

import argparse
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

from system_libraries import provide_system_libraries

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
EXTRAS = {"app": "", "test": "[dev]", "lint": "[dev]", "benchmark": "[dev]", "bundle": "[bundle]", "verify": "[bundle]"}


def prepare(extra: str) -> None:
    """Installs once, and again whenever the dependencies change."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv. This takes a minute, once.", flush=True)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", str(CONSTRAINTS)]
    subprocess.run([PYTHON, *install, "-e", f".{extra}"], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def commands(task: str, arguments: list[str]) -> list[list[str | Path]]:
    tasks: dict[str, list[list[str | Path]]] = {
        "app": [[SCRIPTS / "storygate-gui", *arguments]],
        "test": [[SCRIPTS / "pytest", "-q", *(arguments or ["-n", "auto", "--maxprocesses", "4"])]],
        "lint": [
            [SCRIPTS / "ruff", "check"],
            [SCRIPTS / "ruff", "format", "--check"],
            [SCRIPTS / "mypy", "--strict"],
            [SCRIPTS / "lint-imports"],
        ],
        "benchmark": [[PYTHON, "tests/benchmarks/run.py", *arguments]],
        "bundle": [[PYTHON, "packaging/bundle.py"]],
        "verify": [[PYTHON, "packaging/verify.py", *arguments]],
    }
    return tasks[task]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=EXTRAS)
    parser.add_argument(
        "arguments", nargs=argparse.REMAINDER, help="passed on to the app, pytest, the benchmark or verify"
    )
    options = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python would be given
        sys.exit("Storygate needs Python 3.11 or later.")
    if sys.platform == "linux" and not provide_system_libraries():
        return 2
    try:
        prepare(EXTRAS[options.task])
    except subprocess.CalledProcessError:
        sys.exit("The environment could not be set up: see the message above.")
    for command in commands(options.task, options.arguments):
        if status := subprocess.run(command, cwd=None if options.task == "app" else ROOT).returncode:
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
