"""--watch, with real file events and a real process."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from ideawork.actions.options import Options
from ideawork.actions.watch import Watch
from ideawork.store.workspace import find_idea

PATIENCE = 60


class Watching:
    def __init__(self, founder, *arguments):
        environment = os.environ | {"HOME": str(founder.root.parent)}
        environment = {name: value for name, value in environment.items() if "XDG_" not in name}
        command = [sys.executable, "-m", "ideawork", *arguments, "--json"]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment
        )
        self.results, self.problems = queue.Queue(), queue.Queue()
        for stream, lines in (
            (self.process.stdout, self.results),
            (self.process.stderr, self.problems),
        ):
            threading.Thread(
                target=lambda s=stream, q=lines: list(map(q.put, s)), daemon=True
            ).start()

    def next(self):
        return json.loads(self.results.get(timeout=PATIENCE))

    def until(self, text):
        """The first result that quotes this text. A save may be seen in halves."""
        while text not in json.dumps(result := self.next()):
            pass
        return result

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(PATIENCE)


@pytest.fixture
def watching(founder):
    started = []
    yield lambda *arguments: started.append(Watching(founder, *arguments)) or started[-1]
    for one in started:
        one.process.kill()
        one.process.wait()


@pytest.mark.parametrize("how", ["--watch", "--poll"])
def test_every_way_of_saving_is_seen_and_one_file_is_kept(founder, watching, how):
    path = founder.write("Paying customers: 1")
    watch = watching("evaluate", "acme", "vc", how)
    watch.next()

    founder.write("Paying customers: 22", "00-overview.md___jb_tmp___").replace(path)
    watch.until("customers: 22")
    path.rename(path.with_name("00-overview.md~"))
    founder.write("Paying customers: 333")
    watch.until("customers: 333")
    for number in range(4400, 4445):
        founder.write(f"---\ntags: [\nPaying customers: {number}"[: 40 if number == 4444 else 9])
    founder.write("Paying customers: 4444")
    watch.until("customers: 4444")
    note = founder.write("Retention: 91%", "notes/new/call.md")
    watch.until("Retention: 91%")
    note.unlink()
    assert "Retention: 91%" not in json.dumps(watch.next())
    (founder.root / "founder.md").write_text("Years in the field: 12")
    last = watch.until("field: 12")

    assert watch.stop() == 0
    assert [str(path) for path in founder.saved()] == [last["file"]]
    assert founder.json("show", "acme")["findings"] == last["findings"]


def test_a_watch_outlives_its_folder_and_commits_when_it_ends(founder, watching):
    founder.run("init")
    founder.git("commit", "-qm", "Start", "--allow-empty")
    founder.git("branch", "empty")
    founder.write("Paying customers: 1")
    founder.run("evaluate", "acme", "vc")
    watch = watching("evaluate", "acme", "vc", "--watch")
    watch.next()
    founder.git("switch", "-q", "empty")
    assert "Warning" in watch.problems.get(timeout=PATIENCE)
    founder.git("switch", "-q", "main")
    watch.until("customers: 1")
    founder.write("Paying customers: 22")
    watch.until("customers: 22")
    assert watch.stop() == 0
    assert founder.git("status", "--porcelain", "ideas") == "" and len(founder.saved()) == 2


def test_clarity_can_be_watched(founder, watching):
    founder.example("my-idea")
    watch = watching("clarity", "my-idea", "--watch")
    before = watch.next()["startup_score"]["overall_score"]
    shutil.copy(
        founder.example("everything-app") / "02-lean-canvas.md", founder.root / "ideas/my-idea"
    )
    assert watch.until("NO GO")["startup_score"]["overall_score"] < before
    assert watch.stop() == 0 and len(founder.saved("my-idea", "clarity")) == 1


def watch_of(founder, **options):
    return Watch(find_idea("acme", founder.root), ["market"], Options(**options), clarity=False)


def test_what_changes_no_words_gives_no_result(founder):
    path = founder.write("Paying customers: 1")
    watch = watch_of(founder)
    assert watch.refresh().result
    founder.write("Paying customers: 1  \r\n")
    founder.write("swap", ".00-overview.md.swp")
    path.chmod(0o600)
    assert watch.refresh() is None


def test_a_file_that_was_committed_or_changed_by_someone_else_is_left_alone(founder):
    def file_after(count):
        founder.write(f"Potential customers: {count}")
        return watch.refresh().result.file

    founder.git("init", "-q")
    founder.write("Words.")
    watch = watch_of(founder)
    first = file_after(1)
    assert file_after(2) == first
    founder.run("save", "acme")
    second = file_after(3)
    second.write_text(second.read_text("utf-8") + "My note.", "utf-8")
    assert len({first, second, file_after(4)}) == 3
    assert second.read_text("utf-8").endswith("My note.")


def test_an_edit_during_a_run_is_picked_up(founder, server):
    founder.write("Farriers wait.")
    server.decide = lambda criterion, call: founder.write("Farriers wait all day.") and ("FAIL",)
    watch = watch_of(founder, research=False)
    assert watch.refresh().result.evaluation.hashes != watch.refresh().result.evaluation.hashes


def test_a_paid_watch_counts_its_cost_and_pauses_at_the_budget(founder, server):
    server.route = lambda call: ["market.market_size"]
    founder.write("Farriers wait.")
    watch, spent = watch_of(founder, research=False, budget=0.2), [0]
    while not (update := watch.refresh()).problem:
        assert update.spent > spent[-1]
        spent.append(update.spent)
        founder.write(f"Farriers wait.\n\nThere are about {len(spent)} thousand of them.")
    assert "Paused" in update.problem and len(spent) > 2 and update.spent <= 0.2
    server.calls.clear()
    founder.write("Farriers leave.")
    assert watch.refresh() is None and server.calls == []
