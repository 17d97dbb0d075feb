"""Keeps one stretch of each shard running on Ray until the budget is spent."""

import argparse
import json
import os
import signal
import sys
import time
from dataclasses import dataclass, field
from typing import Any

import ray

from fxsmith.cluster import stretch
from fxsmith.cluster.results import Results
from fxsmith.errors import InputError

_BAD_INPUT, _NOTHING_SHOWN = 2, 3
_MOST_DEATHS = 3  # Of one shard's workers in a row.
_SHORTEST_STRETCH = 1.0


@dataclass
class _Shard:
    number: int
    stretches: int = 0  # That have ended well.
    deaths: int = 0
    # Of the stretch under way:
    worker: Any = None
    start: float = 0
    seconds: float = 0
    files: stretch.Files = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)


class Driver:
    def __init__(self, options: argparse.Namespace, environment: dict[str, str]) -> None:
        ray.cloudpickle.register_pickle_by_value(stretch)
        self._actor = ray.remote(num_cpus=1)(stretch.Stretch)
        self._options, self._environment = options, environment
        self._count = options.jobs or max(1, int(ray.cluster_resources().get("CPU", 0)))
        self._results = Results(options.command, options.out)
        self._requests: dict[Any, _Shard] = {}
        self._start = time.monotonic()
        self._winds_up = False
        self._error = ""
        self._announced: set[str] = set()

    def run(self) -> int:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._wind_up)
        for shard in range(1, self._count + 1):
            self._begin_stretch(_Shard(shard))
        while self._requests:
            for request in ray.wait(list(self._requests), timeout=1)[0]:
                self._take_news(self._requests.pop(request), request)
        if self._error:
            raise InputError(self._error)
        if self._results.merged is None:
            return _NOTHING_SHOWN
        print(self._results.merged.stdout, end="", flush=True)
        return self._results.merged.returncode

    def _wind_up(self, number: int, _frame: object) -> None:
        self._winds_up = True
        signal.signal(number, signal.SIG_DFL)  # A second one ends the run at once.

    def _fail(self, message: str) -> None:
        self._error = self._error or message
        self._winds_up = True

    def _seconds_left(self) -> float:
        return self._options.seconds - (time.monotonic() - self._start)

    def _begin_stretch(self, shard: _Shard) -> None:
        options = self._options
        shard.start = time.monotonic() - self._start
        shard.seconds = min(options.stretch, self._seconds_left())
        if options.runs is not None:
            budget = f"--runs={options.runs}"
        else:
            # Past the time, only what a dead worker had found is replayed, to get its report.
            budget = f"--time={shard.seconds:f}" if shard.seconds > 0.001 else "--runs=0"
        seed = (options.seed + shard.stretches) % 2**64
        own = [budget, f"--seed={seed}", f"--shard={shard.number}/{self._count}"]
        shard.files, shard.places = stretch.read_campaign(options.out), {}
        shard.worker = self._actor.remote(
            [options.command, *own, *options.forward], shard.files, self._environment, os.getcwd()
        )
        self._ask(shard)

    def _ask(self, shard: _Shard) -> None:
        self._requests[shard.worker.news.remote(self._winds_up)] = shard

    def _take_news(self, shard: _Shard, request: Any) -> None:
        try:
            news = ray.get(request)
        except ray.exceptions.RayTaskError as error:
            return self._fail(f"shard {shard.number}: {error.cause}")
        except ray.exceptions.RayError as error:
            return self._replace_worker(shard, str(error).splitlines()[0])
        shard.files |= news.files
        shard.places |= self._results.keep(shard.number, news.files)
        self._relay(news)
        if news.status is None:
            return self._ask(shard)
        ray.kill(shard.worker)
        self._end_stretch(shard, news)

    def _relay(self, news: stretch.News) -> None:
        for line in filter(None, news.printed.splitlines()):
            if line.startswith("fxsmith: ") and news.status == _BAD_INPUT:
                break  # It is told once, at the end.
            if line.startswith(("found:", "known:", "fxsmith:")) and line not in self._announced:
                self._announced.add(line)
                print(line, file=sys.stderr)

    def _end_stretch(self, shard: _Shard, end: stretch.News) -> None:
        if end.status is not None and end.status < 0:
            return self._replace_worker(shard, f"the command got {signal.strsignal(-end.status)}")
        if "report.json" in shard.files:
            self._results.add_stretch(shard.files, shard.places, end, shard.start)
        if end.status == _BAD_INPUT or not (self._winds_up or "report.json" in shard.files):
            return self._fail(end.printed.split("fxsmith: ", 1)[-1].strip())
        if self._winds_up:
            return None
        report = json.loads(shard.files["report.json"])
        print(f"shard {shard.number}: {report['programs']} trials more", file=sys.stderr)
        shard.stretches, shard.deaths = shard.stretches + 1, 0
        # A stretch ends early once its subjects have their --max-findings.
        has_work = self._options.runs is None and report["seconds"] >= 0.99 * shard.seconds
        if has_work and self._seconds_left() >= _SHORTEST_STRETCH:
            self._begin_stretch(shard)

    def _replace_worker(self, shard: _Shard, cause: str) -> None:
        print(f"shard {shard.number} lost its worker: {cause}", file=sys.stderr)
        shard.deaths += 1
        if shard.deaths == _MOST_DEATHS:
            self._fail(f"shard {shard.number} lost {_MOST_DEATHS} workers in a row: {cause}")
        elif not self._winds_up:
            self._begin_stretch(shard)
