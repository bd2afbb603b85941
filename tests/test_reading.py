"""What counts as evidence, and how it is cut into passages."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ideawork.core.idea import Document
from ideawork.store.folder import load_contents
from ideawork.store.hypotheses import read_hypotheses
from ideawork.store.markdown import read_page
from ideawork.store.passages import PassageReader
from ideawork.store.reading import read_idea
from ideawork.store.workspace import find_idea

PROSE = "Farriers in Kent lose a day a week to stables that forget them. "
PROSE += "A café owner told us the same about her suppliers."
SAMPLE = f"# Acme\n\n## Problem\n\n{PROSE}\n\n- Price: £40 a month\n- Paying customers: 11\n"


def passages(text):
    return PassageReader(Document("a.md", text, text), read_page(text)).read()


def read(founder):
    place = find_idea("acme", founder.root)
    return read_idea(place, load_contents(place))


def test_a_passage_knows_its_line_heading_and_label():
    found = passages(SAMPLE)
    assert [(p.line, p.heading) for p in found] == [(n, "Problem") for n in (5, 5, 7, 8)]
    assert found[-1].fields == (("Paying customers", "11"),)


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        (SAMPLE + "\n————————\n").encode("cp1252"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("- ", "• "),
        SAMPLE.replace("- ", "* "),
        SAMPLE.replace("- ", ""),
        SAMPLE.replace(PROSE, textwrap.fill(PROSE, 30)),
        "---\ntags: [horses]\nPrice: $1\n---\n" + SAMPLE,
        '---\n{"tags": ["horses"]}\n---\n' + SAMPLE,
    ],
)
def test_the_same_words_read_the_same_however_they_are_saved(founder, saved):
    founder.write(saved)
    assert [p.words for p in read(founder).passages] == [p.words for p in passages(SAMPLE)]


def test_a_leading_block_that_is_not_a_mapping_is_text():
    assert [p.words for p in passages("---\nWe sell to farriers.\n---\n")] == [
        "We sell to farriers."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<!-- Eleven stables pay. -->",
        "## Changelog\n\n- Eleven stables pay.",
        "- [ ] Eleven stables pay.",
        "~~Eleven stables pay.~~",
        "How many customers pay?",
        "Paying customers: [number]",
        "Paying customers: TBD",
        "| # | Test | Result |\n|---|---|---|\n| 1 | | |",
    ],
)
def test_what_is_not_evidence(text):
    assert passages(text) == []


@pytest.mark.parametrize(
    ("text", "leads"),
    [
        ("Do you have revenue?\n\nYes, a little.", ["Do you have revenue?"]),
        ("Goals:\n\n- 40 stables\n\nWe live in Kent.", ["Goals", ""]),
        ("~~Vets will pay.~~ Not one did.", ["Withdrawn: Vets will pay"]),
    ],
)
def test_a_passage_keeps_the_words_that_it_answers(text, leads):
    assert [p.lead for p in passages(text)] == leads


@given(
    st.lists(
        st.sampled_from(
            [*"#|-*>~`[]:.\n ", "\n\n", "<!--", "-->", "~~", "---", "<br>", "Price", "11", "we pay"]
        )
    )
)
def test_any_markdown_gives_quotes_on_the_line_that_they_name(pieces):
    text = "".join(pieces)
    for passage in passages(text):
        assert passage.text.partition("\n")[0] in text.split("\n")[passage.line - 1]


def test_which_files_are_evidence(founder):
    kept = ["Notes/Call.TXT", "evaluation-notes.md", "research-interviews.md"]
    left_out = [
        ".draft.md",
        ".git/a.md",
        "a.pdf",
        "old/a.md",
        "secret.md",
        "forge-20260101.md",
        "clarity-20260101-120000.md",
    ]
    for name in (*kept, *left_out, "research-20260101.md"):
        founder.write("Words.", name)
    founder.write("---\ntype: evaluation\n---\nWords.", "renamed.md")
    founder.write("old/\nsecret.*\n", ".ideaignore")
    origins = {document.name: document.origin for document in read(founder).documents}
    assert origins == dict.fromkeys(kept, "founder") | {"research-20260101.md": "research"}


def test_a_link_to_a_file_outside_the_workspace_is_not_followed(founder):
    outside = founder.root.parent / "outside.md"
    outside.write_text("Paying customers: 900")
    founder.write("Words.").with_name("link.md").symlink_to(outside)
    idea = read(founder)
    assert [document.name for document in idea.documents] == ["00-overview.md"]
    assert "link.md was skipped" in idea.notes[0]


def test_a_binary_file_is_named_and_stops_no_other(founder):
    founder.write(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8, "photo.md")
    assert "photo.md is a binary file" in founder.error("evaluate", "acme")
    founder.write(SAMPLE)
    assert "photo.md is a binary file" in founder.run("evaluate", "acme").stdout


def test_too_much_text_or_too_many_files_is_refused_with_the_largest_named(founder):
    founder.write("word " * 500_000, "dump.txt")
    assert "2.4 MB  dump.txt" in founder.error("evaluate", "acme")
    for number in range(501):
        founder.write("Words.", f"{number}.md", idea="many")
    assert "501 files" in founder.error("evaluate", "many")


def test_the_canvas_is_the_first_candidate_with_anything_in_it(founder):
    founder.write("## Problem\n\n<!-- What is it? -->\n", "02-lean-canvas.md")
    for name in ("00-overview.md", "docs/Old Canvas.md", "02-Lean-Canvas.MD"):
        founder.write(
            f"## Problem\n\nFarriers wait in {name}\n\n## Solution\n\nReminder texts\n", name
        )
        canvas = founder.json("canvas", "acme")
        assert (canvas["file"], canvas["boxes"]["costs"]) == (name, None)
        assert canvas["boxes"]["problem"].endswith(name)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("- Stables will pay", "unconfirmed"),
        ("- [ ] Stables will pay", "unconfirmed"),
        ("- [x] Stables will pay", "confirmed"),
        ("1. ✅ Stables will pay", "confirmed"),
        ("- Stables will pay ❌", "refuted"),
        ("- [Refuted] Stables will pay", "refuted"),
        ("- Stables will pay — **validated**: 11 do", "confirmed"),
        ("- Stables will pay (partly validated)", "unconfirmed"),
        ("- Stables will pay (not yet validated)", "unconfirmed"),
        ("- ~~Stables will pay~~ None did.", "refuted"),
        ("- Stables will pay\n  - Status: Invalidated", "refuted"),
        ("- Stables will pay\n  - 2026-03-01: refuted\n  - 2026-01-01: confirmed", "refuted"),
        ("## What must be true\n\n- Stables will pay", "unconfirmed"),
        ("## Fatal if wrong\n\n- Stables will pay", "unconfirmed"),
        ("| Guess | Validated? |\n|-|-|\n| Stables will pay | No |", "unconfirmed"),
        ("| Guess | Must be true? |\n|-|-|\n| Stables will pay | Yes |", "unconfirmed"),
        ("| Guess | Status |\n|-|-|\n| Stables will pay | Validated via calls |", "confirmed"),
        ("| Bet | Odds | Status |\n|-|-|-|\n| Stables will pay | Unknown | Refuted |", "refuted"),
        ("## Confirmed\n\n- Stables will pay", "confirmed"),
        ("### H1: Stables will pay\n\n- Evidence: 11 do\n- Status: confirmed", "confirmed"),
        (
            "| # | Assumption | Evidence For | Confidence |\n|-|-|-|-|\n"
            "| 1 | Stables will pay | ✅ a call | Low |",
            "unconfirmed",
        ),
        (
            "| Assumption | Status |\n|-|-|\n| Stables will pay | ⚠️ Partially validated |",
            "unconfirmed",
        ),
        (
            "| Guess | True? |\n|-|-|\n| Stables will pay | No |\n\n"
            "## Kill criteria\n\n- Nobody pays",
            "refuted",
        ),
    ],
)
def test_hypotheses_and_their_status(text, status):
    found = read_hypotheses(Document("03-assumptions.md", text, text), read_page(text))
    assert [(h.text, h.status) for h in found] == [("Stables will pay", status)]


def test_a_status_word_inside_a_claim_is_no_status():
    text = "- Buyers prefer verified sellers\n- Verified sellers sell more"
    found = read_hypotheses(Document("03-assumptions.md", text, text), read_page(text))
    assert [h.status for h in found] == ["unconfirmed"] * 2


def test_endlessly_nested_frontmatter_is_only_text():
    text = "---\na: " + "[" * 3000 + "\n---\n\nWe sell to farriers."
    assert passages(text)[-1].words == "We sell to farriers."
