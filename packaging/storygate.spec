# PyInstaller's recipe. Run it through `python packaging/run.py bundle`, which first fills build/bundle.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

stage = Path(SPECPATH).parent / "build" / "bundle"
sys.path.insert(0, str(stage / "site"))
icon = str(stage / ("storygate.icns" if sys.platform == "darwin" else "storygate.ico"))

analysis = Analysis(
    ["launcher.py"],
    pathex=[str(stage / "site")],
    # Rules, extractors, commands and features are found at run time.
    hiddenimports=[*collect_submodules("storygate"), *collect_submodules("storygate_ui"), "storygate_resources"],
    datas=[
        (str(stage / "site" / "storygate_resources"), "storygate_resources"),
        *collect_data_files("opencc"),
        *collect_data_files("pypinyin"),
    ],
    # readline is GPL; the rest are unused.
    excludes=[
        *("readline", "tkinter", "jieba.lac_small", "jieba.analyse"),
        *("mypy", "pytest", "hypothesis", "setuptools", "pkg_resources"),
    ],
)
unused = {("jieba", "lac_small"), ("jieba", "analyse")}
analysis.datas = [entry for entry in analysis.datas if Path(entry[0]).parts[:2] not in unused]
system_libraries = (source for _, source, _ in analysis.binaries if source.startswith(("/lib", "/usr/lib")))
(stage / "system-libraries.txt").write_text("\n".join(system_libraries), "utf-8")
archive = PYZ(analysis.pure)
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("Storygate", False), ("storygate-cli", True))
]
folder = COLLECT(*reversed(programs), analysis.binaries, analysis.datas, name="Storygate")

if sys.platform == "darwin":
    document = {"CFBundleTypeName": "Storygate project", "CFBundleTypeExtensions": ["storygate"], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="Storygate.app",
        icon=icon,
        bundle_identifier="storygate.Storygate",
        info_plist={"CFBundleExecutable": "Storygate", "CFBundleDocumentTypes": [document]},
    )
