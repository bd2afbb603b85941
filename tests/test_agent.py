"""A coding agent as judge, which is also the way to test the checks on any judge's answers."""

import json

import pytest

SENTENCE = "Eleven stables pay us $40 a month."
OVERVIEW = f"""# Acme

<!-- Say how many pay. -->
{SENTENCE}

We rode with **1,100 farriers** – and “most” of them
keep [a diary](https://example.com/diary). ~~Vets love it too.~~

## Changelog

- Added the vets.
"""


def traction(founder, *quotes, status="PASS"):
    answers = founder.answers(lambda criterion: (status, *quotes), "vc")
    result = founder.json("agent", "answer", "acme", answers)
    return result, next(f for f in result["findings"] if f["criterion"] == "demand_signal")


def test_the_questions_cover_every_dimension_and_name_real_documents(founder):
    path = founder.write(OVERVIEW)
    sheet = founder.json("agent", "questions", "acme")
    assert sheet["documents"] == [str(path)]
    assert "CONDITIONAL" in sheet["instructions"]
    agents = [question["agent"] for question in sheet["questions"]]
    assert [agents.count(agent) for agent in dict.fromkeys(agents)] == [8, 5, 10, 14, 6]
    assert {"id", "level", "text"} <= sheet["questions"][0]["criteria"][0].keys()


def test_out_writes_one_file_for_each_agent(founder):
    founder.write(OVERVIEW)
    founder.run("agent", "questions", "acme", "vc", "yc", "--out", "q")
    sheets = [json.loads(path.read_text()) for path in sorted(founder.root.glob("q/*"))]
    assert [len(sheet["questions"]) for sheet in sheets] == [8, 10]


@pytest.mark.parametrize(
    ("quote", "line", "text"),
    [
        (SENTENCE, 4, SENTENCE),
        ("  Eleven   stables\npay us.", 4, "Eleven stables pay us"),
        (
            '1,100 farriers - and "most" of them keep a diary',
            6,
            "1,100 farriers** – and “most” of them\nkeep [a diary",
        ),
    ],
)
def test_a_quote_is_found_despite_whitespace_typography_and_marks(founder, quote, line, text):
    founder.write(OVERVIEW)
    result, finding = traction(founder, quote)
    assert finding["quotes"] == [{"file": "00-overview.md", "line": line, "text": text}]
    assert (finding["tier"], result["scores"]["vc"]["overall"]) == ("Founder-Asserted", 100)


@pytest.mark.parametrize(
    "quote",
    ["Twelve stables pay us", "100 farriers", "Say how many pay.", "Added the vets.", "..."],
)
def test_a_quote_that_is_not_evidence_is_dropped_and_earns_nothing(founder, quote):
    founder.write(OVERVIEW)
    result, finding = traction(founder, quote)
    assert (finding["status"], finding["quotes"]) == ("FAIL", [])
    assert result["scores"]["vc"]["overall"] == 20
    assert result["dropped_quotes"] == len(result["findings"])


def test_a_withdrawn_claim_fails(founder):
    founder.write(OVERVIEW)
    assert traction(founder, "Vets love it too.")[1]["status"] == "FAIL"


@pytest.mark.parametrize(
    ("written", "status"), [("Untested", "CONDITIONAL"), ("Refuted", "FAIL"), ("Validated", "PASS")]
)
def test_a_pass_on_a_hypothesis_follows_its_status(founder, written, status):
    table = f"| Assumption | Status |\n|---|---|\n| Stables will pay | {written} |\n"
    founder.write(table, "03-assumptions.md")
    assert traction(founder, "Stables will pay")[1]["status"] == status


def test_conditional_counts_toward_potential_only(founder):
    founder.write(OVERVIEW)
    answers = founder.answers(
        lambda c: ("PASS" if c["level"] < 4 else "CONDITIONAL", SENTENCE), "tweak"
    )
    tweak = founder.json("agent", "answer", "acme", answers)["scores"]["tweakidea"]
    assert (tweak["overall"], tweak["potential"], tweak["verdict"]) == (3.0, 5.0, "PIVOT")


def test_tiers_follow_where_the_quotes_came_from(founder):
    founder.write(OVERVIEW)
    founder.write("Stables spend $90 a month on reminders.", "research-20260101-120000.md")
    assert traction(founder, "Stables spend $90")[1]["tier"] == "Research-Backed"
    assert traction(founder, "Stables spend $90", SENTENCE)[1]["tier"] == "Verified"


def test_the_profile_reaches_only_the_dimensions_about_the_founders(founder):
    founder.write(OVERVIEW)
    (founder.root / "founder.md").write_text("I shod horses for nine years.")
    scores = traction(founder, "I shod horses")[0]["scores"]["vc"]["dimensions"]
    assert (scores["team"]["score"], scores["tam"]["score"]) == (5, 1)


def test_clarity_reads_the_canvas_alone_and_an_empty_box_scores_nothing(founder):
    founder.write(OVERVIEW)
    founder.write(
        "## Problem\nFarriers lose days to no-shows.\n\n## Solution\n", "02-lean-canvas.md"
    )

    def scores(quote):
        answers = founder.answers(lambda criterion: ("PASS", quote), "clarity")
        clarity = founder.json("agent", "answer", "acme", answers)["scores"]["clarity"]
        return [dimension["score"] for dimension in clarity["dimensions"].values()]

    assert scores(SENTENCE) == [0] * 6
    assert scores("Farriers lose days") == [100, 0, 0, 0, 0, 0]


def test_an_unanswered_dimension_is_null_and_the_run_is_partial(founder):
    founder.write(OVERVIEW)
    path = founder.answers(lambda criterion: ("PASS", SENTENCE), "vc")
    path.write_text(json.dumps({"answers": json.loads(path.read_text())["answers"][1:]}))
    result = founder.json("agent", "answer", "acme", path, status=3)
    assert result["scores"]["vc"]["dimensions"]["team"]["score"] is None
    assert (result["partial"], result["combined_score"], result["deal_breakers"]) == (True, 100, [])


def test_one_criterion_answered_two_ways_is_reported(founder):
    founder.write(OVERVIEW)
    statuses = iter(["PASS", "FAIL"] * 50)
    answers = founder.answers(
        lambda c: (next(statuses) if c["id"] == "paying_ten" else "PASS", SENTENCE), "vc"
    )
    assert "answered differently" in founder.run("agent", "answer", "acme", answers).stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "answers.json:1: not valid JSON"),
        ("[]", "'answers' must be a list"),
        ('{"answers": []}', "holds no answers"),
        ('{"answers": [{"agent": "angel"}]}', "no agent called 'angel'"),
        (
            '{"answers": [{"agent": "vc", "dimension": "luck", "criteria": []}]}',
            "no dimension vc.luck",
        ),
        (
            '{"answers": [{"agent": "vc", "dimension": "tam", "criteria": []}]}',
            "score no dimension",
        ),
        (
            '{"answers": [{"agent": "vc", "dimension": "tam", '
            '"criteria": [{"id": "x", "status": "5"}]}]}',
            "not a status",
        ),
    ],
)
def test_unusable_answers_are_an_error_and_save_nothing(founder, text, message):
    founder.write(OVERVIEW)
    (founder.root / "answers.json").write_text(text)
    assert message in founder.error("agent", "answer", "acme", "answers.json")
    assert founder.saved() == []


def test_an_offline_estimate_never_buries_a_models_evaluation(founder):
    founder.write(OVERVIEW)
    founder.run("agent", "answer", "acme", founder.answers(lambda criterion: ("PASS", SENTENCE)))
    assert founder.json("evaluate", "acme", "vc")["judge"]["name"] == "agent"
    assert founder.json("evaluate", "acme", "--judge", "local")["judge"]["name"] == "local"
    assert founder.json("show", "acme")["judge"]["name"] == "agent"

    founder.write("Two more have signed.", "notes.md")
    both = founder.run("evaluate", "acme").stdout
    assert "offline estimate" in both.splitlines()[0]
    assert "A model's evaluation" in both and "stale" in both and "100/100" in both


def test_install_writes_both_skills_and_keeps_one_that_was_edited(founder):
    founder.run("agent", "install")
    claude, codex = (founder.root / f / "skills/ideawork/SKILL.md" for f in (".claude", ".agents"))
    assert codex.read_text().startswith("---\nname: ideawork\ndescription:")
    claude.write_text("mine")
    assert "was kept" in founder.run("agent", "install").stderr
    assert claude.read_text() == "mine"
    founder.run("agent", "install", "--force")
    assert claude.read_text() == codex.read_text()
