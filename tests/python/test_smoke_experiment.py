import json
import subprocess
from pathlib import Path

SMOKE = Path(__file__).parents[2] / "experiments" / "smoke.yaml"


def test_two_shards_become_one_report(command, tmp_path):
    for shard in (1, 2):
        command(f"bench '{SMOKE}' -o rows --shard {shard}/2")
    lines = [line for file in tmp_path.glob("rows/*.jsonl") for line in file.open()]
    assert len(lines) == json.loads(lines[0])["runs"]
    subprocess.run(["manystar-report", tmp_path / "rows"], check=True)
    page = (tmp_path / "rows/report/index.html").read_text()
    assert all(json.loads(line)["map_hash"] in page for line in lines)
