import json
import shutil
import socket
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from ideawork.cli import main

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

EXAMPLES = Path(__file__).parent.parent / "ideas"


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def sealed(monkeypatch, cache_folder):
    """No test reaches the network, the user's cache or the user's terminal settings."""

    def refuse(*arguments):
        raise AssertionError("a test tried to open a connection")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr("ideawork.store.cache.user_cache_path", lambda *a, **k: cache_folder)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


class Founder:
    """Someone at a terminal in an empty folder."""

    def __init__(self, root):
        self.root = root

    def run(self, *arguments, status=0, input=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def error(self, *arguments, **options):
        result = self.run(*arguments, status=1, **options)
        assert result.stdout == ""
        return result.stderr

    def write(self, text, name="00-overview.md", idea="acme"):
        path = self.root / "ideas" / idea / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def example(self, name):
        reports = shutil.ignore_patterns("evaluation-*", "clarity-*")
        return shutil.copytree(EXAMPLES / name, self.root / "ideas" / name, ignore=reports)

    def findings(self, idea="acme"):
        """The local judge's finding for each criterion."""
        return {f["criterion"]: f for f in self.json("evaluate", idea, "--no-save")["findings"]}

    def answers(self, decide, *agents, idea="acme"):
        """A file of answers, in which `decide(criterion)` gives a status and quotes."""
        questions = self.json("agent", "questions", idea, *agents)["questions"]
        for question in questions:
            question["criteria"] = [
                {"id": c["id"], "status": status, "reason": "A reason.", "quotes": quotes}
                for c in question["criteria"]
                for status, *quotes in [decide(c)]
            ]
        path = self.root / "answers.json"
        path.write_text(json.dumps({"answers": questions}))
        return path

    def saved(self, idea="acme", kind="evaluation"):
        return sorted((self.root / "ideas" / idea).glob(f"{kind}-*.md"))


@pytest.fixture
def founder(tmp_path, monkeypatch):
    root = tmp_path / "home"
    root.mkdir()
    monkeypatch.chdir(root)
    return Founder(root)
