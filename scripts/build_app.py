"""Behind `scripts/package`: freeze the Blacktable that is installed here, with all that it depends on.

Modules and data are found through what the installer recorded, so a new file or library needs no entry.
"""

import argparse
import importlib.util
import pkgutil
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]

# PyInstaller knows these well, or we use a small part. It takes only what it sees imported.
BY_IMPORTS = {"babel", "hf-xet", "numpy", "onnx", "onnxruntime", "openai", "pillow", "protobuf", "sympy"}
NOT_DATA = {".py", ".pyc", ".pyi", ".so", ".pyd", ".dll", ".dylib", ".c", ".h", ".pyx", ".pxd", ".pxi"}
# A plug-in may import any of the standard library, except these.
LEFT_OUT = {
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "test", "lib2to3", "distutils", "ensurepip"),
    *("venv", "pydoc_data", "antigravity", "this", "readline", "curses", "_curses", "_curses_panel"),
}

SPEC = """
found = Analysis(
    [{entry!r}], hiddenimports={modules!r}, datas={data!r}, excludes={excluded!r},
    module_collection_mode={sources!r},
)
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="Blacktable", upx=False)
COLLECT(program, found.binaries, found.datas, name="Blacktable", upx=False)
"""


def distributions(name: str, found: dict[str, metadata.Distribution]) -> dict[str, metadata.Distribution]:
    """This one, and whatever it needs on this machine."""
    if (name := canonicalize_name(name)) not in found:
        try:
            found[name] = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            print(f"{name} is not installed, so the app goes without it.", file=sys.stderr)
            return found
        for needed in map(Requirement, found[name].requires or ()):
            if not needed.marker or needed.marker.evaluate({"extra": ""}):
                distributions(needed.name, found)
    return found


def contents() -> tuple[list[str], list[tuple[str, str]]]:
    """The modules to import, and each other file with its folder in the app."""
    modules, data = [], []
    for name, distribution in distributions("blacktable", {}).items():
        for file in distribution.files or ():
            # The record holds the games' entry points, and each library's licence.
            if file.parts[0].endswith(".dist-info"):
                if file.name != "direct_url.json":
                    data.append((str(file.locate()), str(file.parent)))
            elif name in BY_IMPORTS or {"..", "bin", "tests", "__pycache__"} & set(file.parts):
                continue
            elif file.suffix == ".py" and file.stem != "__main__":
                modules.append(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
            elif "__mypyc" in file.name and not file.parts[1:]:
                # Modules that mypyc has compiled, as openskill's are, import this from C.
                modules.append(file.name.partition(".")[0])
            elif not NOT_DATA & set(file.suffixes):
                data.append((str(file.locate()), str(file.parent)))
    return modules, data


def standard_library() -> Iterator[str]:
    for name in sorted(sys.stdlib_module_names - LEFT_OUT):
        if not name.startswith("_") and (spec := importlib.util.find_spec(name)):
            yield name
            for inner in pkgutil.iter_modules(spec.submodule_search_locations or []):
                if not inner.name.startswith(("_", "test")):
                    yield f"{name}.{inner.name}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="package", description="Build the app.")
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="where the app's folder goes")
    into = parser.parse_args().into.resolve()
    modules, data = contents()
    with tempfile.TemporaryDirectory() as work:
        entry, spec = Path(work, "start.py"), Path(work, "app.spec")
        entry.write_text("from blacktable.cli.packaged import main\nraise SystemExit(main())\n", "utf-8")
        # Some libraries, such as Apprise, find their parts by listing their own source files.
        sources = {module.partition(".")[0]: "pyz+py" for module in modules}
        modules += standard_library()
        spec.write_text(
            SPEC.format(
                entry=str(entry),
                modules=modules,
                data=data,
                sources=sources,
                excluded=sorted(LEFT_OUT - {"distutils"}),
            ),
            "utf-8",
        )
        PyInstaller.__main__.run(
            [str(spec), "--noconfirm", "--log-level=WARN", f"--distpath={into}", f"--workpath={work}"]
        )
    shutil.copyfile(ROOT / "LICENSE", into / "Blacktable" / "LICENSE.txt")
    shutil.copyfile(ROOT / "scripts" / "app-readme.txt", into / "Blacktable" / "README.txt")
    print(f"The app is the folder {into / 'Blacktable'}. Copy or zip all of it.")


if __name__ == "__main__":
    main()
