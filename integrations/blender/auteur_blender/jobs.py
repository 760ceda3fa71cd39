"""Long work that is done a step at a time, so that the window can be drawn between the steps."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

Result = TypeVar("Result")
# A job yields the share of it that is done. It changes the scene only after its last yield, so closing it cancels it.
Job = Generator[float, None, Result]
LONGEST_WAIT = 0.02  # The seconds for which one step waits for another thread.


def part_of(job: Job[Result], start: float, end: float) -> Job[Result]:
    """Runs a job as the part of a larger one that lies between two shares."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    finally:
        job.close()


def on_a_thread(call: Callable[..., Result], *arguments: object) -> Job[Result]:
    """Makes a job of a library call that has no steps. A cancelled call runs on to its end, and is then forgotten.

    So its arguments must not be Blender's data, nor anything that a later job will change.
    """
    pool = ThreadPoolExecutor(1)
    future = pool.submit(call, *arguments)
    pool.shutdown(wait=False)
    yield 0
    while not wait([future], LONGEST_WAIT).done:
        yield 0
    return future.result()
