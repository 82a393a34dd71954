import subprocess

import manystar
import pytest


@pytest.fixture(scope="session")
def rooms():
    return manystar.generate("rooms", 90, 60, seed=3)


@pytest.fixture
def command(tmp_path):
    def run(line):
        return subprocess.run(
            f"manystar {line}", shell=True, cwd=tmp_path, check=True, capture_output=True, text=True
        ).stdout

    return run
