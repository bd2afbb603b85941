import subprocess
import sys

import pytest

from ideawork.core.idea import DOCUMENTS
from ideawork.store.workspace import find_idea


def test_init_writes_settings_a_profile_and_a_repository_and_overwrites_nothing(founder):
    (founder.root / "founder.md").write_text("Mine.")
    founder.run("init")
    assert {path.name for path in founder.root.iterdir()} == {
        ".git",
        "founder.md",
        "ideas",
        "ideawork.yaml",
    }
    assert (founder.root / "founder.md").read_text() == "Mine."
    assert "already a workspace" in founder.run("init").stdout


def test_init_inside_a_repository_starts_no_other(founder):
    subprocess.run(["git", "init", "-q"], cwd=founder.root.parent, check=True)
    founder.run("init")
    assert not (founder.root / ".git").exists()


@pytest.mark.parametrize(
    ("name", "folder"),
    [("My Big Idea", "my-big-idea"), ("猫カフェ", "猫カフェ"), ("चाय घर", "चाय-घर")],
)
def test_new_keeps_the_description_whole(founder, name, folder):
    description = "First {{ name }} line.\n\n- and \\1 a second"
    founder.run("new", name, "--from", "-", input=description)
    made = founder.root / "ideas" / folder
    assert sorted(path.name for path in made.iterdir()) == list(DOCUMENTS)
    assert description in (made / "00-overview.md").read_text("utf-8")
    assert find_idea(name, founder.root).path == made


def test_new_never_overwrites_but_adds_what_is_missing(founder):
    overview = founder.write("Mine.", "00-Overview.md")
    assert "already exists" in founder.error("new", "acme", "Another description")
    assert founder.json("new", "ACME")["created"] == list(DOCUMENTS[1:])
    assert "already exists" in founder.error("new", "acme")
    assert overview.read_text() == "Mine."


@pytest.mark.parametrize("name", ["../out", "a/b c", ".hidden", "", "x" * 300])
def test_new_refuses_a_name_that_is_not_one_folder(founder, name):
    assert "cannot be the name of a folder" in founder.error("new", name)
    assert list(founder.root.parent.rglob("*.md")) == []


def test_a_workspaces_own_template_is_used(founder):
    (founder.root / "templates").mkdir()
    (founder.root / "templates/00-overview.md").write_text("# Ours: {{ name }}\n")
    founder.run("new", "acme", "A description.")
    text = (founder.root / "ideas/acme/00-overview.md").read_text()
    assert text == "# Ours: acme\n\nA description.\n"


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("pet", "pet"),
        ("tool", "2026-03-19-tool"),
        ("SITT", "pet-sitting"),
        ("ideas/toolbox/", "toolbox"),
    ],
)
def test_an_idea_is_found_by_name_date_part_or_path(founder, typed, found):
    for name in ("pet", "pet-sitting", "2026-03-19-tool", "toolbox"):
        founder.write("Words.", idea=name)
    assert find_idea(typed, founder.root).name == found


def test_the_workspace_is_found_from_below_or_named(founder, monkeypatch):
    monkeypatch.chdir(founder.write("Words.", "notes/a.md").parent)
    assert [idea["name"] for idea in founder.json("list")["ideas"]] == ["acme"]
    monkeypatch.chdir(founder.root.parent)
    assert founder.json("list")["ideas"] == []
    assert founder.json("-C", "home", "list") == founder.json("list", "-C", "home") != {"ideas": []}


def test_an_ambiguous_or_missing_idea_names_the_candidates(founder):
    assert "idea new" in founder.error("evaluate", "pet")
    for name in ("pet-food", "pet-sitting"):
        founder.write("Words.", idea=name)
    assert "  pet-food\n  pet-sitting" in founder.error("evaluate", "pet")
    assert "Did you mean pet-food" in founder.error("evaluate", "pet-fod")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("a: 1\njudge: [", "ideawork.yaml:2"),
        ("- local", "does not hold settings"),
        ("judge: oracle", "no judge called 'oracle'"),
    ],
)
def test_bad_settings_name_the_file(founder, settings, message):
    founder.write("Words.")
    (founder.root / "ideawork.yaml").write_text(settings)
    assert message in founder.error("evaluate", "acme")


@pytest.mark.parametrize(
    "arguments", [["evaluate"], ["evaluate", "acme", "angel"], ["evaluate", "--text", " "], ["new"]]
)
def test_wrong_usage_exits_2(founder, arguments):
    assert "Usage:" in founder.run(*arguments, status=2).stderr


def test_help_loads_nothing_heavy():
    script = (
        "import sys; from ideawork.cli import main;"
        "main(['evaluate', '--help'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "click" in loaded
    assert not {"numpy", "onnxruntime", "tokenizers", "rich", "jinja2", "ruamel", "markdown_it"} & {
        *loaded
    }


def test_a_descriptions_own_frontmatter_stays_frontmatter(founder):
    text = "---\nPaying customers: 50\n---\nTexts for farriers."
    founder.run("new", "acme", "--from", "-", input=text)
    assert (founder.root / "ideas/acme/00-overview.md").read_text("utf-8").startswith(text)
