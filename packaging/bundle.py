"""Builds the self-contained desktop bundle for this platform into dist/."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from notices import third_party_notices
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

ROOT = Path(__file__).resolve().parents[1]
STAGE = ROOT / "build" / "bundle"
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icons" / "storygate.svg"


def stage() -> None:
    """PyInstaller cannot see through an editable install, so it is given a real one."""
    shutil.rmtree(ROOT / "build", ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", STAGE / "site", ROOT], check=True)
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(256, 256))
    image = reader.read()
    for suffix in ("png", "ico", "icns"):
        if not image.save(str(STAGE / f"storygate.{suffix}")):
            sys.exit(f"The icon could not be written as {suffix}.")


def main() -> None:
    stage()
    options = ["--noconfirm", "--log-level", "WARN", "--distpath", str(DIST), "--workpath", str(STAGE / "work")]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "packaging" / "storygate.spec"], check=True)
    product = DIST / ("Storygate.app" if sys.platform == "darwin" else "Storygate")
    papers = product / "Contents" / "Resources" if sys.platform == "darwin" else product
    shutil.copy(ROOT / "LICENSE", papers)
    system_libraries = map(Path, (STAGE / "system-libraries.txt").read_text("utf-8").splitlines())
    (papers / "THIRD-PARTY-NOTICES.txt").write_text(third_party_notices(system_libraries), "utf-8")
    if sys.platform == "linux":
        shutil.copytree(ROOT / "packaging" / "linux", product, dirs_exist_ok=True)
        shutil.copy(STAGE / "storygate.png", product)
    name = DIST / f"Storygate-{version('storygate')}-{sys.platform}"
    print(shutil.make_archive(str(name), "zip" if sys.platform == "win32" else "gztar", DIST, product.name))


if __name__ == "__main__":
    main()
