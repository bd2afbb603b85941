import textwrap
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideawork.core.errors import IdeaError
from ideawork.core.idea import BOXES, Canvas, Document
from ideawork.store.canvas import read_boxes
from ideawork.store.markdown import read_page

BAKERY = {
    "problem": "Bread goes stale",
    "solution": "Evening flash sales",
    "value_proposition": "Sell every loaf",
    "unfair_advantage": "Guild contract",
    "customer_segments": "Village bakers",
    "key_metrics": "Loaves rescued",
    "channels": "Flour reps",
    "costs": "Text messages",
    "revenue": "Ten cents a loaf",
}


def read(text, workspace=None):
    """Each box's words on one line, having checked that every passage can be quoted."""
    document = Document("canvas.md", text, text)
    canvas = Canvas(document.name, read_boxes(document, read_page(text), workspace))
    for passage in (passage for passages in canvas.boxes.values() for passage in passages):
        assert passage.text == passage.span.of(text)
        assert passage.line == text.count("\n", 0, passage.span.start) + 1
    return {box: " ".join(canvas.text(box).split()) for box in canvas.boxes}


def bakery(form, joiner="\n\n"):
    return joiner.join(
        form.format(n=n, name=BOXES[box], upper=BOXES[box].upper(), words=words)
        for n, (box, words) in enumerate(BAKERY.items(), 1)
    )


FORMS = [
    "# {name}\n{words}",
    "#### {n}. {upper} ####\n\n- {words}",
    "## 🥖 ① **{name}** (draft)\n> {words}",
    "## {name}: {words}",
    "{name}\n---\n{words}",
    "<h2>{name}</h2>\n<p>{words}</p>",
    "<details><summary>{name}</summary>\n\n{words}\n\n</details>",
    "**{name}**\n{words}",
    "**{n}. {name}:**\n\n* {words}",
    "**{name}** {words}",
    "__{name}__ — {words}",
    "{name}: {words}",
    "{name}:\n• {words}",
    "- **{name}**: {words}",
    "- {name}\n  - {words}",
    "{n}. {upper}\n   {words}",
    "{n}. {upper} {words}",
    "{n}- {name}\n{words}",
    "🟥 {upper}\n{words}",
    "{name}\n{words}",
    "| {name} |\n|---|\n| {words} |",
]


@pytest.mark.parametrize("joiner", ["\n\n", "\n\n---\n\n"])
@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_labelling(form, joiner):
    assert read("# Lean Canvas\n\nFor bakers.\n\n" + bakery(form, joiner)) == BAKERY


@pytest.mark.parametrize("form", ["{name}: {words}", "**{name}:** {words}", "{upper}\n{words}"])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_labels_on_consecutive_lines_in_any_case(form, case):
    assert read(case(bakery(form, "\n"))) == {box: case(words) for box, words in BAKERY.items()}


@pytest.mark.parametrize(
    ("title", "boxes"),
    [
        ("Key Costs", ["costs"]),
        ("Target Customer", ["customer_segments"]),
        ("Unique-Value-Proposition", ["value_proposition"]),
        ("IV. Revenue stream(s)", ["revenue"]),
        ("[3] Top 3 problems", ["problem"]),
        ("Solution (for each problem)", ["solution"]),
        ("Channels — the path to your customers", ["channels"]),
        ("Costs & Revenue", ["revenue", "costs"]),
        ("Problem · Alternatives", ["problem", "alternatives"]),
        ("Problem / Solution", ["problem", "solution"]),
        ("Ongelmat ja tärpit (Problem)", ["problem"]),
        ("成本结构 Cost Structure", ["costs"]),
        ("Segmentos de clientes", ["customer_segments"]),
        ("Métricas-chave", ["key_metrics"]),
        ("Structure des couts", ["costs"]),
        ("Unfairer Vorteil", ["unfair_advantage"]),
        ("Flussi di ricavi", ["revenue"]),
        ("Oplossing", ["solution"]),
        ("KANAŁY", ["channels"]),
        ("MALİYET YAPISI", ["costs"]),
        ("Ключевые метрики", ["key_metrics"]),
        ("独自の価値提案", ["value_proposition"]),
        ("수익원", ["revenue"]),
        ("المشكلة", ["problem"]),
        ("समाधान", ["solution"]),
        ("Problem Solver Inc", []),
        ("Problem/Solution Fit", []),
        ("Lean Canvas", []),
        ("Business Model", []),
    ],
)
def test_names(title, boxes):
    assert read(f"# {title}\nRye") == dict.fromkeys(boxes, "Rye")


def test_an_unlisted_name_counts_among_other_boxes():
    text = bakery("## {name}\n{words}").replace("Revenue streams", "Revenue ideas")
    assert read(text + "\n## Problem interviews\nSix so far") == BAKERY


@pytest.mark.parametrize(
    "text",
    [
        bakery("**{name}**\n{words}"),
        bakery("- {name}: {words}", "\n"),
        "| Box | Notes |\n|-|-|\n" + bakery("| {name} | {words} |", "\n"),
        "|" + bakery("{name}|", "") + "\n|" + "-|" * 9 + "\n|" + bakery("{words}|", ""),
    ],
)
def test_an_unlisted_name_counts_in_labels_and_cells(text):
    assert read(text.replace("Revenue streams", "Revenue ideas")) == BAKERY


def test_an_unlisted_name_does_not_take_from_a_named_box():
    text = bakery("**{name}**\n{words}") + "\n\n**Problem interviews**\nSix so far"
    assert read(text) == BAKERY


def test_a_title_over_a_canvas_is_not_a_box():
    assert read("# Solution\nA draft.\n\n" + bakery("## {name}\n{words}")) == BAKERY


@pytest.mark.parametrize(
    "part",
    [
        "### Existing alternatives\nPig feed",
        "**Existing alternatives**\n- Pig feed",
        "- **Existing alternatives:**\n  - Pig feed",
        "Existing alternatives: Pig feed",
        "**Existing alternatives bakers rely on:**\n- Pig feed",
    ],
)
def test_alternatives_inside_the_problem(part):
    text = f"## Problem\nStale bread.\n\n{part}\n## Solution\nSales"
    assert read(text) == {
        "problem": "Stale bread.",
        "alternatives": "Pig feed",
        "solution": "Sales",
    }


def test_a_box_resumes_after_an_aside():
    text = "## Problem\n- Stale bread\n- Alternatives: pig feed\n- Early starts"
    assert read(text) == {"problem": "Stale bread Early starts", "alternatives": "pig feed"}


def test_early_adopters_and_the_concept_join_their_boxes():
    text = (
        "## Problem\nWaste\n### Early adopters\nSourdough shops\n## High-level concept\nBread bids"
    )
    assert read(text) == {
        "problem": "Waste",
        "customer_segments": "Sourdough shops",
        "value_proposition": "Bread bids",
    }


def test_unknown_sub_headings_stay_and_unknown_siblings_end_a_box():
    text = "## Channels\n### Trade fairs\nTwo a year\n## Timeline\nSpring"
    assert read(text) == {"channels": "Trade fairs Two a year"}


def test_unknown_labels_end_a_box_only_when_set_like_its_own():
    text = "**Problem**\n\nWaste\n\n**Costs**\n\nVan\n\n**Fixed**\n\nRent\n\n**Timeline**\n\nSpring"
    assert read(text) == {"problem": "Waste", "costs": "Van Fixed Rent"}
    assert read("Problem: Waste\nSolution: Sales\nMascot: Duck") == {
        "problem": "Waste",
        "solution": "Sales",
    }


def test_a_box_name_inside_another_box_stays_there():
    text = (
        "## Problem\nWaste\n## Revenue streams\n## Key metrics\n### Revenue\nFees\n- Cost: $2\n"
        "## Solution\nProblem: stale\n\n| Problem | Solution |\n|---|---|\n| Mould | Freezer |"
    )
    assert read(text) == {
        "problem": "Waste",
        "solution": "Problem: stale Problem: Mould; Solution: Freezer",
        "key_metrics": "Fees Cost: $2",
    }


@pytest.mark.parametrize("labels", [("Customer:", "Problem:"), ("User.", "Problem.")])
def test_labels_under_two_names_in_one_go_their_own_ways(labels):
    text = "## Customer and problem\n**{}** Bakers\n\n**{}** Waste".format(*labels)
    assert read(text) == {"problem": "Waste", "customer_segments": "Bakers"}


def test_stray_labels_elsewhere_are_not_boxes():
    assert read("## Problem\nWaste\n## First test\n- Cost: $50") == {"problem": "Waste"}
    risks = "\n## Risks\n| Box | Risk |\n|-|-|\n| Problem | Rare |\n| Channels | Slow |"
    assert read(bakery("## {name}\n{words}") + risks) == BAKERY


def test_a_footer_is_not_in_the_last_box():
    assert read(bakery("## {name}\n{words}") + "\n\n---\n\nDrawn up in May") == BAKERY


@pytest.mark.parametrize("width", range(18, 60, 3))
def test_hard_wrapping_changes_nothing(width):
    paragraphs = [
        "Problem: Bakers bin loaves nightly and see no solution. Waste is their biggest cost",
        "Solution: A text goes out at six to nearby customers. Target: 100 shops, so more revenue",
    ]
    wrapped = (textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert read("\n\n".join(wrapped)) == read("\n\n".join(paragraphs))


@pytest.mark.parametrize(
    "table",
    [
        "| Box | Notes |\n|-|-|\n" + bakery("| **{name}** | {words} |", "\n"),
        "| # | Box | Notes |\n|-|-|-|\n" + bakery("| {n} | {name} | {words} |", "\n"),
        bakery("| {name} | {words} |", "\n").replace("\n", "\n|-|-|\n", 1),
        "| | |\n|-|-|\n" + bakery("| **{name}**<br>in brief | |\n| | - {words} |", "\n"),
        "<table>" + bakery("<tr><th>{name}</th><td><ul><li>{words}</ul></tr>", "\n") + "</table>",
        "+---+---+\n" + bakery("| {name:24} | {words:20} |\n+---+---+", "\n"),
        "┌───┬───┐\n" + bakery("│ {name:24} │ {words:20} │", "\n") + "\n└───┴───┘",
    ],
)
def test_a_box_in_each_row(table):
    assert read(table) == BAKERY


def test_rows_continue_under_an_empty_cell_until_another_label():
    text = """
| Box | Notes |
|---|---|
| Problem | 1. Waste<br>2. Mould |
| | Mice |
| Mascot | Duck |
| | Yellow |
| Channels | Partners |
"""
    assert read(text) == {"problem": "Waste Mould Mice", "channels": "Partners"}


CLASSIC = """
| Problem | Solution | Unique Value Proposition | Unfair Advantage | Customer Segments |
|---|---|---|---|---|
| Bread goes stale | Evening flash sales | Sell every | Guild contract | Village bakers |
| | **Key Metrics** | loaf | **Channels** | |
| | Loaves rescued | | Flour reps | |
| **Cost Structure** | | | **Revenue Streams** | |
| Text | messages | | Ten cents a loaf | |
"""
LABELS_IN_CELLS = """
| Problem | Solution | UVP | Unfair Advantage | Customers |
|---|---|---|---|---|
| Bread goes stale | Evening flash sales<br><br>**Key Metrics**<br>Loaves rescued \
| Sell every loaf | Guild contract<br>**Channels:** Flour reps | Village bakers |
| **Cost Structure**<br>Text messages | | | **Revenue Streams:** Ten cents a loaf | |
"""
TURNING_SIDEWAYS = """
| Problem | Solution | UVP | Unfair Advantage | Customers |
|---|---|---|---|---|
| Bread goes stale | Evening flash sales | Sell every loaf | Guild contract | Village bakers |
| **Key Metrics** | Loaves rescued | **Channels** | Flour reps | |
| **Cost Structure** | Text messages | **Revenue Streams** | Ten cents a loaf | |
"""
HTML = """
<table>
  <tr>
    <th rowspan="2">Problem<p>Bread goes stale</p></th>
    <td><b>Solution</b><p>- Evening flash sales</p></td>
    <td rowspan=2 colspan='2'><h3>Unique Value Proposition</h3>Sell every loaf</td>
    <td>

**Unfair Advantage**

- Guild contract

</td>
    <td rowspan="3"><strong>Customer Segments</strong><br>Village bakers</td>
  </tr>
  <tr><th>Key Metrics</th><th>Channels</th></tr>
  <tr><td></td><td>Loaves rescued</td><td colspan="2"></td><td>Flour reps</td></tr>
  <tr><th colspan="3">Cost Structure</th><th colspan="3">Revenue Streams</th></tr>
  <tr><td colspan="3">Text messages</td><td colspan="3">Ten cents a loaf</td></tr>
</table>
"""
DRAWN = """
┌──────────────────────────────────────────────────────────────┐
│                         LEAN CANVAS                          │
├───────────┬───────────────┬─────────────┬───────────┬────────┤
│ PROBLEM   │ SOLUTION      │ UNIQUE      │ UNFAIR    │CUSTOMER│
│           │ • Evening     │ VALUE       │ ADVANTAGE │SEGMENTS│
│ Bread goes│   flash sales   │ PROPOSITION │ Guild     │        │
│ stale     │               │             │ contract  │ Village│
│           ├───────────────┤ Sell every  ├───────────┤ bakers │
│           │ KEY METRICS   │ loaf        │ CHANNELS  │        │
│           │ Loaves rescued│             │ Flour reps│        │
├───────────┴───────────────┴──┬──────────┴───────────┴────────┤
│ COST STRUCTURE               │ REVENUE STREAMS               │
│ └── Text messages            │ Ten cents a loaf              │
└──────────────────────────────┴───────────────────────────────┘
"""
ASCII = DRAWN.replace("└── ", "-   ").translate(str.maketrans("┌┐└┘├┤┬┴─│", "++++++++-|"))


@pytest.mark.parametrize(
    "text",
    [
        CLASSIC,
        LABELS_IN_CELLS,
        TURNING_SIDEWAYS,
        HTML,
        DRAWN,
        ASCII,
        f"```{DRAWN}```",
        f"```txt{ASCII}```",
    ],
)
def test_the_classic_layout(text):
    assert read(text) == BAKERY


def test_a_drawing_with_wide_characters_and_titles_in_its_borders():
    text = """
┌─ 課題 ───────────┬─ チャネル ─┐
│ パンが毎晩余る   │ 商店街     │
│ 捨てるしかない   ├────────────┤
│                  │ 主要指標   │
│                  │ 販売数     │
└──────────────────┴────────────┘
"""
    assert read(text) == {
        "problem": "パンが毎晩余る 捨てるしかない",
        "channels": "商店街",
        "key_metrics": "販売数",
    }


def test_a_drawn_sub_label_is_not_a_box():
    text = DRAWN.replace("│ Loaves rescued│", "│ REVENUE: fees │")
    assert read(text) == BAKERY | {"key_metrics": "REVENUE: fees"}


@pytest.mark.parametrize("inside", [bakery("## {name}\n- {words}"), CLASSIC])
def test_a_canvas_in_a_code_fence(inside):
    assert read(f"Our canvas:\n\n```markdown\n{inside}\n```\n") == BAKERY


@pytest.mark.parametrize("summary", [DRAWN, CLASSIC, "## At a glance" + CLASSIC])
def test_a_summary_does_not_pollute_the_canvas(summary):
    full = bakery("## {name}\n{words} in full")
    assert read(f"{full}\n\n{summary}") == read(full)
    assert read(f"{DRAWN}\n{full}") == read(full)


@pytest.mark.parametrize("form", ["## {}\n{}\n", "**{}**\n\n{}\n\n", "| {} | {} |\n", "- {}: {}\n"])
def test_a_business_model_canvas(form):
    boxes = [
        ("Key Partners", "Mills"),
        ("Value Propositions", "No waste"),
        ("Customer Relationships", "Visits"),
        ("Channels", "Reps"),
        ("Key Resources", "Van"),
        ("Key Activities", "Texting"),
    ]
    header = "| | |\n|-|-|\n" if "|" in form else ""
    text = header + "".join(form.format(*box) for box in boxes)
    assert read(text) == {"value_proposition": "No waste", "channels": "Reps"}


@pytest.mark.parametrize(
    "filler",
    [
        "",
        "TBD",
        "[Your answer]",
        "_Describe your customers here_",
        "Who are they?",
        "<!-- a hint -->",
        "![canvas](canvas.png)",
        "~~An old idea~~",
    ],
)
@pytest.mark.parametrize("form", ["## {name}\n", "**{name}:** ", "| {name} |\n|-|\n| "])
def test_a_box_with_only_a_prompt_is_empty(form, filler):
    assert read(bakery(form + filler)) == {}


def test_a_blank_template_with_hints_has_no_boxes():
    text = (
        "## Problem\n### Top 3 problems\n1.\n2.\n## Solution\n- Feature 1\n- [ ] decide\n"
        "## Channels\nList your paths to users\n1\n2\n## Customers\n### Buyer types\n"
        "## Revenue\n- Pricing model\n- Gross margin"
    )
    assert read(text) == {}


GUIDANCE = [
    "Keep it concrete and cite evidence; avoid vague promises.",
    "Example: a florist who bins tulips",
    "\n**Sample answer:**\n- A florist bins 40 tulips a day",
    "### Tip\nRing a florist before noon.",
    "*Jot down whatever customers told you*",
    "（ひとことで）",
    "#todo [goals](goals.md)",
]


@pytest.mark.parametrize("hint", GUIDANCE)
def test_guidance_in_most_boxes_is_not_an_answer(hint):
    blank = bakery("## {name}\n" + hint)
    assert read(blank) == {}
    assert read(blank.replace(hint, "No revenue yet", 1)) == {"problem": "No revenue yet"}


def test_plain_answers_in_a_filled_canvas_are_not_guidance():
    answers = {"key_metrics": "Retention", "costs": "Hosting", "revenue": "Example: a fee"}
    text = "".join(f"## {BOXES[box]}\n{words}\n" for box, words in (BAKERY | answers).items())
    assert read(text) == BAKERY | answers


@pytest.mark.parametrize("form", ["## {name}\n*{words}*", "## {name}\n({words})"])
def test_answers_typed_over_slanted_hints_count(form):
    assert read(bakery(form)).keys() == BAKERY.keys()


def test_a_worked_example_counts_only_where_it_is_the_only_canvas():
    example = "## A worked example\n" + bakery("### {name}\n{words}")
    assert read("## Canvas\n" + bakery("### {name}\nTBD") + "\n" + example) == {}
    assert read(example) == BAKERY


def test_bullets_and_bare_numbers_in_cells_are_not_labels_or_answers():
    text = "| Key metrics | Channels |\n|-|-|\n| - Revenue | 1. |\n| - Metric 2 | 2. |"
    assert read(text) == {"key_metrics": "Revenue"}


def test_a_prompt_wrapped_in_a_drawing_is_dropped_whole():
    text = """
+------------+----------+
| Problem    | Channels |
| Describe   | Flour    |
| your users | reps     |
+------------+----------+
"""
    assert read(text) == {"channels": "Flour reps"}


def test_a_workspace_has_its_own_labels(tmp_path):
    (tmp_path / "references").mkdir()
    labels = tmp_path / "references" / "canvas-labels.txt"
    labels.write_text("[problem]\nsw: tatizo\n")
    assert read("## Tatizo\nMkate", tmp_path) == {"problem": "Mkate"}


def test_a_mistake_in_the_labels_is_reported_with_its_line(tmp_path):
    (tmp_path / "references").mkdir()
    (tmp_path / "references" / "canvas-labels.txt").write_text("[problem]\n[probelm]\n")
    with pytest.raises(IdeaError, match=r"canvas-labels\.txt:2"):
        read("", tmp_path)


@pytest.mark.parametrize("unit", ["<table><td>", "│", "+--", "**a** ", "[", "<br>", "Problem: "])
def test_odd_text_is_read_quickly(unit):
    started = time.process_time()
    read("## Problem\n" + unit * (15_000 // len(unit)))
    assert time.process_time() - started < 3


PIECES = [
    *(
        "Problem",
        "COSTS",
        "Key Metrics",
        "Early adopters",
        "Alternatives",
        "課題",
        "rye bread",
        "TBD",
    ),
    *("\n", "\n\n", " ", "## ", "- ", "1. ", "> ", "**", ": ", ". ", "?", "~~", "```\n", "---\n"),
    *("|", "|-|-|\n", "<br>", "<table>", "</table>", "<tr>", "<td colspan=2>", "<!--", "-->"),
    *("│", "┌───┬───┐\n", "├───┤", "+---+\n"),
]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=10, max_size=60))
def test_any_text_gives_passages_that_can_be_quoted(pieces):
    assert read("".join(pieces)).keys() <= BOXES.keys()


def test_vague_answers_are_still_answers():
    answers = {
        "problem": "Life is too hard.",
        "solution": "An app.",
        "customer_segments": "Everyone.",
        "unfair_advantage": "Our team.",
        "channels": "Social media",
        "revenue": "We will find a way later.",
    }
    assert read("".join(f"## {BOXES[box]}\n{words}\n" for box, words in answers.items())) == answers
