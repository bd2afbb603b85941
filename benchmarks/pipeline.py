"""Time a whole Claude run against the tests' loopback server. Exits 1 on a missed target.

Each call takes a fixed latency, with its first token after a tenth of it. There is no research.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from loopback import KEY, Loopback  # noqa: E402

MOST_LATENCIES, LEAST_CACHED = 3.5, 0.7
QUOTE = "A subscription of £14 a month for each cleaner."


def main(latency: float) -> int:
    with Loopback(latency) as server, tempfile.TemporaryDirectory() as home:
        server.decide = lambda criterion, call: ("PASS", QUOTE)
        shutil.copytree(ROOT / "ideas/my-idea", Path(home, "ideas/my-idea"))
        environment = {"PATH": os.environ["PATH"], "HOME": home}
        environment |= {"ANTHROPIC_BASE_URL": server.url, "ANTHROPIC_API_KEY": KEY}
        command = [sys.executable, "-m", "ideawork", "evaluate", "my-idea"]
        command += ["--no-research", "--fresh", "--json"]
        start = time.perf_counter()
        printed = subprocess.check_output(command, cwd=home, env=environment)
        seconds = time.perf_counter() - start
    usage = json.loads(printed)["usage"]
    cached = usage["cached_tokens"] / usage["input_tokens"]
    print(f"{usage['calls']} calls of {latency:g} s took {seconds:.1f} s, start-up included")
    print(f"{seconds / latency:.2f} latencies; {cached:.0%} of input tokens from the cache")
    return int(seconds / latency > MOST_LATENCIES or cached < LEAST_CACHED)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 5))
