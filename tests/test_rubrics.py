import pytest

from ideawork.store.resources import resource
from ideawork.store.rubrics import load_rubrics


def override(founder, name, old, new):
    text = resource(name).read_text("utf-8")
    path = founder.root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.replace(old, new, 1), "utf-8")
    return f"{path}:{text[: text.index(old)].count(chr(10)) + 1}"


def test_the_local_judge_has_a_way_to_answer_every_criterion():
    dimensions = [d for rubric in load_rubrics().by_agent.values() for d in rubric.dimensions]
    assert len(dimensions) == 43
    assert [r.criterion.id for d in dimensions for r in d.rungs if not r.criterion.ways] == []


def test_no_two_facts_share_a_label():
    labels = [n.lower() for f in load_rubrics().facts.values() for n in (f.label, *f.also)]
    assert len(labels) == len(set(labels))


def test_a_workspace_overrides_a_rubric_and_its_scores_are_not_compared_with_ours(founder):
    founder.write("We sell reminder texts to farriers.")
    founder.run("evaluate", "acme", "vc")
    override(founder, "references/rubrics/vc.yaml", "weight: 2.0", "weight: 3.0")
    assert founder.json("show", "acme")["stale"]
    assert "±0" not in founder.run("evaluate", "acme", "vc").stdout
    assert founder.json("show", "acme")["scores"]["vc"]["dimensions"]["team"]["weight"] == 3


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("rubrics/vc.yaml", "weight: 2.0", "weight: heavy", "weight must be a number"),
        ("rubrics/vc.yaml", "[team_covers]", "[luck]", "there is no criterion called 'luck'"),
        ("rubrics/vc.yaml", "founders: true", "founders: a: b", "not valid YAML"),
        ("rubrics/clarity.yaml", "problem_written: 15", "problem_written: 16", "points must be"),
        ("criteria/money.yaml", "any: [budget]", "any: [price > 3]", "cannot read 'price > 3'"),
    ],
)
def test_a_fault_in_an_override_is_given_with_its_file_and_line(founder, name, old, new, message):
    founder.write("Words.")
    place = override(founder, f"references/{name}", old, new)
    assert f"{place}: {message}" in founder.error("evaluate", "acme")
