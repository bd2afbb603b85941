import re

import pytest
from loopback import KEY, Fault, page, search_blocks

SENTENCE = "Farriers lose a day a week to stables that forget them."
CANVAS = f"## Problem\n{SENTENCE}\n\n## Customer segments\nFarriers in Kent\n"
FOUND = "Stables spend $90 a month on <b>reminder</b> calls"


@pytest.fixture(autouse=True)
def idea(founder, server):
    founder.write(CANVAS, "02-lean-canvas.md")
    server.decide = lambda criterion, call: ("PASS", FOUND) if FOUND in call.text else ("FAIL",)


@pytest.fixture
def exa(monkeypatch):
    monkeypatch.setenv("EXA_API_KEY", KEY)


def tiers(result):
    return {finding["tier"] for finding in result["findings"] if finding["status"] == "PASS"}


def test_exa_is_searched_saved_routed_and_quoted(founder, server, exa):
    result = founder.json("evaluate", "acme")
    assert 6 <= len(server.of("exa")) == result["usage"]["searches"] <= 10 and not server.of(
        "search"
    )
    assert (result["scores"]["market_analyst"]["overall"], tiers(result)) == (
        100,
        {"Research-Backed"},
    )

    [saved] = founder.saved(kind="research")
    quote = next(quote for finding in result["findings"] for quote in finding["quotes"])
    assert quote["file"] == saved.name and quote["url"].startswith("https://example.com/")
    assert quote["text"] in saved.read_text("utf-8").split("\n")[quote["line"] - 1]

    seen = {
        call.dimension: set(re.findall(r"farriers-(\w+)", call.text))
        for call in server.of("answers")
    }
    assert seen["vc.tam"] == {"market"} and seen["vc.timing"] == {"timing"}
    assert seen["clarity.problem_specificity"] == seen["vc.team"] == set()

    report = founder.saved()[0].read_text("utf-8")
    assert "| Diary \\| reminders | $20 | No rebooking |" in report
    assert "Phantom" not in report + saved.read_text("utf-8")


@pytest.mark.parametrize(("status", "tier"), [("PASS", "Verified"), ("FAIL", "Research-Backed")])
def test_research_verifies_the_founder_only_when_it_agrees(founder, server, exa, status, tier):
    server.decide = lambda criterion, call: (status, FOUND, SENTENCE)
    assert founder.json("evaluate", "acme", "market")["findings"][0]["tier"] == tier


def test_only_retrieved_words_can_be_quoted(founder, server, exa):
    server.decide = lambda criterion, call: ("PASS", "No rebooking", "Found by Exa")
    assert founder.json("evaluate", "acme", "market")["combined_score"] == 20


def test_research_is_reused_until_it_is_old_or_the_subject_changes(founder, server, exa):
    def files_after(*arguments):
        founder.run(*(arguments or ("evaluate", "acme", "market")))
        return len(founder.saved(kind="research"))

    assert files_after() == 1
    founder.write("We have a logo now.", "notes.md")
    assert files_after() == 1
    founder.write(CANVAS.replace("Kent", "Texas"), "02-lean-canvas.md")
    assert files_after() == 2
    newest = founder.saved(kind="research")[-1]
    newest.write_text(
        re.sub(r'created: "\d{4}', 'created: "2020', newest.read_text("utf-8")), "utf-8"
    )
    assert files_after() == 3
    assert files_after("research", "acme") == 4
    quoted = {
        q["file"]
        for f in founder.json("evaluate", "acme", "market")["findings"]
        for q in f["quotes"]
    }
    assert quoted == {founder.saved(kind="research")[-1].name}


@pytest.mark.parametrize("fault", [Fault(401), Fault(402), Fault(500), Fault()])
def test_claudes_search_steps_in_when_exa_fails_or_finds_nothing(founder, server, exa, fault):
    server.fault = lambda call: fault if call.kind == "exa" else None
    result = founder.json("evaluate", "acme", "market")
    assert (
        result["combined_score"] == 100 and "so Claude's web search was used" in result["notes"][0]
    )
    saved = founder.saved(kind="research")[0].read_text("utf-8")
    assert "Never retrieved" not in saved and "own words" not in saved


def test_a_paused_search_is_continued(founder, server):
    paused = Fault(stop="pause_turn", blocks=search_blocks("paused")[:1])
    server.fault = lambda call: (
        paused if call.kind == "search" and len(call.body["messages"]) == 1 else None
    )
    assert tiers(founder.json("evaluate", "acme", "market")) == {"Research-Backed"}
    assert [call.body["messages"][-1]["role"] for call in server.of("search")].count(
        "assistant"
    ) == 4


@pytest.mark.parametrize(
    "fault",
    [Fault(blocks=search_blocks("q", "unavailable")), Fault(400, "Search is disabled"), "Nothing."],
)
def test_with_no_research_the_documents_alone_are_scored_and_the_report_says_so(
    founder, server, fault
):
    server.fault = lambda call: fault if call.kind == "search" else None
    result = founder.json("evaluate", "acme", "market")
    assert "the documents alone" in result["notes"][-1] and not result["partial"]
    assert founder.saved(kind="research") == []
    server.calls.clear()
    assert founder.json("evaluate", "acme", "market") == result and server.calls == []
    assert "No research was found" in founder.error("research", "acme")


def test_deep_gives_each_dimension_three_searches_of_its_own(founder, server, exa):
    def plan(call):
        about = re.search(r"points about (.*):", call.text)
        rows = (
            ",".join(f'{{"topic": "", "query": "{"x" * n} {about[1]}"}}' for n in range(1, 6))
            if about
            else ""
        )
        return f'{{"queries": [{rows}]}}' if call.kind == "queries" else None

    server.fault = plan
    founder.run("evaluate", "acme", "market", "--deep")
    assert len(server.of("exa")) == 6 + 5 * 3
    own = page("x Competitive Landscape")
    assert [c.dimension for c in server.of("answers") if own in c.text] == [
        "market_analyst.competitive_landscape"
    ]


def test_the_local_judge_researches_only_when_asked(founder, server, exa):
    founder.run("evaluate", "acme", "--judge", "local")
    assert server.calls == []
    shown = founder.run("evaluate", "acme", "--judge", "local", "--research").stdout
    assert "offline estimate by the local judge; searches go to Exa" in shown.splitlines()[0]
    assert {call.kind for call in server.calls} == {"exa"}
    assert len(founder.saved(kind="research")) == 1


def test_no_save_uses_research_without_writing_it(founder, server, exa):
    assert founder.json("evaluate", "acme", "market", "--no-save")["combined_score"] == 100
    assert [path.name for path in (founder.root / "ideas/acme").iterdir()] == ["02-lean-canvas.md"]
