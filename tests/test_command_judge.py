import shlex
import sys

import pytest

JUDGE = """
import json, re, sys
asked = re.search(r'^{"questions".*', sys.stdin.read(), re.M)
passed = {"status": "PASS", "quotes": ["Farriers wait."]}
answers = [
    q | {"criteria": [c | passed for c in q["criteria"]]}
    for q in (json.loads(asked[0])["questions"] if asked else [])
]
print("Here you are:", json.dumps({"answers": answers, "hypotheses": [], "summary": "Fine."}))
"""


@pytest.fixture
def command(founder, tmp_path):
    def write(script, *arguments):
        (tmp_path / "judge.py").write_text(script)
        return shlex.join([sys.executable, "-S", str(tmp_path / "judge.py"), *arguments])

    founder.write("Farriers wait.")
    return write


def test_a_program_judges_and_its_arguments_are_not_recorded(founder, command):
    result = founder.json("evaluate", "acme", "market", "--judge-command", command(JUDGE, "s3cret"))
    assert (result["judge"]["name"], result["combined_score"], result["summary"]) == (
        "command",
        100,
        "Fine.",
    )
    assert "s3cret" not in founder.saved()[0].read_text("utf-8")


@pytest.mark.parametrize("source", ["environment", "settings"])
def test_a_named_program_runs_only_when_that_judge_is_chosen(
    founder, command, monkeypatch, tmp_path, source
):
    if source == "environment":
        monkeypatch.setenv("IDEAWORK_JUDGE_COMMAND", command(JUDGE))
    else:
        (tmp_path / "settings.yaml").write_text(f"judge_command: {command(JUDGE)}")
    assert founder.json("evaluate", "acme", "market")["judge"]["name"] == "local"
    assert founder.json("evaluate", "acme", "market", "--judge", "command")["combined_score"] == 100


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("raise SystemExit('Not logged in')", "exited with 1 (Not logged in)"),
        ("print('Hm.')", "no usable answer"),
    ],
)
def test_a_program_that_fails_is_an_error(founder, command, script, message):
    assert message in founder.error(
        "evaluate", "acme", "market", "--judge-command", command(script)
    )
    assert founder.saved() == []


def test_a_program_that_is_not_there_or_not_named(founder, command):
    assert "Cannot run ./absent" in founder.error("evaluate", "acme", "--judge-command", "./absent")
    assert "--judge-command" in founder.error("evaluate", "acme", "--judge", "command")
