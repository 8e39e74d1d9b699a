import gzip
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from distributed import Client, LocalCluster, WorkerPlugin

import fabula
from fabula.api import jobs, runs
from fabula.cli.main import main
from fabula.reading.encoder import Encoder
from fabula.running import workers

DOMAIN = """
entities:
  ola: {type: unit, gender: female}
  piet: {type: unit, gender: male}
  loaf: {type: prop}
actions:
  Eat: {params: {who: unit}, optional: {what: prop}}
  Run: {params: {who: unit}}
"""
TEXTS = ["Ola ate the loaf. Then she ran.", "Piet ran. He did not eat.", "Ola and Piet ran."]
GROUND = ["ground", "corpus.jsonl", "--domain", "world.yaml", "--format", "jsonl"]
COMMAND = [sys.executable, "-c", "from fabula.cli.main import main; main()"]


def write_corpus(count, more=""):
    rows = [json.dumps({"id": f"t{number}", "text": TEXTS[number % 3]}) + "\n" for number in range(count)]
    Path("corpus.jsonl").write_text("".join(rows[:2]) + more + "".join(rows[2:]))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(workers, "_BATCH", 200)
    Path("world.yaml").write_text(DOMAIN)
    write_corpus(6)


@pytest.fixture
def started(monkeypatch):
    """The texts that were grounded. One whose id is in `faults` raises that."""

    class Started(list):
        faults = None

    sources, start = Started(), jobs.Job.start
    sources.faults = {}

    def watched(job):
        if job.narrative.source in sources.faults:
            raise sources.faults.pop(job.narrative.source)
        sources.append(job.narrative.source)
        return start(job)

    monkeypatch.setattr(jobs.Job, "start", watched)
    return sources


def run(*arguments, code=0):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def test_bad_rows_are_reported_by_id_and_the_rest_go_on(started):
    expected = [line for line in run(*GROUND).stdout.splitlines() if '"t4"' not in line]
    write_corpus(6, '{"id": "bare"}\n{"id": \n{"id": "lost", "text": "Ola ran.", "domain": "gone.yaml"}\n')
    started.faults["t4"] = ZeroDivisionError()
    errors = run(*GROUND, "-o", "out", code=2).stderr.splitlines()
    assert Path("out").read_text().splitlines() == expected
    places = ["corpus.jsonl:3: Row 'bare'", "corpus.jsonl:4: This is not", "corpus.jsonl:5: Row 'lost'", ":8: Row 't4'"]
    assert all(place in error for place, error in zip(places, errors, strict=True))


def test_stream_warns_of_a_bad_row():
    write_corpus(3, '{"id": "bare"}\n')
    with pytest.warns(fabula.FabulaWarning, match="Row 'bare'"):
        assert {event.source for event in fabula.stream("corpus.jsonl", "world.yaml")} == {"t0", "t1", "t2"}


def test_an_interrupted_run_resumes_and_redoes_only_what_changed(started):
    Path("out").write_text("earlier")
    started.faults["t4"] = KeyboardInterrupt()
    assert "Repeat the command" in run(*GROUND, "-o", "out", code=130).stderr
    assert Path("out").read_text() == "earlier"
    Path("corpus.jsonl").write_text(Path("corpus.jsonl").read_text().replace("Piet ran. He", "Piet ate. He", 1))
    started.clear()
    assert "4 finished texts" in run(*GROUND, "-o", "out").stderr
    assert started == ["t1", "t4", "t5"]
    assert Path("out").read_text() == run(*GROUND).stdout
    assert sorted(path.name for path in Path().iterdir()) == ["corpus.jsonl", "out", "world.yaml"]


def test_nothing_is_resumed_from_another_domain(started):
    started.faults["t4"] = KeyboardInterrupt()
    run(*GROUND, "-o", "out", code=130)
    Path("world.yaml").write_text(DOMAIN.replace("Run", "Running"))
    run(*GROUND, "-o", "out")
    assert Path("out").read_text() == run(*GROUND).stdout


def finished():
    try:
        with closing(sqlite3.connect("file:out.resume?mode=ro", uri=True)) as journal:
            return journal.execute("select count(*) from done").fetchone()[0]
    except sqlite3.Error:
        return 0


def test_a_killed_run_with_workers_resumes_in_another_process(started):
    write_corpus(600)
    process = subprocess.Popen([*COMMAND, *GROUND, "-o", "out", "--workers", "2"], stderr=subprocess.PIPE)
    while process.poll() is None and not finished():
        time.sleep(0.01)
    process.kill()
    assert b"Traceback" not in process.communicate(timeout=120)[1]  # the pipe closes once the workers are gone too
    write_corpus(6)
    run(*GROUND, "-o", "out")
    assert "t0" not in started
    assert Path("out").read_text() == run(*GROUND).stdout
    assert sorted(path.name for path in Path().iterdir()) == ["corpus.jsonl", "out", "world.yaml"]


def test_workers_give_the_events_of_one_process():
    alone = list(fabula.stream("corpus.jsonl", "world.yaml"))
    assert len(alone) == 10
    assert list(fabula.stream("corpus.jsonl", "world.yaml", workers=2)) == alone


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield running


def kill_one_worker(cluster, mark):
    """The first worker to finish a task dies before it can hand over the result."""

    class Killer(WorkerPlugin):
        def transition(self, key, start, finish, **_):
            if finish == "memory" and not mark.exists():
                mark.touch()
                os.kill(os.getpid(), signal.SIGKILL)

    with Client(cluster, set_as_default=False) as client:
        client.register_plugin(Killer())


def test_a_cluster_gives_the_output_of_one_process_also_after_a_worker_is_killed(cluster, tmp_path):
    write_corpus(12, '{"id": "bare"}\n')
    fabula.Model().save("my.model")
    arguments = [*GROUND, "--all", "--model", "my.model"]
    alone = run(*arguments, code=2)
    kill_one_worker(cluster, tmp_path / "killed")
    spread = run(*arguments, "--scheduler", cluster.scheduler_address, code=2)
    assert Path("killed").exists()
    assert spread.stdout == alone.stdout and alone.stderr in spread.stderr


@pytest.mark.parametrize("options", [[], ["--one-per-line"]])
def test_a_cluster_learns_the_model_of_one_process_also_after_a_worker_is_killed(cluster, tmp_path, options):
    tiring = "    {params: {who: unit}, preconditions: not tired(who), effects: tired(who)}"
    actions = "".join(f"  {name}:\n{tiring}\n" for name in ("Sprint", "Jog"))
    Path("world.yaml").write_text(DOMAIN + actions + "fluents: {tired: {params: {who: unit}, default: true}}")
    arguments = ["learn", *GROUND[1:4], "--from-scratch", *options, "-o"]
    run(*arguments, "alone.model")
    if options:
        kill_one_worker(cluster, tmp_path / "killed")
    run(*arguments, "spread.model", "--scheduler", cluster.scheduler_address)
    fabula.Model().save("untrained.model")
    assert Path("killed").exists() == bool(options)
    assert Path("spread.model").read_bytes() == Path("alone.model").read_bytes() != Path("untrained.model").read_bytes()


def test_a_cluster_without_workers_says_so_and_goes_on_when_one_comes():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": None}
    with LocalCluster(n_workers=0, threads_per_worker=1, **options) as empty:
        arguments = [*COMMAND, *GROUND, "--scheduler", empty.scheduler_address]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            first = process.stderr.readline()
            empty.scale(1)
            printed, rest = process.communicate(timeout=120)
    assert first.startswith("Waiting for workers") and "Waiting" not in rest
    assert printed == run(*GROUND).stdout


def test_a_missing_extra_prints_its_install_command(monkeypatch):
    monkeypatch.setattr(workers, "find_spec", lambda name: None)
    assert "pip install 'fabula[dask]'" in run(*GROUND, "--scheduler", "unused", code=2).stderr


def test_a_gpu_that_is_not_there_gets_one_message(monkeypatch):
    monkeypatch.setattr("onnxruntime.get_available_providers", lambda: ["CPUExecutionProvider"])
    (message,) = run(*GROUND, "--gpu", code=2).stderr.splitlines()
    assert "onnxruntime-gpu" in message


def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen([*COMMAND, *GROUND], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() == 1


def test_a_full_disk_leaves_the_earlier_file_whole():
    Path("out").write_text("earlier")
    Path("story.txt").write_text(" ".join(TEXTS))
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); " + COMMAND[-1]
    arguments = [sys.executable, "-B", "-c", limited, "ground", "story.txt", *GROUND[2:], "-o", "out"]
    result = subprocess.run(arguments, capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1) and "out: Cannot write" in result.stderr
    assert Path("out").read_text() == "earlier"
    assert sorted(path.name for path in Path().iterdir()) == ["corpus.jsonl", "out", "story.txt", "world.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_corpus_is_the_same_however_it_was_saved(encoding, newline):
    text = "Ola ate the loaf at Zoë’s café."
    rows = newline.join(["", json.dumps({"id": "é", "text": text}, ensure_ascii=False), " ", '{"id": 7, "text": ""}'])
    named = None if encoding.startswith("utf-8") else encoding
    Path("c.jsonl.gz").write_bytes(gzip.compress(rows.encode(encoding)))
    assert [(row.source, row.text, row.line) for row in runs.Inputs(["c.jsonl.gz"], named)] == [
        ("é", text, 2),
        ("7", "", 4),
    ]


def test_an_address_without_a_scheduler_gets_one_message(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        (message,) = run(*GROUND, "--scheduler", address, code=2).stderr.splitlines()
    assert message.startswith(f"Error: {address}: No Dask scheduler")


def test_a_text_too_long_to_keep_is_encoded_once_and_gives_the_same_events(monkeypatch):
    text = " ".join(f"On day {day} the fox ran to the river, and Ann climbed a tree." for day in range(60))
    kept, encoded, encode = fabula.ground(text).events, [], Encoder.encode
    monkeypatch.setattr(jobs, "_LONGEST_KEPT", 100)
    monkeypatch.setattr(Encoder, "encode", lambda self, window: encoded.append(window.text) or encode(self, window))
    assert fabula.ground(text).events == kept
    assert len(encoded) == len(set(encoded)) > 1
