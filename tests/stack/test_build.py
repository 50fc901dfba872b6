"""What holds for a build of either architecture."""

import importlib.metadata
import tomllib

import pytest

from tests.stack.artifacts import BUILD, built_architecture, python313
from tests.stack.template import ROOT

pytestmark = pytest.mark.slow

ELF_MACHINES = {"x86_64": 62, "arm64": 183}
UNCHECKED_HASH = (1).to_bytes(4, "little")


def test_the_layer_has_the_versions_of_the_lock_file():
    built_architecture()
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    shipped = {
        (found.name.lower().replace("_", "-"), found.version)
        for found in importlib.metadata.distributions(path=[str(BUILD / "CoreLayer/python")])
    }

    assert shipped <= {(package["name"], package["version"]) for package in locked}
    assert "boto3" in dict(shipped)
    assert "moto" not in dict(shipped)


def test_compiled_libraries_are_for_lambdas_processor_and_python():
    machine = ELF_MACHINES[built_architecture()]
    libraries = list(BUILD.rglob("*.so"))

    assert {int.from_bytes(path.read_bytes()[18:20], "little") for path in libraries} == {machine}
    assert [path for path in libraries if not ("cpython-313" in path.name or "abi3" in path.name)] == []


def test_every_module_has_bytecode_that_lambda_takes_unchecked():
    built_architecture()
    python313()
    wanted = {path.parent / "__pycache__" / f"{path.stem}.cpython-313.pyc" for path in BUILD.rglob("*.py")}

    assert set(BUILD.rglob("*.pyc")) == wanted
    assert {path.read_bytes()[4:8] for path in wanted} == {UNCHECKED_HASH}
