import contextlib
import gzip
import http.client
import json
import socket
import struct
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest
from viewer_driver import ROOM


def send(address, target="/", body=None, headers=None):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)) as to:
        to.request("GET" if body is None else "POST", target, body, headers or {})
        response = to.getresponse()
        return response.status, response.read()


def message(header, data=b""):
    text = json.dumps(header).encode()
    return struct.pack("<I", len(text)) + text + data


def search(weights, **options):
    height, width = weights.shape
    ends = {"start": {"x": 0, "y": 0}, "goal": {"x": width - 1, "y": height - 1}}
    header = {"width": width, "height": height, "options": options, **ends}
    return message(header, weights.astype("<f4").tobytes())


def test_it_listens_on_loopback_only(address):
    port = f":{urlsplit(address).port:04X}"
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"]
    assert listening == ["0100007F" + port]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Host": "[::1]:9000"}, 200),
        ({"Host": "example.invalid"}, 403),
        ({"Host": "localhost.example.invalid:80"}, 403),
        ({"Origin": "http://example.invalid"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9001"}, 403),
    ],
)
def test_a_tunnel_passes_and_other_sites_do_not(address, headers, status):
    assert send(address, headers=headers)[0] == status
    assert send(address, "/first-map", b"", headers)[0] == status


def test_no_request_reads_a_file(address, room_file):
    assert send(address, str(room_file))[0] == 404
    named = message({"name": str(room_file), "blocked": ""})
    assert send(address, "/open", named) == (400, b"the file is empty")


def test_idle_connections_block_nobody(address):
    with contextlib.ExitStack() as stack:
        for begun in [b"", b"GET / HT"] * 10:
            idle = socket.create_connection(("127.0.0.1", urlsplit(address).port))
            stack.enter_context(idle).sendall(begun)
        assert send(address, "/catalogue", b"")[0] == 200


REFUSALS = {
    "cut short": ("/search", search(np.ones((4, 4)), solver="astar")[:-1]),
    "malformed": ("/search", message({"width": "wide"})),
    "not 99999 x 1": ("/search", message({"width": 99999, "height": 1})),
    "unknown option 'threads'": ("/search", search(np.ones((4, 4)), threads="4096")),
    "at most 128 queues": ("/search", search(np.ones((4, 4)), solver="gpu-tiles", queues="999")),
    "unpack it": ("/open", message({"name": "a", "blocked": ""}, gzip.compress(ROOM.encode()))),
    "unknown request": ("/other", b""),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_request_is_told_why(address, cause):
    status, text = send(address, *REFUSALS[cause])
    assert status == 400
    assert cause in text.decode()


def test_a_huge_request_is_refused(address):
    status, text = send(address, "/open", bytes(40_000_001))
    assert (status, text) == (413, b"the viewer takes at most 40 MB at once")


def test_too_long_a_search_is_stopped_and_its_start_is_kept(address):
    status, reply = send(address, "/search", search(np.ones((1500, 1500)), solver="dijkstra"))
    (length,) = struct.unpack_from("<I", reply)
    assert status == 200
    assert json.loads(reply[4 : 4 + length])["limit"] == "a replay holds 4 million events"
    assert len(reply) == 4 + length + 16 * 4_000_000


def test_the_command_names_what_stops_it(address, tmp_path):
    graph = tmp_path / "a.el"
    graph.write_text("0 1\n")
    for arguments, status, cause in [
        ([graph], 2, "only grids"),
        (["--port", "70000"], 2, "--port must be from 0 to 65535"),
        (["--port", str(urlsplit(address).port)], 3, "cannot listen on port"),
    ]:
        command = ["manystar", "view", *arguments]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=30)
        assert ended.returncode == status
        assert cause in ended.stderr
