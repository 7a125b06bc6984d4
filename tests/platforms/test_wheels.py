"""Every dependency has a wheel on every usual machine, so that no install needs a compiler."""

import itertools
import shutil
import subprocess
import tomllib

import pytest
from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from tests.platforms.installs import ROOT

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
PURE_PYTHON = {"http-ece"}
"""Published only as source, but with nothing to compile. pywebpush needs it."""


def linux(processor, glibc, release):
    platforms = [f"manylinux_2_{minor}_{processor}" for minor in range(5, glibc + 1)]
    return "linux", processor, release, [*platforms, f"manylinux2014_{processor}"]


def mac(processor, version):
    return "darwin", processor, f"{version + 9}.6.0", list(tags.mac_platforms((version, 0), processor))


# What Python says of each, as sys.platform, machine and release; and the wheels that it takes.
MACHINES = {
    "Linux": linux("x86_64", 28, "6.8.0-22.22-generic"),
    "Pi": linux("aarch64", 31, "6.6.51+rpt-rpi-v8"),
    "Windows": ("win32", "AMD64", "10", ["win_amd64"]),
    "Intel macOS 13": mac("x86_64", 13),
    "Intel macOS 15": mac("x86_64", 15),
    "Apple macOS 13": mac("arm64", 13),
    "Apple macOS 14": mac("arm64", 14),
}
CASES = list(itertools.product(MACHINES, PYTHONS))


def asked_for(lines, machine, python):
    system, processor, release, _ = MACHINES[machine]
    environment = {
        "sys_platform": system,
        "platform_system": {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}[system],
        "os_name": "nt" if system == "win32" else "posix",
        "platform_machine": processor,
        "platform_release": release,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    requirements = map(Requirement, lines)
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


def has_onnxruntime_wheels(machine, python):
    old_mac = machine.startswith("Intel") or machine.endswith("13")
    return python <= ("3.13" if old_mac else "3.14")


def test_onnxruntime_is_asked_for_wherever_it_has_wheels_and_nowhere_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for machine, python in CASES:
        names = [each.name for each in asked_for(project["dependencies"], machine, python)]
        assert names.count("onnxruntime") == has_onnxruntime_wheels(machine, python), (machine, python)


@pytest.fixture(scope="module", params=["tested versions", "newest versions"])
def resolved(request, tmp_path_factory):
    """The pinned requirements, and each one's wheels. pip knows nothing of our constraints for uv."""
    folder = tmp_path_factory.mktemp("lock")
    text = (ROOT / "pyproject.toml").read_text("utf-8")
    if request.param == "newest versions":
        text = text[: text.index("[tool.uv]")]
    (folder / "pyproject.toml").write_text(text, "utf-8")
    shutil.copy(ROOT / "README.md", folder)
    export = "uv export --quiet --no-dev --no-hashes --no-emit-project --no-annotate --no-header"
    pins = subprocess.check_output(export.split(), cwd=folder, text=True).splitlines()
    wheels = {
        (package["name"], package["version"]): [
            wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", [])
        ]
        for package in tomllib.loads((folder / "uv.lock").read_text("utf-8"))["package"]
    }
    return pins, wheels


@pytest.mark.slow
@pytest.mark.parametrize(("machine", "python"), CASES)
def test_every_dependency_resolves_to_a_wheel(resolved, machine, python):
    pins, wheels = resolved
    version, platforms = tuple(map(int, python.split("."))), MACHINES[machine][3]
    abi = f"cp{python.replace('.', '')}"
    usable = {*tags.cpython_tags(version, [abi], platforms), *tags.compatible_tags(version, abi, platforms)}
    needed = {
        canonicalize_name(each.name): next(iter(each.specifier)).version
        for each in asked_for(pins, machine, python)
    }
    lacking = [
        package
        for package in needed.items()
        if not any(parse_wheel_filename(name)[3] & usable for name in wheels[package])
    ]
    assert [name for name, _ in lacking if name not in PURE_PYTHON] == []
    assert "numpy" in needed
    assert ("onnxruntime" in needed) == has_onnxruntime_wheels(machine, python)
