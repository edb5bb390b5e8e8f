"""Puts the compiled kernel into the package; or, as a last resort, the reason why there is none."""

import runpy
import shutil
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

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


setup(
    ext_modules=[Extension(KERNEL["MODULE"], [], optional=True)],
    cmdclass={"build_ext": BuildKernel},
    options={"bdist_wheel": {"plat_name": KERNEL["wheel_tag"]()}},
)
