"""Brings the Chinese catalogues up to date with the source, and compiles the window's.

Run it, translate what is new in Qt Linguist or an editor, and run it again.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = ROOT / "resources" / "translations"
SOURCES = {"engine_zh.ts": ROOT / "app", "ui_zh.ts": ROOT / "ui"}
_TOOLS = Path(PySide6.__file__).parent


def update(name: str, catalogue: Path) -> None:
    # The engine has no Qt, so its Message("...") stands in for tr("...").
    options = ["-tr-function-alias", "tr+=Message", "-locations", "none", "-no-obsolete", "-target-language", "zh_CN"]
    command = [str(_TOOLS / "lupdate"), "-silent", "-extensions", "py", *options, str(SOURCES[name])]
    subprocess.run([*command, "-ts", str(catalogue)], check=True, stderr=subprocess.DEVNULL)


def main() -> None:
    for name in SOURCES:
        update(name, CATALOGUES / name)
    subprocess.run([_TOOLS / "lrelease", "-silent", CATALOGUES / "ui_zh.ts"], check=True)
    if waiting := sum((CATALOGUES / name).read_text("utf-8").count('type="unfinished"') for name in SOURCES):
        sys.exit(f"Messages left to translate: {waiting}")


if __name__ == "__main__":
    main()
