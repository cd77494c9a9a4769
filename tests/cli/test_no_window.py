import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def start(tmp_path, **environment):
    plain = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "LC_ALL": "C.UTF-8"}
    command = [sys.executable, "-m", "wordle_party"]
    return subprocess.run(command, env=plain | environment, capture_output=True, text=True, timeout=60)


def test_no_display_is_named_and_no_library_is_blamed(tmp_path):
    result = start(tmp_path)
    assert result.returncode == 1
    assert "There is no display" in result.stderr
    assert "xcb" not in result.stderr


@pytest.mark.parametrize(
    ("library", "package"), [("libxcb-icccm.so.4", "libxcb-icccm4"), ("libGL.so.1", "libgl1")]
)
def test_a_library_that_does_not_load_is_named_with_its_package(tmp_path, library, package):
    (tmp_path / library).touch()
    result = start(tmp_path, LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 1
    assert f"sudo apt install {package}\n" in result.stderr
    assert "Traceback" not in result.stderr
