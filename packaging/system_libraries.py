"""What Qt and Chinese text need from a Linux system: installed where that is allowed, otherwise named."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from typing import NamedTuple


class Packages(NamedTuple):
    apt: str
    dnf: str
    pacman: str


LIBRARIES = {
    "libEGL.so.1": Packages("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Packages("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11-xcb.so.1": Packages("libx11-xcb1", "libX11-xcb", "libx11"),
    "libdbus-1.so.3": Packages("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Packages("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": Packages("libglib2.0-0", "glib2", "glib2"),
    "libxcb-cursor.so.0": Packages("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Packages("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Packages("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Packages("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Packages("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": Packages("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-shape.so.0": Packages("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Packages("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": Packages("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Packages("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
CJK_FONT = Packages("fontconfig fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")
VENV = Packages(f"python3.{sys.version_info.minor}-venv", "python3-pip", "python-pip")
INSTALLERS = {
    "apt-get": ("apt", ["apt-get update -qq", "apt-get install -y -qq --no-install-recommends"]),
    "dnf": ("dnf", ["dnf install -y"]),
    "pacman": ("pacman", ["pacman -S --needed --noconfirm"]),
}


def provide_system_libraries() -> bool:
    """False when Qt cannot start. A missing font alone is reported and stops nothing."""
    missing = _missing()
    if not missing:
        return True
    commands = install_commands(missing)
    if commands and (prefix := _as_root()) is not None:
        print("Installing what Qt needs from the system.", flush=True)
        for command in commands:
            subprocess.run([*prefix, *shlex.split(command)], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        missing = _missing()
    if missing and commands:
        line = " && ".join(f"sudo {command}" for command in install_commands(missing))
        print(f"Storygate needs some system packages. Install them with:\n\n    {line}\n", file=sys.stderr)
    elif missing:
        names = " ".join(packages.apt for packages in missing)
        print(f"Storygate needs your system's equivalents of these Debian packages: {names}", file=sys.stderr)
    return missing in ([], [CJK_FONT])


def install_commands(missing: list[Packages]) -> list[str]:
    for program, (column, commands) in INSTALLERS.items():
        if shutil.which(program):
            names = " ".join(dict.fromkeys(getattr(packages, column) for packages in missing))
            return [*commands[:-1], f"{commands[-1]} {names}"]
    return []


def _missing() -> list[Packages]:
    missing = [packages for library, packages in LIBRARIES.items() if not _loads(library)]
    if find_spec("ensurepip") is None:
        missing.append(VENV)
    if not (shutil.which("fc-list") and subprocess.run(["fc-list", ":lang=zh-cn"], capture_output=True).stdout):
        missing.append(CJK_FONT)
    return missing


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _as_root() -> list[str] | None:
    """How to run a command as root with no password prompt, if that is possible."""
    if sys.platform == "linux" and os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n"]
    return None
