"""Puts a report in place of the one before."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

MANIFEST = ".manystar-report"


def replace_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_manifest(folder: Path, names: Iterable[str]) -> None:
    replace_file(folder / MANIFEST, "".join(f"{name}\n" for name in sorted(names)).encode())


def replace_report(folder: Path, files: Mapping[str, bytes]) -> None:
    """Only tables and plots that the manifest names are ever deleted."""
    manifest = folder / MANIFEST
    earlier = set(manifest.read_text(errors="replace").split()) if manifest.exists() else set()
    # Listed before they are written, so that an interrupted report is cleared away too.
    write_manifest(folder, earlier | files.keys())
    for name, content in files.items():
        replace_file(folder / name, content)
    stale = earlier - files.keys()
    for path in [*folder.glob("tables/*"), *folder.glob("plots/*")]:
        if path.relative_to(folder).as_posix() in stale:
            path.unlink()
    write_manifest(folder, files)
