"""Saving evaluations, and opening them again."""

import errno
import json
import re
from datetime import datetime

import frontmatter
import pytest

import ideawork

TEXT = "We sell reminder texts to farriers.\n\nPaying customers: 11\n"
OLDER_FORMAT = """---
type: evaluation
date: 2025-03-19
agents: [vc, market-analyst]
combined_score: 62
deal_breakers: ["Team scored 1/5"]
scores:
  vc:
    overall: 58
    dimensions:
      team: { score: 1, weight: 2.0 }
  market_analyst:
    overall: 66
    dimensions:
      market_size: { score: 4 }
weakest_dimension: { agent: "vc", dimension: "team", score: 1 }
---
Prose that is never parsed.
"""


def test_the_file_holds_what_json_prints_and_opens_again_whole(founder):
    founder.write(TEXT)
    printed = founder.json("evaluate", "acme")
    [path] = founder.saved()
    assert re.fullmatch(r"evaluation-\d{8}-\d{6}\.md", path.name) and printed["file"] == str(path)
    stored = json.loads(json.dumps(frontmatter.load(path).metadata, default=str))
    assert stored == {key: printed[key] for key in stored}
    assert stored["agents"] == ["vc", "market-analyst", "yc-founder-fit", "tweakidea", "clarity"]
    assert datetime.fromisoformat(stored["created"]).tzinfo is not None
    assert founder.json("show", "acme") == printed


def test_nothing_is_added_until_something_changes(founder):
    founder.write(TEXT)
    first = founder.json("evaluate", "acme")
    founder.write(TEXT.replace("\n", "\r\n"))
    assert founder.json("evaluate", "acme") == first
    founder.run("evaluate", "acme", "--no-save", "--fresh")
    assert len(founder.saved()) == 1

    founder.write(TEXT + "\nFull-time founders: 2\n")
    assert founder.json("list")["ideas"][0]["stale"]
    assert re.search(r"VC Investability +\d+/100  \+\d", founder.run("evaluate", "acme").stdout)
    assert len(founder.saved()) == 2


def test_four_runs_in_one_second_leave_four_files(founder, monkeypatch):
    class Stopped(datetime):
        @classmethod
        def now(cls):
            return datetime(2026, 3, 19, 23, 59, 58)

    monkeypatch.setattr("ideawork.actions.sitting.datetime", Stopped)
    founder.write(TEXT)
    files = [founder.json("evaluate", "acme", "--fresh")["file"] for _ in range(4)]
    assert [path.stem[11:] for path in founder.saved()] == [
        "20260319-235958",
        "20260319-235959",
        "20260320-000000",
        "20260320-000001",
    ]
    assert founder.json("show", "acme")["file"] == files[-1]


def test_evaluations_are_ordered_by_when_they_were_created(founder):
    founder.write(TEXT)
    founder.run("evaluate", "acme", "vc")
    older = founder.saved()[0].read_text("utf-8")
    founder.write(
        re.sub(r'created: ".*"', 'created: "2020-01-01T00:00:00+09:00"', older),
        "evaluation-20990101-000000.md",
    )
    assert founder.json("show", "acme")["file"] == str(founder.saved()[0])


def test_our_own_reports_are_never_evidence(founder):
    folder = founder.example("my-idea")
    before = founder.json("evaluate", "my-idea")
    founder.run("clarity", "my-idea")
    founder.saved("my-idea")[0].rename(folder / "for the bank.md")
    after = founder.json("evaluate", "my-idea", "--fresh")
    assert (after["hashes"], after["findings"]) == (before["hashes"], before["findings"])


def test_a_file_with_frontmatter_alone_opens_with_its_figures_as_stored(founder):
    founder.write(TEXT)
    founder.write(OLDER_FORMAT, "evaluation-20250319-101500.md")
    assert founder.json("list")["ideas"][0]["combined_score"] == 62
    shown = founder.run("show", "acme").stdout
    assert all(text in shown for text in ("58/100", "66/100", "62/100", "Team scored 1/5"))
    assert "1/5" in founder.run("show", "acme", "team").stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("---\nscores: [\n---\n", "not a readable evaluation"),
        ("---\nscores: {vc: {overall: high}}\n---\n", "not a readable evaluation"),
        ("", "not a readable evaluation"),
        (bytes(range(256)) * 4, "binary file"),
        ("---\nformat: 2\n---\n", "newer ideawork"),
    ],
)
def test_an_unreadable_evaluation_is_reported_and_hides_no_other(founder, content, message):
    founder.write(TEXT)
    good = founder.json("evaluate", "acme")
    founder.write(content, "evaluation-20990101-000000.md")
    for command in (["show", "acme"], ["list"], ["evaluate", "acme"]):
        result = founder.run(*command, "--json")
        assert message in result.stderr and "evaluation-20990101-000000.md" in result.stderr
        assert good["file"] in result.stdout


def test_a_file_cut_short_keeps_its_scores_and_is_not_shown_again_as_current(founder):
    founder.write(TEXT)
    whole = founder.json("evaluate", "acme")
    [path] = founder.saved()
    path.write_bytes(path.read_bytes()[:-500])
    assert founder.json("show", "acme")["combined_score"] == whole["combined_score"]
    assert founder.json("evaluate", "acme")["findings"] == whole["findings"]


def test_a_read_only_folder_is_an_error_with_a_remedy(founder, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    folder = founder.write(TEXT).parent
    monkeypatch.setattr("os.fsync", refuse)
    message = founder.error("evaluate", "acme")
    assert f"Cannot write in {folder}: Read-only" in message and "--no-save" in message
    assert [path.name for path in folder.iterdir()] == ["00-overview.md"]


def test_one_file_is_scored_in_place_and_nothing_is_saved(founder):
    (founder.root / "pitch.txt").write_text(TEXT)
    result = founder.json("evaluate", "pitch.txt")
    assert (result["file"], result["missing"]) == (None, [])
    assert result["scores"]["vc"]["dimensions"]["traction"]["score"] == 3
    assert [path.name for path in founder.root.iterdir()] == ["pitch.txt"]


def test_a_damaged_cache_costs_only_time(founder, cache_folder):
    founder.write(TEXT)
    before = founder.findings()
    for path in cache_folder.iterdir():
        path.write_text(path.read_text().replace("for", "against")[:-9])
    assert founder.findings() == before


def test_the_python_api(founder):
    founder.write(TEXT)
    result = ideawork.evaluate("acme", "vc")
    assert result.file == founder.saved()[0]
    assert result.evaluation.agent("vc").dimension("traction").score == 3
    assert ideawork.clarity("acme", save=False).evaluation.agent("clarity").overall is None
    with pytest.raises(ideawork.IdeaError, match="no idea called"):
        ideawork.evaluate("nothing")
