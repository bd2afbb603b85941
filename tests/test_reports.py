"""What people read. The snapshots use fixed answers, so new weights do not change them."""

import re
import shutil
from pathlib import Path

import frontmatter
import pytest

from ideawork.cli import main

ROOT = Path(__file__).parent.parent
OVERVIEW = """# Acme

Farriers lose a day a week to stables that forget them.
We hope that forty stables will pay by June.
"""
CANVAS = "## Problem\nStables forget the farrier.\n\n## Solution\nA text the day before.\n"
HOSTILE = "We sell [bold red]x[/] | <script>y</script> ``` </details> \x1b[2J to farriers: yes"


def steady(text):
    text = re.sub(r"\d{8}-\d{6}", "STAMP", text)
    return re.sub(r"\d{4}-\d\d-\d\d(T[\d:+-]+)?|\"?\b[0-9a-f]{16}\b\"?", "…", text)


def middling(criterion):
    if criterion["level"] is None:
        clear = (
            criterion["id"].startswith(("problem", "solution")) and "figure" not in criterion["id"]
        )
        return ("PASS", "Stables forget the farrier.") if clear else ("FAIL",)
    if criterion["id"] == "first_customers":
        return "CONDITIONAL", "We hope that forty stables will pay by June."
    if criterion["id"] == "problem_costly":
        return "PASS", "Stables will answer a text"
    if criterion["level"] > 3 or criterion["id"] in ("founder_relevant", "outside_pressure"):
        return ("FAIL",)
    return "PASS", "Farriers lose a day a week"


@pytest.fixture
def judged(founder):
    founder.write(OVERVIEW)
    founder.write(CANVAS, "02-lean-canvas.md")
    founder.write("- Stables will answer a text\n- ~~Vets want it~~\n", "03-assumptions.md")
    return founder.run("agent", "answer", "acme", founder.answers(middling)).stdout


def test_the_terminal_report(judged, snapshot):
    assert steady(judged) == snapshot


def test_one_dimension(founder, judged, snapshot):
    assert founder.run("show", "acme", "vc.traction").stdout == snapshot


def test_the_saved_report(founder, judged, snapshot):
    assert steady(founder.saved()[0].read_text("utf-8").partition("<details>")[0]) == snapshot


def test_clarity_in_the_terminal_and_saved(founder, judged, snapshot):
    assert steady(founder.run("clarity", "acme").stdout) == snapshot
    assert steady(founder.saved(kind="clarity")[0].read_text("utf-8")) == snapshot


def test_too_early(founder, snapshot):
    founder.write(OVERVIEW)
    answers = founder.answers(
        lambda c: (
            ("PASS", "Farriers lose a day a week") if c["id"] == "problem_stated" else ("FAIL",)
        ),
        "vc",
        "tweak",
    )
    assert steady(founder.run("agent", "answer", "acme", answers).stdout) == snapshot


@pytest.mark.parametrize("name", ["my-idea", "choir-parts", "everything-app"])
def test_the_summary_fits_one_screen(founder, name):
    founder.example(name)
    lines = founder.run("evaluate", name).stdout.splitlines()
    start = next(i for i, line in enumerate(lines) if line.startswith(("Summary", "Provisional")))
    assert "no text leaves this machine" in lines[0]
    assert len(lines) - start <= 23 and max(map(len, lines[1:])) <= 80


def test_a_founders_text_stays_text(founder):
    founder.write(f"# Acme\n\n{HOSTILE}\n\n{OVERVIEW}", idea="no: [x]")
    answers = founder.answers(lambda criterion: ("PASS", HOSTILE), "market", idea="no: [x]")
    shown = founder.run("agent", "answer", "no: [x]", answers, "--full").stdout
    assert "[bold red]x[/]" in shown and "\x1b" not in shown
    report = frontmatter.load(founder.saved("no: [x]")[0])
    assert report["idea"] == "no: [x]"
    assert not re.search(r"(?<!\\)<script|\x1b", report.content)
    assert report.content.count("```") == 2 and report.content.count("</details>") == 1
    assert founder.json("show", "no: [x]")["findings"][0]["quotes"][0]["text"] == HOSTILE


def test_a_format_1_file_always_opens(founder):
    folder = founder.write(OVERVIEW).parent
    shutil.copy(ROOT / "tests/fixtures/format-1.md", folder / "evaluation-20260101-000000.md")
    shown = founder.json("show", "acme")
    stored = frontmatter.load(folder / "evaluation-20260101-000000.md")
    assert (shown["scores"], shown["judge"]) == (stored["scores"], stored["judge"])
    assert any(finding["quotes"] for finding in shown["findings"])


def test_the_docs_name_every_command_and_no_other():
    commands = {*main.commands} - {"agent"} | {
        f"agent {c}" for c in main.commands["agent"].commands
    }
    manual = (ROOT / "docs/commands.md").read_text("utf-8")
    assert set(re.findall(r"^\| `idea ((?:agent )?\w+)", manual, re.MULTILINE)) == commands
