"""Uses an installed Storygate as a writer would, outside the checkout."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

SAMPLES = Path(__file__).resolve().parents[1] / "resources" / "samples"
_LONG_BOOK = 200_000
"""Characters: enough for the window to read it in other processes."""
_PATIENCE = 240
_OPEN_SAMPLE = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
from storygate_ui import launch

def choose():
    actions = (each for window in QApplication.topLevelWidgets() for each in window.findChildren(QAction))
    next(each for each in actions if each.text() == "中文").trigger()

run = QApplication.exec
QApplication.exec = lambda *_: (QTimer.singleShot(0, choose), run())[1]
launch.main()
"""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {problem}")


class Trial:
    """Everything runs in `home`, with no program on PATH."""

    def __init__(self, command_line: Path, home: Path) -> None:
        self._command_line, self._home = command_line, home
        home.mkdir(parents=True)
        self._environment = {"HOME": str(home), "PATH": str(home / "nothing"), "LANG": "C.UTF-8"}

    def sample_reports(self) -> list[Any]:
        """For each sample, with its bible and without."""
        reports = []
        for language in ("zh", "en"):
            book = shutil.copy(SAMPLES / f"{language}.txt", self._home)
            for bible in (("--bible", SAMPLES / f"{language}.json"), ()):
                reports.append(json.loads(self._run("check", book, *bible, "--format", "json")))
        for report in reports:
            require(report["findings"], "a sample has no findings")
            require(not any("failed" in each["code"] for each in report["notices"]), str(report["notices"]))
        return [
            [(each["rule"], each["quote"], each["replacement"]) for each in report["findings"]] for report in reports
        ]

    def write_files(self) -> None:
        self._run("import", SAMPLES / "zh.txt", "样书.storygate", "--bible", SAMPLES / "zh.json")
        self._run("export", "样书.storygate", "样书.docx")
        require(json.loads(self._run("check", "样书.docx", "--format", "json"))["findings"], "Word is not read back")
        self._run("report", "样书.storygate", "--output", "样书.html")

    def check_long_book(self, window: Path) -> None:
        text = (SAMPLES / "zh.txt").read_text("utf-8")
        folder = self._home / "long"
        folder.mkdir()
        body = "\n".join(line for line in text.splitlines() if not line.startswith("第")) * 4
        for number in range(1, _LONG_BOOK // len(body) + 2):
            (folder / f"第{number}章.txt").write_text(body, "utf-8")
        self._run("import", folder, "long.storygate", "--bible", SAMPLES / "zh.json")
        report = json.loads(self._run("check", "long.storygate", "--format", "json"))
        require(report["findings"], "the long book has no findings")
        require(self._check_in_window("long", window, "long.storygate"), "the window started no worker process")

    def open_sample(self, python: Path) -> None:
        self._check_in_window("sample", python, "-c", _OPEN_SAMPLE)

    def _run(self, *arguments: str | Path) -> str:
        command = [self._command_line, *arguments]
        done = subprocess.run(command, cwd=self._home, env=self._environment, capture_output=True, encoding="utf-8")
        require(done.returncode in (0, 1) and not done.stderr, f"{command}: {done.stderr}")
        return done.stdout

    def _check_in_window(self, name: str, *command: str | Path) -> bool:
        """Waits until the window has checked its book, and says whether other processes helped."""
        data, helped = self._home / f"{name}-data", False
        variables = self._environment | {"STORYGATE_HOME": str(data), "QT_QPA_PLATFORM": "xcb"}
        # Only the display is kept from the environment that xvfb-run makes.
        bare = ["sh", "-c", 'exec env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" "$@"', "sh"]
        settings = [f"{key}={value}" for key, value in variables.items()]
        window = subprocess.Popen(["xvfb-run", "-a", *bare, *settings, *command], cwd=self._home, process_group=0)
        try:
            deadline = time.monotonic() + _PATIENCE
            while not (stored := _last_report(data)):
                require(
                    window.poll() is None and time.monotonic() < deadline, f"the window did not check the {name} book"
                )
                helped = helped or _has_worker(window.pid)
                time.sleep(0.3)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(window.pid, signal.SIGTERM)
            window.wait()
            for log in data.glob("log/*"):
                require(not log.stat().st_size, log.read_text("utf-8"))
        require(b"Finding" in stored and b"-failed" not in stored, f"the window's report on the {name} book is wrong")
        return helped


def _last_report(data: Path) -> bytes:
    """The window caches its findings, pickled, once a check has ended."""
    for path in data.glob("cache/projects/*.db"):
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as cache:
            for (value,) in cache.execute("SELECT value FROM cache WHERE name = 'last report'"):
                return bytes(value)
    return b""


def _has_worker(group: int) -> bool:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (
                os.getpgid(int(process.name)) == group
                and b"--multiprocessing-fork" in (process / "cmdline").read_bytes()
            ):
                return True
    return False
