"""The library as another CMake project gets it. These need the release build in build/."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
# Beside build/, so that the compiler cache sees the same relative paths.
BUILD = ROOT / "build-outside"


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def configure(folder, *settings):
    shutil.rmtree(BUILD, ignore_errors=True)
    example = re.search(r"```cpp\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    (folder / "example.cpp").write_text(example)
    run("cmake", "-S", HERE, "-B", BUILD, f"-DEXAMPLE={folder}/example.cpp", *settings)


def build_and_run_example(folder, command):
    run("cmake", "--build", BUILD, "--parallel", str(os.cpu_count()))
    run(command, "generate", "rooms", "--size", "64x64", "-o", "rooms.map", cwd=folder)
    run(command, "generate", "queries", "rooms.map", "--count", "3", "-o", "agents.csv", cwd=folder)
    row = run(command, "solve", "rooms.map", "agents.csv", "--solver", "astar", cwd=folder)
    _, _, cost, _, path = row.splitlines()[1].split(",")
    expected = f"{float(cost):.6g} by {path.count(';') + 1} waypoints\n"
    assert run(BUILD / "example", cwd=folder) == expected


def test_an_installed_copy_serves_the_readme_and_a_solver_of_ones_own(tmp_path):
    run("cmake", "--install", ROOT / "build", "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved")
    configure(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    build_and_run_example(tmp_path, prefix / "bin/manystar")

    (tmp_path / "own.yaml").write_text(
        "maps: [{generate: {kind: [open, rooms], size: 64x64}, queries: {count: 20}}]\n"
        "solvers: [{solver: beeline, moves: four}]\n"
    )
    run(BUILD / "own_solver", cwd=tmp_path)
    rows = (tmp_path / "rows/rows.jsonl").read_text().splitlines()
    assert [json.loads(row)["status"] for row in rows] == ["ok", "wrong"]


@pytest.mark.parametrize("fetch", ["OFF", "ON"], ids=["add_subdirectory", "FetchContent"])
def test_the_sources_build_inside_another_project(tmp_path, fetch):
    cache = (ROOT / "build/CMakeCache.txt").read_text()
    same = "CMAKE_BUILD_TYPE|CMAKE_CUDA_ARCHITECTURES|MANYSTAR_WERROR|MANYSTAR_CUDA"
    # With the same flags, a compiler cache spares these two builds.
    settings = [f"-D{line}" for line in re.findall(rf"^(?:{same}):.*", cache, re.MULTILINE)]
    if shutil.which("ccache"):
        launcher = f"env;CCACHE_BASEDIR={ROOT};ccache"
        settings += [f"-DCMAKE_{kind}_COMPILER_LAUNCHER={launcher}" for kind in ("CXX", "CUDA")]
    configure(tmp_path, f"-DMANYSTAR_SOURCE={ROOT}", f"-DFETCH={fetch}", *settings)
    build_and_run_example(tmp_path, ROOT / "build/manystar")
