"""Measures each speed target beside its baseline, in one run: python packaging/run.py benchmark [ROW...]"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import books
import in_window
import psutil

REPEATS = 5
STORYGATE = [sys.executable, "-m", "storygate.cli"]
JIEBA = "import sys, jieba; jieba.lcut(open(sys.argv[1], encoding='utf-8').read())"


def whole_process(*command):
    """Seconds, and the peak memory of it and its children together."""
    start, peak = time.perf_counter(), 0
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while True:
            with suppress(psutil.TimeoutExpired):
                status = process.wait(0.5)
                break
            with suppress(psutil.Error):
                uses = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
                peak = max(peak, sum(getattr(use, "pss", use.rss) for use in uses))
    assert status in (0, 1), f"{command} exited with {status}"
    return time.perf_counter() - start, peak


def typical(*command):
    return statistics.median(whole_process(*command)[0] for _ in range(REPEATS))


def check(book, bible):
    return [*STORYGATE, "check", book, "--bible", bible, "--format", "json"]


def window(task, argument):
    start = time.time()
    output = subprocess.run([sys.executable, in_window.__file__, task, argument], stdout=subprocess.PIPE, check=True)
    return json.loads(output.stdout) | {"start": start}


def project(folder, size, name=""):
    path = folder / f"{name or size}.storygate"
    if not path.exists():
        command = [*STORYGATE, "import", folder / f"{size}.txt", path, "--bible", folder / "bible.json"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return path


def row(work, measured, baseline, most, note=""):
    ratio = measured / baseline
    verdict = "" if ratio <= most else " (missed)"
    print(
        f"| {work} | {seconds(measured)} | {seconds(baseline)} | {ratio:.2f}×{verdict} | {most}× | {note} |", flush=True
    )


def seconds(time):
    return f"{time:.2f} s" if time >= 1 else f"{time * 1000:.1f} ms"


def sanguo(folder, known):
    book, bible = books.BOOKS / "sanguo" / "book.txt", books.BOOKS / "sanguo" / "bible.json"
    # In turns, since a machine's speed drifts.
    commands = check(book, bible), (sys.executable, "-c", JIEBA, book)
    turns = [[whole_process(*command)[0] for command in commands] for _ in range(REPEATS)]
    row("cold check of sanguo / jieba.lcut", *map(statistics.median, zip(*turns, strict=True)), 1.5)


def scale(folder, known):
    baseline = typical(*check(folder / "500k.txt", folder / "bible.json"))
    known["cold"], memory = whole_process(*check(folder / "5M.txt", folder / "bible.json"))
    row("cold check, 5M / 0.5M", known["cold"], baseline, 11, f"peak {memory / 1e9:.2f} GB")


def saving(folder, known):
    small, large = (window("saves", project(folder, size)) for size in ("50k", "5M"))
    row("save to underlines, last chapter, 5M / 50k", large["last"], small["last"], 2)
    row("save to underlines, a death changed in chapter 1, 5M / 50k", large["first"], small["first"], 2)
    if "cold" in known:
        row("the rest of the book settles / cold check", large["settled"], known["cold"], 0.1)
    row("cursor to inspector, 5M / 50k", large["cursor"], small["cursor"], 2)


def typing(folder, known):
    text = (folder / "5M.txt").read_text("utf-8")
    chapter = in_window.long_chapter(folder).replace("\n第", "\n其第")
    (folder / "long.txt").write_text(f"{chapter}\n{text}", "utf-8")
    bare, busy = window("bare_typing", folder), window("typing", project(folder, "long"))
    note = f"longest stall {seconds(busy['stall'])} in {busy['keys']} keys"
    row("keystroke p99 during a check of 5M / bare widget", busy["p99"], bare["p99"], 3, note)


def launch(folder, known):
    def median(runs, key):
        return statistics.median(run[key] - run["start"] for run in runs)

    window("launched", project(folder, "5M"))
    turns = [(window("bare_launch", folder), window("launched", project(folder, "5M"))) for _ in range(REPEATS)]
    bare, ours = zip(*turns, strict=True)
    assert all(run["listed"] for run in ours), "the findings were not on screen"
    stages = {"whole": "whole window", "findings": "live findings", "checked": "state"}
    note = ", ".join(f"{name} at {seconds(median(ours, key))}" for key, name in stages.items())
    note += f"; longest wait of a key meanwhile {seconds(statistics.median(run['stall'] for run in ours))}"
    row(
        "launch to typing with the findings shown, 5M / bare window",
        median(ours, "ready"),
        median(bare, "ready"),
        2.5,
        note,
    )


ROWS = {each.__name__: each for each in (sanguo, scale, saving, typing, launch)}


def main():
    if not books.BOOKS.is_dir() or not set(sys.argv[1:]) <= set(ROWS):
        sys.exit(f"The benchmark needs ../shared/books. Its rows are: {' '.join(ROWS)}")
    with tempfile.TemporaryDirectory() as scratch:
        folder, known = Path(scratch), {}
        os.environ["STORYGATE_HOME"] = str(folder / "home")
        if sys.platform == "linux" and "DISPLAY" not in os.environ:
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        # Once installed, the program is byte-compiled, as the baselines' libraries are. A checkout may not be.
        for sources in ("app", "ui"):
            compileall.compile_dir(Path(__file__).parents[2] / sources, quiet=1)
        books.build(folder)
        print("| work / baseline | measured | baseline | ratio | target | note |\n|---|---|---|---|---|---|")
        for name in sys.argv[1:] or ROWS:
            ROWS[name](folder, known)


if __name__ == "__main__":
    main()
