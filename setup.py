"""Puts into the packages the players' manual, and the compiled kernel or else why there is none."""

import runpy
import shutil
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

KERNEL = runpy.run_path("packaging/kernel.py")


class BuildKernel(build_ext):  # type: ignore[misc]
    def run(self) -> None:
        library = Path(self.get_ext_fullpath(KERNEL["MODULE"]))
        reason = library.with_name("not_compiled.txt")
        library.parent.mkdir(parents=True, exist_ok=True)
        for earlier in library, reason:
            earlier.unlink(missing_ok=True)
        try:
            shutil.copy(KERNEL["compiled"](KERNEL["this_python"]()), library)
        except KERNEL["BuildFailed"] as error:
            self.warn(f"The kernel will be interpreted. {error}")
            reason.write_text(str(error), "utf-8")


class BuildWithManual(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        shutil.copytree("docs/play", Path(self.build_lib, "pinochle_desktop", "manual"), dirs_exist_ok=True)


setup(
    ext_modules=[Extension(KERNEL["MODULE"], [], optional=True)],
    cmdclass={"build_ext": BuildKernel, "build_py": BuildWithManual},
    options={"bdist_wheel": {"plat_name": KERNEL["wheel_tag"]()}},
)
