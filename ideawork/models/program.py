"""Any program that reads a prompt on stdin and prints the answer."""

import json
import os
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path

from ideawork.core.errors import IdeaError
from ideawork.core.text import digest, shorten
from ideawork.models.calls import CallError, RefusedError, Reply, Request, one_line
from ideawork.models.ledger import Ledger

_SECONDS = 600
_REMEDY = "Check that the command reads a prompt on stdin and prints its answer."


class Program:
    def __init__(self, command: str, ledger: Ledger) -> None:
        try:
            self._arguments = shlex.split(command, posix=os.name != "nt")
        except ValueError as error:
            raise IdeaError(
                f"Cannot read the judge command: {error}.", "Check its quotes."
            ) from error
        self.name, self._ledger = command, ledger
        self.path = self._arguments[0]
        self.title = Path(self.path).name
        # Arguments may hold a key, so an evaluation records only their hash.
        self.model = f"{self.title}-{digest(command)[:6]}"

    def send(self, request: Request, started: Callable[[], None]) -> Reply:
        parts = [request.system, request.shared, request.own]
        if request.follow_up:
            parts += ["You replied:", *request.follow_up]
        parts.append(f"Print only JSON that fits this schema:\n{json.dumps(request.schema)}")
        prompt = "\n\n".join(filter(None, parts)).encode("utf-8", "replace")
        try:
            done = subprocess.run(
                self._arguments, input=prompt, capture_output=True, timeout=_SECONDS, check=False
            )
        except subprocess.TimeoutExpired:
            raise CallError(
                f"{self.title} gave no answer in {_SECONDS} s", remedy=_REMEDY
            ) from None
        except OSError as error:
            raise RefusedError(
                f"Cannot run {self.path}: {error.strerror}.", "Check --judge-command."
            ) from error
        self._ledger.add_call(request.model)
        if done.returncode:
            said = shorten(one_line(done.stderr.decode("utf-8", "replace")[-400:]), 200)
            raise CallError(
                f"{self.title} exited with {done.returncode} ({said or 'no message'})",
                remedy=_REMEDY,
            )
        started()
        return Reply(done.stdout.decode("utf-8", "replace"))
