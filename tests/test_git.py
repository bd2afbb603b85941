"""save, history, diff and --at, in real repositories."""

import re
import shutil
import time

import pytest
from conftest import Founder

BEFORE = "We sell reminder texts to farriers.\n\nPaying customers: 0\n"
AFTER = BEFORE.replace(": 0", ": 3")


@pytest.fixture
def repository(founder):
    founder.run("init")
    founder.write(BEFORE)
    return founder


def committed(founder):
    return [
        re.sub(r"\d{8}-\d{6}", "X", name)
        for name in founder.git("show", "--name-only", "--format=").split("\n")
    ]


def two_evaluations(founder):
    founder.run("evaluate", "acme", "vc")
    founder.write(AFTER)
    founder.run("evaluate", "acme", "vc")


def test_after_init_an_evaluation_commits_the_idea_and_the_profile_alone(repository):
    repository.write("Another.", idea="other")
    repository.write("swap", ".00-overview.md.swp")
    (repository.root / "staged.txt").write_text("Mine.")
    repository.git("add", "staged.txt")
    two = repository.run("evaluate", "acme", "vc")
    assert committed(repository) == [
        "founder.md",
        "ideas/acme/00-overview.md",
        "ideas/acme/evaluation-X.md",
    ]
    assert (
        repository.git("diff", "--cached", "--name-only") == "staged.txt"
        and "Committed" in two.stderr
    )

    repository.write(AFTER)
    repository.run("evaluate", "acme", "vc")
    assert re.fullmatch(
        r"acme: combined \d+ → \d+ \(\+\d+\), offline estimate",
        repository.git("log", "-1", "--format=%s"),
    )


def test_elsewhere_nothing_is_committed_unasked(founder):
    founder.git("init", "-q")
    founder.write(BEFORE, idea="[a]*")
    founder.write(BEFORE, idea="abc")
    founder.run("evaluate", "[a]*", "vc")
    assert founder.git("rev-list", "--all") == ""
    assert "--force; $(x)" in founder.json("save", "[a]*", "-m", "--force; $(x)")["message"]
    assert committed(founder) == ["ideas/[a]*/00-overview.md", "ideas/[a]*/evaluation-X.md"]
    assert founder.json("save", "[a]*")["commit"] is None


def _no_identity(founder, monkeypatch):
    (founder.root.parent / "gitconfig").write_text("[user]\nuseConfigOnly = true\n")


def _hook(founder, monkeypatch):
    hook = founder.root / ".git/hooks/pre-commit"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text("#!/bin/sh\necho Not on a Friday >&2\nexit 1\n")
    hook.chmod(0o755)


OBSTACLES = {
    "git could not be run": lambda founder, monkeypatch: monkeypatch.setenv("PATH", "/nowhere"),
    "not in a git repository": lambda founder, _: shutil.rmtree(founder.root / ".git"),
    "no identity": _no_identity,
    "merge is in progress": lambda founder, _: (founder.root / ".git/MERGE_HEAD").write_text(
        "0" * 40
    ),
    "git ignores": lambda founder, _: (founder.root / ".gitignore").write_text("ideas/\n"),
    "Not on a Friday": _hook,
}


@pytest.mark.parametrize("message", OBSTACLES)
def test_an_obstacle_is_a_note_and_the_evaluation_is_still_saved(repository, monkeypatch, message):
    OBSTACLES[message](repository, monkeypatch)
    assert message in repository.run("evaluate", "acme", "vc").stderr
    assert len(repository.saved()) == 1
    assert message in repository.error("save", "acme")
    if message == "Not on a Friday":
        assert repository.git("ls-files") == ""


def test_history_follows_a_rename_and_marks_another_judge_and_a_partial_run(repository):
    two_evaluations(repository)
    repository.git("mv", "ideas/acme", "ideas/hoof")
    repository.git("commit", "-qm", "Rename")
    answers = repository.answers(lambda criterion: ("FAIL",), "vc", idea="hoof")
    answers.write_text(answers.read_text().replace("founder_relevant", "other"))
    repository.run("agent", "answer", "hoof", answers, status=3)

    history = repository.json("history", "hoof")
    scored = [event for event in history["timeline"] if event["type"] == "evaluation"]
    assert len(history["timeline"]) - len(scored) == 4
    assert [(event["changed"], event["partial"]) for event in scored] == [
        ([], False),
        ([], False),
        (["judge"], True),
    ]
    assert history["trends"]["vc"] == [event["combined_score"] for event in scored[:2]]
    shown = repository.run("history", "hoof").stdout
    assert all(text in shown for text in ("Rename", "judge changed", "partial", "Trend"))
    assert (
        repository.json("evaluate", "hoof", "vc", "--at", "HEAD~3")["combined_score"]
        == scored[0]["combined_score"]
    )


def test_diff_gives_the_criterion_and_the_quotes_without_git(founder):
    founder.write(BEFORE)
    assert "no two evaluations" in founder.error("diff", "acme")
    two_evaluations(founder)
    move = next(
        m for m in founder.json("diff", "acme")["dimensions"] if m["dimension"] == "traction"
    )
    flip = move["flips"][-1]
    assert (move["before"], move["after"], move["evidence_changed"]) == (1, 3, True)
    assert (flip["criterion"], flip["before"], flip["after"]) == ("first_customers", "FAIL", "PASS")
    assert [q["text"] for q in flip["went"] + flip["appeared"]] == [
        "Paying customers: 0",
        "Paying customers: 3",
    ]
    assert "+ “Paying customers: 3” 00-overview.md:3" in founder.run("diff", "acme").stdout


def test_diff_takes_files_dates_and_revisions(repository):
    two_evaluations(repository)
    old, new = repository.saved()
    expected = repository.json("diff", "acme")["dimensions"]
    assert expected
    for points in (
        [old.name],
        [old, new],
        ["HEAD~1"],
        ["HEAD~1", "HEAD"],
        [old.stem, "2099-01-01"],
    ):
        assert repository.json("diff", "acme", *points)["dimensions"] == expected
    assert "had not been evaluated by" in repository.error("diff", "acme", "2001-01-01")
    assert "not an evaluation file" in repository.error("diff", "acme", "--", "--output=x")


def test_at_scores_the_past_and_touches_nothing(repository):
    (repository.root / "founder.md").write_text("Years in the field: 12")
    repository.run("save", "acme")
    then = repository.json("evaluate", "acme", "--no-save")
    repository.write(AFTER)
    (repository.root / "founder.md").write_text("")
    status = repository.git("status", "--porcelain")
    result = repository.json("evaluate", "acme", "--at", "HEAD")
    assert (result["findings"], result["file"]) == (then["findings"], None)
    assert repository.git("status", "--porcelain") == status
    assert "no git revision 'nope'" in repository.error("evaluate", "acme", "--at", "nope")


@pytest.fixture
def zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()


def test_two_cofounders_merge_across_time_zones(repository, zone):
    repository.git("add", ".")
    repository.git("commit", "-qm", "Start")
    repository.git("clone", "-q", ".", "../clone")
    other = Founder(repository.root.parent / "clone")
    zone("NZST-12")
    repository.write("Full-time founders: 1", "team.md")
    earlier = repository.json("evaluate", "acme", "vc")
    time.sleep(1.05)  # so that the two differ in `created`, which is in whole seconds
    zone("PST8")
    other.write(AFTER)
    later = other.json("-C", other.root, "evaluate", "acme", "vc")
    repository.git("pull", "-q", "--no-rebase", "--no-edit", "../clone")

    events = repository.json("history", "acme")["timeline"]
    assert [e["created"] for e in events if e["type"] == "evaluation"] == [
        earlier["created"],
        later["created"],
    ]
    shown = repository.json("show", "acme")
    assert (shown["created"], shown["stale"]) == (later["created"], True)


def test_a_folder_renamed_by_hand_keeps_its_history(repository):
    repository.run("evaluate", "acme", "vc")
    (repository.root / "ideas/acme").rename(repository.root / "ideas/hoof")
    repository.run("save", "hoof")
    assert repository.git("status", "--porcelain", "ideas") == ""
    assert len(repository.json("history", "hoof")["timeline"]) == 3
