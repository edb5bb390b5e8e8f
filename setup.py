"""Builds the computers' kernel. Without a C compiler the install goes on, and the kernel is interpreted."""

import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

JOIN = runpy.run_path("engine/pinochle_engine/ai/kernel/join.py")


class BuildKernel(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type != "msvc":  # some Pythons are built with -O2, which barely vectorises
            extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extension(extension)


def kernel() -> list[Extension]:
    source, text = Path("build/kernel/_compiled.py"), JOIN["joined"]()
    if not source.exists() or source.read_text(encoding="utf-8") != text:
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(text, encoding="utf-8")
    extension = Extension("pinochle_engine.ai.kernel._compiled", [source.as_posix()])
    (extension,) = cythonize([extension], compiler_directives=JOIN["DIRECTIVES"], quiet=True)
    extension.optional = True  # set here, since cythonize drops it
    return [extension]


setup(ext_modules=kernel(), cmdclass={"build_ext": BuildKernel})
