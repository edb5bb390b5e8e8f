"""A .deb with a menu entry, and a tar.gz that runs from wherever it is unpacked."""

import platform
import re
import runpy
import shutil
import sys
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from installers import (
    BUNDLE,
    DIST,
    ICONS,
    NAME,
    PUBLISHER,
    ROOT,
    SUMMARY,
    TITLE,
    VERSION,
    WORK,
    fresh,
    licences,
    output,
    run,
    size_of,
    tool,
)

PROGRAM = BUNDLE / NAME
MAX_BYTES = 160_000_000

_GLIBC = re.compile(r"ld-linux|lib(c|m|dl|rt|util|pthread|resolv)\.so")
_VOICE_LIBRARY, _VOICE = "libspeechd.so.2", "libspeechd2, speech-dispatcher, speech-dispatcher-espeak-ng"
"""Only speech needs these, so they are recommended and not required."""
_FONTS = "fonts-dejavu-core | fonts-noto-core | fonts-liberation"

MENU_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={TITLE}
GenericName=Card game
Comment={SUMMARY}
Exec={NAME} %f
Icon={NAME}
Terminal=false
Categories=Game;CardGame;
Keywords=cards;meld;tricks;pinocle;
StartupWMClass={NAME}
"""


def linked_to(*files: str | Path) -> set[str]:
    return set(re.findall(r"NEEDED\s+(\S+)", output("objdump", "-p", *files)))


def outside_libraries(bundle: Path) -> set[str]:
    """What the bundle is linked to and does not hold."""
    files = [path for path in bundle.rglob("*") if ".so" in path.suffixes or path.parent == bundle]
    return linked_to(*filter(Path.is_file, files)) - {path.name for path in files}


def check_bundle() -> None:
    size, outside = size_of(BUNDLE), outside_libraries(BUNDLE)
    print(f"The bundle takes {size / 1e6:.0f} MB.", flush=True)
    if size > MAX_BYTES:
        sys.exit(f"That is more than the {MAX_BYTES / 1e6:.0f} MB allowed.")
    if lacking := sorted(name for name in outside if re.match(r"lib(xcb-|xkb|X11|va|Qt)", name)):
        sys.exit(f"The bundle must carry {', '.join(lacking)}. Install them here and build again.")


def control(architecture: str, libraries: Iterable[str], size: int) -> str:
    package_of = runpy.run_path(str(ROOT / "pinochle_desktop/startup/linux/packages.py"))["debian_package"]
    packages = sorted(
        {package_of(name) for name in libraries if not _GLIBC.match(name) and name != _VOICE_LIBRARY}
    )
    return f"""\
Package: {NAME}
Version: {VERSION}
Architecture: {architecture}
Maintainer: {PUBLISHER}
Installed-Size: {size // 1024}
Depends: {", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *packages, _FONTS])}
Recommends: {_VOICE}
Section: games
Priority: optional
Description: the card game Pinochle
 {SUMMARY}.
 It needs no network.
"""


def _deb() -> Path:
    dpkg_deb = tool("dpkg-deb", "Build on Debian or Ubuntu.")
    tree = fresh(WORK / "deb")

    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    shutil.copytree(BUNDLE, place(f"usr/lib/{NAME}"), symlinks=True)
    for program in NAME, "pinochle-cli":
        place(f"usr/bin/{program}").symlink_to(f"../lib/{NAME}/{program}")
    place(f"usr/share/applications/{NAME}.desktop").write_text(MENU_ENTRY, "utf-8")
    shutil.copy(ICONS / "pinochle.svg", place(f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg"))
    shutil.copy(ICONS / "pinochle.png", place(f"usr/share/icons/hicolor/256x256/apps/{NAME}.png"))
    shutil.copy(BUNDLE / "_internal" / licences.FILE, place(f"usr/share/doc/{NAME}/copyright"))
    architecture = output("dpkg", "--print-architecture").strip()
    fields = control(architecture, outside_libraries(BUNDLE), size_of(tree))
    place("DEBIAN/control").write_text(fields, "utf-8")
    run("chmod", "-R", "u=rwX,go=rX", tree)
    path = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run(dpkg_deb, "--root-owner-group", "-Zxz", "--build", tree, path)
    return path


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def package() -> Iterator[Path]:
    path = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(BUNDLE, NAME, filter=_anonymous)
        archive.add(BUNDLE / "_internal" / licences.FILE, f"{NAME}/{licences.FILE}", filter=_anonymous)
    yield path
    yield _deb()
