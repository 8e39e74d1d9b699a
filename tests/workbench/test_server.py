"""Who may talk to the server. Foreign names stand only in headers: every connection is to our own loopback port."""

import http.client
import socket
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from fabula.cli.main import main
from fabula.workbench.server import listen

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}
WAYS_IN = [("/", {}, 200), (f"{SOCKET}polling", {}, 200), (f"{SOCKET}websocket", UPGRADE, 101)]


@pytest.fixture(scope="module")
def port(start_server, tmp_path_factory):
    return urlsplit(start_server(tmp_path_factory.mktemp("served") / "new folder")[1]).port


def get(port, path, headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=90)
    connection.request("GET", path, headers={name: value.format(port=port) for name, value in headers.items()})
    response = connection.getresponse()
    connection.close()
    return response


@pytest.mark.parametrize(("path", "usual", "status"), WAYS_IN)
@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_gets_in(port, path, usual, status, name):
    assert get(port, path, usual | {"Host": f"{name}:{port}", "Origin": f"http://{name}:{port}"}).status == status


@pytest.mark.parametrize(("path", "usual", "status"), WAYS_IN)
@pytest.mark.parametrize(
    "foreign",
    [
        {"Host": "elsewhere.invalid:{port}"},
        {"Host": "elsewhere.invalid:{port}", "Origin": "http://elsewhere.invalid:{port}"},
        {"Host": "localhost.elsewhere.invalid:{port}"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(port, path, usual, status, foreign):
    assert get(port, path, usual | foreign).status == 403


def test_the_page_may_not_be_framed_or_load_from_elsewhere(port):
    policy = get(port, "/", {}).getheader("content-security-policy")
    assert "frame-ancestors 'none'" in policy and policy.startswith("default-src 'self' data: blob:;")


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", str(tmp_path / "new"), "--port", str(port)])
    assert (result.exit_code, (tmp_path / "new").exists()) == (2, False)
    assert result.stderr.startswith(f"Error: Port {port} is in use") and "--port" in result.stderr


def test_a_file_is_not_a_folder(folder):
    result = CliRunner().invoke(main, ["serve", str(folder / "story.txt"), "--port", "0"])
    assert result.exit_code == 2 and "Name a folder" in result.stderr
