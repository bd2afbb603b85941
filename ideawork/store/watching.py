"""Wait for an idea's files to change. Whether their words did is for the caller to find out."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver
from watchdog.observers.polling import PollingObserver

from ideawork.store.folder import is_report_name
from ideawork.store.workspace import PROFILE, TEXT_SUFFIXES, Place

_WRITES = ("created", "modified", "deleted", "moved")
_CHECK_SECONDS = 0.5


class Changes(FileSystemEventHandler):
    def __init__(self, place: Place, *, poll: bool) -> None:
        self._place, self._poll = place, poll
        self._stirred = threading.Event()
        self._observer: BaseObserver | None = None
        self._identity: int | None = None
        self._start()

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type in _WRITES and not (
            event.is_directory and event.event_type == "modified"
        ):
            paths = (Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path) if path)
            if any(self._matters(path, event.is_directory) for path in paths):
                self._stirred.set()

    def _matters(self, path: Path, is_folder: bool) -> bool:
        if path.name == ".ideaignore" or path == self._place.workspace.root / PROFILE:
            return True
        text = path.suffix.lower() in TEXT_SUFFIXES and not is_report_name(path)
        return path.is_relative_to(self._place.path) and path.name[0] != "." and (is_folder or text)

    def wait(self, quiet: float) -> None:
        """Return once something has changed, and then nothing more for `quiet` seconds."""
        while not self._stirred.wait(_CHECK_SECONDS):
            # Switching branch can remove the folder and make another, which ends the watch on it.
            observer = self._observer
            alive = observer is not None and all(own.is_alive() for own in observer.emitters)
            if (now := self._folder_identity()) != self._identity or (now and not alive):
                self._start()
                break
        while True:
            self._stirred.clear()
            time.sleep(quiet)
            if not self._stirred.is_set():
                return

    def _folder_identity(self) -> int | None:
        with suppress(OSError):
            return self._place.folder.stat().st_ino or 1
        return None

    def _start(self) -> None:
        self.close()
        place, self._identity = self._place, self._folder_identity()
        # Polling is the fallback for when the system has no file watches left.
        for poll in (self._poll, True) if self._identity else ():
            observer = PollingObserver(timeout=_CHECK_SECONDS) if poll else Observer()
            try:
                observer.schedule(self, str(place.folder), recursive=place.is_folder)
                observer.schedule(self, str(place.workspace.root))
                observer.start()
            except OSError:
                observer.unschedule_all()
            else:
                self._observer = observer
                return

    def close(self) -> None:
        if self._observer:
            self._observer.stop()
            self._observer = None
