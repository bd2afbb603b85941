"""Time a 3,000-word idea from a cold cache, and measure its memory. Exits 1 on a missed target."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
WORDS, RUNS = 3000, 5
MOST_SECONDS, MOST_MEGABYTES = 3.0, 400


def write_idea(folder: Path) -> int:
    """The README's example, with varied notes added to make up the length."""
    folder.mkdir(parents=True)
    words = 0
    for path in (ROOT / "ideas/my-idea").glob("0*.md"):
        (folder / path.name).write_bytes(path.read_bytes())
        words += len(path.read_bytes().split())
    rows = (ROOT / "training/lines/playbooks.txt").read_text("utf-8").splitlines()
    sentences = (row.rpartition("||")[2].strip() for row in rows if row.count("||") == 2)
    with (folder / "notes.md").open("w", encoding="utf-8") as notes:
        while words < WORDS:
            sentence = next(sentences)
            notes.write(f"{sentence}\n\n")
            words += len(sentence.split())
    return words


def measure(arguments: list[str], workspace: Path, home: Path) -> tuple[float, float]:
    """Seconds and peak megabytes of one run, with its cache under `home`."""
    environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
    command = [sys.executable, "-m", "ideawork", *arguments]
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=workspace, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        workspace = Path(name)
        print(f"{write_idea(workspace / 'ideas/long'):,} words, median of {RUNS} runs")
        evaluate = ["evaluate", "long", "--fresh", "--judge", "local"]
        figures = {}
        for title, arguments in (("cold", evaluate), ("warm", evaluate), ("--help", ["--help"])):
            runs = [measure(arguments, workspace, workspace / str(run)) for run in range(RUNS)]
            figures[title] = statistics.median(s for s, _ in runs), max(m for _, m in runs)
            print(f"{title:<8}{figures[title][0]:5.2f} s{figures[title][1]:6.0f} MB")
    seconds, megabytes = figures["cold"]
    return int(seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
