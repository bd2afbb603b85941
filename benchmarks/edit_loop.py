"""Measure the edit loop: calls with Claude on loopback, then time and memory of a local watch.

Exits 1 on a missed target. Memory is read from /proc, so it needs Linux.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from loopback import KEY, Call, Loopback  # noqa: E402

EVALUATE = [sys.executable, "-m", "ideawork", "evaluate", "my-idea"]
SAVES, WARM_UP = 500, 50
MOST_SECONDS, MOST_GROWTH = 0.5, 1.05


def workspace(home: Path) -> tuple[Path, dict[str, str]]:
    folder = home / "ideas/my-idea"
    shutil.copytree(ROOT / "ideas/my-idea", folder, ignore=shutil.ignore_patterns("*-20*"))
    return folder / "00-overview.md", {"PATH": os.environ["PATH"], "HOME": str(home)}


def route(call: Call) -> list[str]:
    """Stands in for the router: a sentence on paying bears on each dimension that looks for it."""
    edit = call.text.partition('<document name="added">')[2]
    return re.findall(r"^(\w+\.\w+):.*paying", call.text, re.MULTILINE) if "pay" in edit else []


def calls(home: Path) -> bool:
    overview, environment = workspace(home)
    counts, scores = [], []
    with Loopback() as server:
        server.decide = lambda criterion, call: ("PASS", "A subscription of £14 a month")
        server.route = route
        environment |= {"ANTHROPIC_BASE_URL": server.url, "ANTHROPIC_API_KEY": KEY}
        edits = {"full run": "", "unchanged": "", "unrelated edit": "\nThe logo will be blue.\n"}
        for title, text in (edits | {"new evidence": "\nTwelve cleaners pay us now.\n"}).items():
            overview.write_text(overview.read_text("utf-8") + text, "utf-8")
            server.calls.clear()
            printed = subprocess.check_output(
                [*EVALUATE, "--no-research", "--json"],
                cwd=home,
                env=environment,
                stderr=subprocess.DEVNULL,
            )
            counts.append(len(server.calls))
            scores.append(json.loads(printed)["scores"])
            print(f"{title:<16}{counts[-1]:>3} calls")
    full, unchanged, unrelated, evidence = counts
    return (
        not unchanged and unrelated <= full / 10 and scores[2] == scores[0] and evidence <= full / 3
    )


def watching(home: Path) -> bool:
    overview, environment = workspace(home)
    text, seconds, megabytes = overview.read_text("utf-8"), [], []
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*EVALUATE, "--watch"], cwd=home, env=environment, **pipes) as watch:
        for save in range(SAVES + 1):
            start = time.perf_counter()
            if save:
                overview.write_text(
                    f"{text}\nBy week {save} we had {save} cleaners paying.\n", "utf-8"
                )
            while b"Watching" not in (line := watch.stdout.readline()):
                if not line:
                    raise SystemExit("the watch ended")
            seconds.append(time.perf_counter() - start)
            status = Path(f"/proc/{watch.pid}/status").read_text()
            megabytes.append(int(status.partition("VmRSS:")[2].split()[0]) / 1024)
        watch.terminate()
    slow = statistics.quantiles(seconds[1:], n=20)[-1]
    print(f"save to screen  median {statistics.median(seconds[1:]):.2f} s, 95% within {slow:.2f} s")
    early, late = megabytes[WARM_UP], megabytes[-1]
    print(f"memory          {early:.0f} MB at save {WARM_UP}, {late:.0f} MB at {SAVES}")
    return slow <= MOST_SECONDS and late <= MOST_GROWTH * early


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        sys.exit(0 if all([calls(Path(first)), watching(Path(second))]) else 1)
