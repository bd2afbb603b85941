"""With a paid judge, an edit re-judges only what it touches."""

import pytest
from loopback import Fault

PAIN = "Farriers lose a day a week to stables that forget them."
PRICE = "We will charge forty dollars a month for each farrier."
TEXT = f"# Acme\n\n{PAIN}\n\n{PRICE}\n\nThe van needs new tyres before the winter comes.\n"
CANVAS = "## Problem\nStables forget the farrier.\n\n## Solution\nA text the day before.\n"
RUN = ("evaluate", "acme", "--no-research")


@pytest.fixture
def first(founder, server):
    def decide(criterion, call):
        if call.dimension.startswith("clarity"):
            return "PASS", "Stables forget the farrier."
        return ("PASS", PRICE[:20]) if call.dimension == "vc.business_model" else ("PASS", PAIN)

    founder.write(TEXT)
    founder.write(CANVAS, "02-lean-canvas.md")
    server.decide = decide
    server.claims = [{"claim": "Farriers lose a day", "quote": PAIN, "dimension": "urgency"}]
    result = founder.json(*RUN)
    server.calls.clear()
    server.decide = lambda criterion, call: ("FAIL",)
    return result


def asked(server):
    return sorted(call.dimension for call in server.of("answers"))


def test_an_unrelated_edit_costs_one_cheap_call_and_moves_only_the_lines(founder, server, first):
    founder.write(
        TEXT.replace("# Acme\n", "# Acme\n\nOur logo is going to be a green horseshoe.\n")
    )
    result = founder.json(*RUN)
    assert [call.body["model"] for call in server.calls] == ["claude-haiku-5-5"]
    assert (result["scores"], result["summary"]) == (first["scores"], first["summary"])
    assert result["findings"][0]["quotes"][0]["line"] == result["hypotheses"][0]["line"] == 5
    assert result["carried_over"] == 43 and "43 of 43" in result["notes"][0]


def test_rewrapping_or_a_comment_costs_no_call(founder, server, first):
    founder.write(TEXT.replace("a week to", "a week\nto") + "\n<!-- To do. -->\n")
    assert founder.json(*RUN)["scores"] == first["scores"] and server.calls == []


def test_the_router_names_what_is_asked_again_and_sees_what_went(founder, server, first):
    server.route = lambda call: ["vc.traction", "tweak.willingness_to_pay"]
    founder.write(TEXT.replace("The van needs new tyres", "Eleven farriers have paid"))
    result = founder.json(*RUN)
    assert asked(server) == ["tweakidea.willingness_to_pay", "vc.traction"]
    assert "Eleven farriers" in server.calls[0].text and "new tyres" in server.calls[0].text
    moved = founder.json("diff", "acme")["dimensions"]
    assert [move["dimension"] for move in moved] == ["traction", "willingness_to_pay"]
    assert result["carried_over"] == 41


@pytest.mark.parametrize(
    "new", [PRICE.replace("forty", "four"), f"~~{PRICE}~~", "", f"## Dropped\n\n{PRICE}"]
)
def test_a_dimension_is_asked_again_when_a_passage_that_it_quoted_changes(
    founder, server, first, new
):
    founder.write(TEXT.replace(PRICE, new))
    founder.run(*RUN)
    assert asked(server) == ["vc.business_model"]


def test_clarity_is_asked_again_only_when_the_canvas_changes(founder, server, first):
    founder.write(CANVAS + "\n## Channels\nThe farriers' guild in Kent.\n", "02-lean-canvas.md")
    founder.run(*RUN)
    assert asked(server) == ["clarity.problem_specificity"]


@pytest.mark.parametrize(
    "fault",
    [
        Fault(500),
        Fault(404),
        "No idea.",
        '{"dimensions": ["vc.vibes"]}',
        '{"dimensions": [], "unsure": true}',
    ],
)
def test_when_routing_fails_or_is_unsure_everything_is_asked(founder, server, first, fault):
    server.fault = lambda call: fault if call.kind == "dimensions" else None
    founder.write("We met a farrier called Jo at the county show.", "notes.md")
    founder.run(*RUN)
    assert len(asked(server)) == 37


@pytest.mark.parametrize("arguments", [["--fresh"], ["--model", "claude-opus-5-6"], ["prompt"]])
def test_fresh_or_another_model_or_prompt_asks_everything(founder, server, first, arguments):
    if arguments == ["prompt"]:
        (founder.root / "references/prompts").mkdir(parents=True)
        (founder.root / "references/prompts/dimension.md").write_text("Be harsh.")
        arguments = []
    founder.run(*RUN, *arguments)
    assert len(asked(server)) == 38 and not server.of("dimensions")


def test_a_score_that_moves_on_the_same_evidence_is_called_that(founder, server, first):
    founder.run(*RUN, "--fresh")
    assert {move["evidence_changed"] for move in founder.json("diff", "acme")["dimensions"]} == {
        False
    }
    assert "No change of evidence" in founder.run("diff", "acme").stdout


def test_the_local_judge_equals_its_own_cold_run(founder, cache_folder):
    overview = founder.example("my-idea") / "00-overview.md"
    founder.findings("my-idea")
    overview.write_text("Forty cleaners now pay us.\n\n" + overview.read_text("utf-8"), "utf-8")
    warm = founder.findings("my-idea")
    for path in cache_folder.glob("readings-*"):
        path.unlink()
    assert founder.findings("my-idea") == warm


def test_an_outage_after_an_edit_saves_nothing(founder, server, first):
    server.fault = lambda call: Fault(529)
    founder.write("We met a farrier called Jo at the county show.", "notes.md")
    assert "scored nothing" in founder.error(*RUN)
    assert len(founder.saved()) == 1


def test_a_wrong_key_fails_once_after_an_edit_too(founder, server, first):
    server.fault = lambda call: Fault(401)
    founder.write("We met a farrier called Jo at the county show.", "notes.md")
    assert "key was refused" in founder.error(*RUN) and len(server.calls) == 1


def test_a_removal_that_cannot_be_shown_to_the_router_asks_again(
    founder, server, first, cache_folder
):
    for path in cache_folder.glob("passages-*"):
        path.unlink()
    founder.write(TEXT.partition("The van")[0])
    founder.run(*RUN)
    assert len(asked(server)) == 37


def test_fenced_data_reaches_the_router(founder, server, first):
    founder.write(TEXT + "\n```csv\nmonth,paying\nApril,0\n```\n")
    founder.run(*RUN)
    assert "April,0" in server.of("dimensions")[0].text


def test_undoing_an_edit_brings_back_the_evaluation_of_those_words(founder, server, first):
    founder.write(TEXT.replace("forty", "four"))
    founder.run(*RUN)
    founder.write(TEXT)
    assert founder.json(*RUN)["file"] == founder.json("show", "acme")["file"] == first["file"]
