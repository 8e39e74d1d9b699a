"""Spreads work over this machine's cores or a Dask cluster, and gives the results back in order."""

import logging
import multiprocessing
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, TypeVar

from fabula.errors import InputError

Task = TypeVar("Task")
Result = TypeVar("Result")

_BATCH = 12_000  # characters a task: a second or two of work, which outweighs sending it
_COST_OF_A_TEXT = 100  # in characters
_TASKS_AHEAD = 4  # for each worker
_CONNECT_SECONDS = 10
_PATIENCE_SECONDS = 2.0  # before asking whether any worker is there
_ONE_AT_A_TIME = threading.Lock()  # a Dask worker has threads, and fabula's caches are not made for sharing


@dataclass(frozen=True)
class Pool:
    executor: Executor
    size: Callable[[], int]  # a cluster may grow during the run

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Takes tasks only as they are needed, so that a corpus of any size passes through."""
        waiting: deque[Future[Result]] = deque()
        for task in tasks:
            # As bytes, so that Dask neither searches the task for its own keys nor opens it on the scheduler.
            waiting.append(self.executor.submit(_perform, pickle.dumps((work, task))))
            while waiting and (waiting[0].done() or len(waiting) >= _TASKS_AHEAD * max(self.size(), 1)):
                yield self._awaited(waiting.popleft())
        while waiting:
            yield self._awaited(waiting.popleft())

    def _awaited(self, future: Future[Result]) -> Result:
        was_deserted = False
        while not future.cancelled() and not wait([future], _PATIENCE_SECONDS).done:
            is_deserted = self.size() == 0
            if is_deserted and not was_deserted:
                remedy = "Start some with `dask worker ADDRESS`, or stop with Ctrl-C."
                logging.getLogger("fabula").warning("Waiting for workers: the scheduler has none. %s", remedy)
            was_deserted = is_deserted
        return future.result()


def batches(texts: Iterable[Task], size_of: Callable[[Task], int]) -> Iterator[list[Task]]:
    batch: list[Task] = []
    size = 0
    for text in texts:
        batch.append(text)
        size += _COST_OF_A_TEXT + size_of(text)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    yield from [batch] if batch else []


def _perform(packed: bytes) -> Any:
    with _ONE_AT_A_TIME:
        work, task = pickle.loads(packed)
        return work(task)


@contextmanager
def pool_of(workers: int = 1, scheduler: str | None = None) -> Iterator[Pool | None]:
    """None if this process is to do the work itself."""
    if workers < 1:
        raise InputError(f"'workers' is {workers}. Ask for at least 1.")
    if scheduler is not None and workers > 1:
        raise InputError("A cluster has its own workers. Give either --workers or --scheduler.")
    if scheduler is None and workers == 1:
        yield None
        return
    with _processes(workers) if scheduler is None else _cluster(scheduler) as pool:
        yield pool


@contextmanager
def _processes(workers: int) -> Iterator[Pool]:
    # Not forked, because the reader has threads.
    executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield Pool(executor, lambda: workers)
    except BrokenExecutor:
        raise InputError("A worker process was killed, perhaps for want of memory. Use fewer --workers.") from None
    finally:
        for process in list(executor._processes.values()):  # Python has `terminate_workers` only from 3.14 on
            process.terminate()
        executor.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Ctrl-C reaches every process of the terminal, and is the parent's to handle. A killed parent tells nobody."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    if find_spec("distributed") is None:
        raise InputError("--scheduler needs Dask. Install it with: pip install 'fabula[dask]'")
    from distributed import Client, KilledWorker
    from distributed.comm.core import CommClosedError

    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError("No Dask scheduler answers here. Give its address as tcp://HOST:8786.", address) from None
    with client:
        try:
            yield Pool(client.get_executor(pure=False), lambda: client.scheduler_info().get("n_workers", 0))
        except KilledWorker:
            raise InputError("One task killed several workers in turn. Give them more memory.", address) from None
        except (CancelledError, CommClosedError):
            raise InputError("The scheduler went away. Start it again, and repeat the command.", address) from None
        except ModuleNotFoundError as missing:
            raise InputError(f"A worker lacks '{missing.name}'. Install fabula on every machine.", address) from None
