"""idea evaluate -i."""

import pytest

ASSUMPTIONS = (
    "# Café bets\r\n\r\n- Stables will pay $40 a month\r\n- Vets want it\r\n- Texts get read"
)


def statuses(result):
    return {hypothesis["text"]: hypothesis["status"] for hypothesis in result["hypotheses"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_answers_are_added_to_the_documents_and_never_asked_again(founder, encoding):
    path = founder.write(ASSUMPTIONS.encode(encoding), "03-assumptions.md")
    typed = [
        "maybe",
        "y",
        "Nine of ten paid – in €",
        "n",
        "",
        "",
        "Nine years",
        "Forty",
        "",
        "I am a farrier.",
    ]
    result = founder.json("evaluate", "acme", "-i", input="\n".join(typed))
    assert statuses(result) == {
        "Stables will pay $40 a month": "confirmed",
        "Vets want it": "refuted",
        "Texts get read": "unconfirmed",
    }
    text = path.read_bytes().decode(encoding)
    assert text.startswith(ASSUMPTIONS) and "Nine of ten paid – in €\r\n" in text
    assert text.count("\n") == text.count("\r\n")
    assert "I am a farrier." in (founder.root / "founder.md").read_text()

    again = founder.run("evaluate", "acme", "-i", input="").stderr
    assert again.count("\n> ") == 1 and "Texts get read" in again
    assert len(founder.saved()) == 1


def test_a_models_claims_are_asked_once_and_fit_answers_reach_only_the_founder_dimensions(
    founder, server
):
    founder.write("Stables would gladly pay for this.")
    claim = {
        "claim": "Stables will pay",
        "quote": "Stables would gladly pay",
        "dimension": "urgency",
    }
    server.claims = [claim]
    server.decide = lambda criterion, call: ("PASS", "Stables would gladly pay for this.")
    arguments = "evaluate", "acme", "vc", "--no-research", "-i"
    result = founder.json(*arguments, input="n\nNone of six did\nSince 2010\nAll of Kent\n")
    assert statuses(result) == {"Stables will pay": "refuted"} and result["combined_score"] == 20
    assert all("[REFUTED] Stables will pay" in call.text for call in server.of("answers"))
    told = {call.dimension for call in server.of("answers") if "All of Kent" in call.text}
    assert told == {"vc.team", "vc.technology"}

    server.claims = [claim | {"claim": "Stables are willing to pay"}]
    again = founder.run(*arguments, input="").stderr
    assert "willing" not in again and "shod" not in again


def test_nothing_is_asked_without_i_and_i_needs_a_folder(founder):
    founder.write("- Vets want it", "03-assumptions.md")
    assert founder.run("evaluate", "acme", input="y\n").stderr == ""
    assert "needs a folder" in founder.error("evaluate", "acme", "-i", "--no-save")


def test_at_a_terminal_a_missing_idea_is_captured(founder, monkeypatch):
    monkeypatch.setattr("ideawork.cli.common.at_terminal", lambda: True)
    founder.run("evaluate", input="Reminder texts for farriers\n")
    assert len(founder.saved("reminder-texts-farriers")) == 1
