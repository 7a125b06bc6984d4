"""Libraries that only make something faster may be missing or broken."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from blacktable.language.models import acceleration, download
from tests.serving import Server, eventually

MISSING_DLL = "raise ImportError('DLL load failed')"
CRASH = "import os, signal; os.kill(os.getpid(), signal.SIGKILL)"


def replacing(folder, code, *modules):
    """An environment in which importing any of the modules runs that code."""
    folder = folder / "replaced"
    folder.mkdir()
    for module in modules:
        (folder / f"{module}.py").write_text(code)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}


def with_empty_model(folder):
    for model in download.needed("base"):
        (folder / model.name).mkdir()
        for name in download.FILES:
            (folder / model.name / name).touch()
    return {"BLACKTABLE_MODEL": "base", "BLACKTABLE_MODEL_DIR": str(folder)}


def python(code, env):
    return subprocess.check_output([sys.executable, "-c", code], env=os.environ | env, text=True)


def test_the_server_runs_without_them_and_logs_that_the_master_is_slower(tmp_path):
    env = replacing(tmp_path, MISSING_DLL, "uvloop", "httptools", "onnxruntime") | with_empty_model(tmp_path)
    with Server(tmp_path, env=env) as server:
        (ann,) = server.table("black-market", bots=["normal"])
        with ann.socket() as socket:
            assert (
                socket.do("move", prompt=ann.state()["prompt"]["id"], move={"verb": "done"})["type"] == "ack"
            )
        eventually(lambda: "NumPy alone" in server.output)
        assert "DLL load failed" in server.output


def test_an_import_that_crashes_leaves_the_status_saying_slow(tmp_path):
    code = """
import time
from blacktable.language import model_status
while not model_status().slow:
    time.sleep(0.02)
print(model_status().state)
"""
    assert python(code, replacing(tmp_path, CRASH, "onnxruntime") | with_empty_model(tmp_path)) == "ready\n"


def test_the_master_command_says_so(tmp_path):
    env = os.environ | replacing(tmp_path, MISSING_DLL, "onnx") | with_empty_model(tmp_path)
    command = [sys.executable, "-m", "blacktable", "master", "fetch"]
    done = subprocess.run(
        command, env=env | {"BLACKTABLE_DATA_DIR": str(tmp_path)}, capture_output=True, text=True, check=True
    )
    assert "NumPy alone" in done.stderr


def test_a_download_does_not_use_a_broken_hf_xet(tmp_path):
    code = """
import huggingface_hub
from huggingface_hub.utils._runtime import is_xet_available
from blacktable.language.models import download
huggingface_hub.hf_hub_download = lambda *_, **__: print(is_xet_available()) or exit()
download.fetch("base", print)
"""
    env = {"HF_HUB_DISABLE_XET": "0", "BLACKTABLE_MODEL_DIR": str(tmp_path)}
    assert python(code, env | replacing(tmp_path, MISSING_DLL, "hf_xet")).split()[-1] == "False"


def test_onnxruntime_is_used_where_it_is_installed():
    assert (acceleration.problem() is None) == bool(find_spec("onnxruntime"))


@pytest.mark.parametrize(
    ("library", "variable", "use"),
    [
        ("onnxruntime", "ORT_DISABLE_TELEMETRY", "import blacktable.language.models.int8"),
        (
            "huggingface_hub",
            "HF_HUB_DISABLE_TELEMETRY",
            "from blacktable.language.models.download import EMBEDDER; EMBEDDER.folder()",
        ),
    ],
)
def test_telemetry_is_off_before_a_library_loads(tmp_path, library, variable, use):
    report = f"import json, os; print(json.dumps(os.environ['{variable}']), flush=True); os._exit(0)"
    env = replacing(tmp_path, report, library) | {variable: "0"}
    (tmp_path / "replaced" / "onnx").mkdir()
    for name in ("__init__", "numpy_helper", "parser"):
        (tmp_path / "replaced" / "onnx" / f"{name}.py").touch()
    assert json.loads(python(use, env)) == "1"
