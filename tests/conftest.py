import json
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from loopback import KEY, Loopback

from ideawork.cli import main

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

EXAMPLES = Path(__file__).parent.parent / "ideas"


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def sealed(monkeypatch, cache_folder, tmp_path):
    """No test reaches beyond loopback, or uses the user's keys, cache or settings."""
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def loopback(host):
        if host != "127.0.0.1":
            pytest.exit(f"a test tried to reach {host}", returncode=1)

    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *a, **k: loopback(host) or resolve(host, *a, **k)
    )
    monkeypatch.setattr(
        socket.socket, "connect", lambda own, to: loopback(to[0]) or connect(own, to)
    )
    for name in list(os.environ):
        if re.match(r"ANTHROPIC_|EXA_|GIT_|EMAIL|IDEAWORK_|FORCE_COLOR|\w+_PROXY", name.upper()):
            monkeypatch.delenv(name)
    monkeypatch.setattr("ideawork.store.cache.user_cache_path", lambda *a, **k: cache_folder)
    monkeypatch.setattr("ideawork.store.settings.user_config_path", lambda *a, **k: tmp_path)
    monkeypatch.setattr("ideawork.models.session.FIRST_WAIT", 0.001)
    monkeypatch.setattr("ideawork.research.exa._GAP", 0)
    identity = "[user]\nname = Ada\nemail = ada@example.com\nuseConfigOnly = true\n"
    (tmp_path / "gitconfig").write_text(identity + "[init]\ndefaultBranch = main\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def server(monkeypatch, cache_folder):
    """The hosted services on loopback, with a key set for Claude."""
    with Loopback() as running:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", running.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        monkeypatch.setenv("EXA_BASE_URL", running.url)
        yield running
    # The next server may be given the same port.
    for path in (*cache_folder.glob("reply-*"), *cache_folder.glob("exa-*")):
        path.unlink(missing_ok=True)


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

    def git(self, *arguments):
        return subprocess.check_output(["git", *arguments], cwd=self.root, text=True).strip()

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
