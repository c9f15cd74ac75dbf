"""Drives the real window as a player would: it reads the accessibility tree, and presses real keys
and buttons through the X server. So whatever a test can find, a screen reader can too."""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

T = TypeVar("T")
Node = Any  # pyatspi has no types

APP_ID = "io.github.nanamoji.Nanamoji"
PROGRAMS = Path(os.environ["NANAMOJI_PROGRAMS"])
PATIENCE_SECONDS = int(os.environ.get("NANAMOJI_PATIENCE_SECONDS", 60))
FRAME = 5  # of a window under X with no compositor
USUAL_PADDING = 11  # around a widget's ancestors, which GTK after 4.8 leaves out of its place


def xdotool(*arguments: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True)


def name_of_menu_item(node: Node) -> str:
    """GTK 4.22 gives the item no name, only the label that it shows."""
    if node.name or node.getRoleName() != "menu item":
        return str(node.name)
    return "".join(relation.getTarget(0).queryText().getText(0, -1)
                   for relation in node.getRelationSet()
                   if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY)


def is_on_gtk_4_8(node: Node) -> bool:
    return str(node.getApplication().get_toolkit_version()).startswith("4.8.")


def has_role(node: Node, role: str | None) -> bool:
    """GTK 4.8, whose words the tests use, calls most toggle buttons push buttons."""
    return role in (None, node.getRoleName()) or (
        (role, node.getRoleName()) == ("push button", "toggle button") and not is_on_gtk_4_8(node))


def could_be_missed(node: Node) -> bool:
    """Whether it is a button smaller than the doubt about its place."""
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return (not is_on_gtk_4_8(node) and "button" in node.getRoleName()
            and min(box.width, box.height) <= 6 * USUAL_PADDING
            and node.queryAction().nActions > 0)


class Game:
    """One player's game, with files and settings of its own under `home`."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.log = home / "stderr.txt"
        self.process: subprocess.Popen[bytes] | None = None
        self.env = os.environ | {
            "XDG_DATA_HOME": str(home / "data"),
            "XDG_CONFIG_HOME": str(home / "config"),
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GDK_BACKEND": "x11",
            "GTK_USE_PORTAL": "0",
            "ADW_DISABLE_PORTAL": "1",
            "G_DEBUG": "fatal-criticals",
            # GTK and Fontconfig keep what they allocate until the process ends.
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def _write_settings(self, animations: bool, settings: dict[str, object]) -> None:
        values = [f"{key.replace('_', '-')}={value!r}" for key, value in settings.items()]
        files = {
            "glib-2.0/settings/keyfile": [f"[{APP_ID.replace('.', '/')}]", *values],
            "gtk-4.0/settings.ini": ["[Settings]", f"gtk-enable-animations={int(animations)}"],
        }
        for name, lines in files.items():
            path = self.home / "config" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(lines) + "\n")

    def start(self, *arguments: str, size: tuple[int, int] = (1100, 720), seed: int = 1,
              animations: bool = False, **settings: object) -> Game:
        self._write_settings(animations,
                             {"window_width": size[0], "window_height": size[1], **settings})
        return self.launch(f"--seed={seed}", *arguments)

    def launch(self, *arguments: str) -> Game:
        """Starts the game with the settings that it has."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [PROGRAMS / "nanamoji", *arguments], env=self.env, stderr=log)
        self.until(lambda: next(self.nodes(), None), "the window")
        self.focus()
        return self

    def settings(self) -> str:
        return (self.home / "config/glib-2.0/settings/keyfile").read_text()

    def _window_query(self) -> list[object]:
        assert self.process
        return ["--pid", self.process.pid]

    def _is_ours(self, application: Node) -> bool:
        assert self.process
        return bool(application.get_process_id() == self.process.pid)

    def focus(self) -> None:
        """Gives the keyboard to the topmost window, as a window manager would."""
        xdotool("mousemove", 1919, 1199)  # a tooltip is a window too
        windows = xdotool("search", "--sync", "--onlyvisible", *self._window_query()).split()
        self.window = windows[-1]
        xdotool("windowfocus", "--sync", self.window)

    def quit(self) -> None:
        assert self.process
        self.key("ctrl+q")
        assert self.process.wait(PATIENCE_SECONDS) == 0, self.log.read_text()
        self.process = None

    def kill(self) -> None:
        if self.process:
            self.process.send_signal(signal.SIGKILL)
            self.process.wait()
        self.process = None

    def cli(self, *arguments: object) -> Any:
        """Runs nanamoji-cli on this player's files, and gives its JSON."""
        command = [str(PROGRAMS / "nanamoji-cli"), *map(str, arguments), "--json"]
        return json.loads(subprocess.check_output(command, env=self.env) or "null")

    def nodes(self) -> Iterator[Node]:
        """All that the game shows, in tree order."""
        def walk(node: Node) -> Iterator[Node]:
            for child in node:
                if child:
                    yield child
                    yield from walk(child)

        for application in pyatspi.Registry.getDesktop(0):
            try:
                is_ours = application and self._is_ours(application)
            except GLib.Error:  # one that has just ended
                continue
            if is_ours:
                yield from walk(application)

    def names(self, pattern: str = ".", role: str | None = None) -> list[str]:
        return [node.name for node in self.find_all(pattern, role)]

    def _matches(self, pattern: str, role: str | None) -> Iterator[Node]:
        def name_of(node: Node) -> str:
            return name_of_menu_item(node) if role == "menu item" else str(node.name)

        return (node for node in self.nodes()
                if re.search(pattern, name_of(node)) and has_role(node, role))

    def find_all(self, pattern: str, role: str | None = None) -> list[Node]:
        return self.until(lambda: [list(self._matches(pattern, role))], "a steady screen")[0]

    def find(self, pattern: str, role: str | None = None) -> Node:
        """Waits for the first thing whose accessible name matches."""
        return self.until(lambda: next(self._matches(pattern, role), None), pattern)

    def gone(self, pattern: str, role: str | None = None) -> None:
        self.until(lambda: not self.find_all(pattern, role), f"no more {pattern}")

    def is_on(self, pattern: str) -> bool:
        states = self.find(pattern).getState()
        return any(map(states.contains, (pyatspi.STATE_PRESSED, pyatspi.STATE_CHECKED)))

    def text(self, pattern: str) -> str:
        """What an entry holds."""
        entry = self.find(pattern).queryText()
        return str(entry.getText(0, entry.characterCount))

    def hear(self, pattern: str) -> None:
        """Waits for an announcement: the description of whatever has the focus."""
        self.until(lambda: any(re.search(pattern, node.description)
                               and node.getState().contains(pyatspi.STATE_FOCUSED)
                               for node in self.nodes()), f"the announcement {pattern}")

    def until(self, look: Callable[[], T | None], what: str) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            assert self.process and self.process.poll() is None, self.log.read_text()
            try:
                if found := look():
                    return found
            except (GLib.Error, IndexError):  # the screen changed while it was being read
                pass
            time.sleep(0.03)
        raise AssertionError(f"Never saw {what} among {[node.name for node in self.nodes()]}")

    def middle(self, pattern: str, role: str | None = None) -> tuple[int, int]:
        """Where something is, once it has been given a place and has stopped moving."""
        last = None

        def steady() -> tuple[int, int] | None:
            nonlocal last
            node = self.find(pattern, role)
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            # An entry has no action to fall back on, and most lie deep in a card.
            padding = USUAL_PADDING * (2 if role == "text" else 1)
            shift = FRAME + (0 if is_on_gtk_4_8(node) else padding)
            now, before = (box.x + box.width // 2 + shift, box.y + box.height // 2 + shift), last
            last = now
            return now if box.width and now == before else None

        return self.until(steady, f"a place for {pattern}")

    def _point_at(self, point: tuple[int, int]) -> None:
        xdotool("mousemove", "--window", self.window, *point)

    def click(self, pattern: str, role: str | None = None, button: int = 1) -> None:
        self._point_at(self.middle(pattern, role))
        is_doubtful, = self.until(lambda: [could_be_missed(self.find(pattern, role))], pattern)
        if is_doubtful and button == 1:
            self.press(pattern, role)
            time.sleep(0.5)  # GTK shows the button as held down before it clicks it
        else:
            xdotool("click", button)

    def press(self, pattern: str, role: str | None = None) -> None:
        """As a screen reader would: for what lies in a popover, whose place is not told."""
        self.find(pattern, role).queryAction().doAction(0)

    def drag(self, source: str, target: str) -> None:
        (x0, y0), (x1, y1) = self.middle(source), self.middle(target)
        self._point_at((x0, y0))
        xdotool("mousedown", 1)
        for step in range(1, 5):
            self._point_at((x0 + (x1 - x0) * step // 4, y0 + (y1 - y0) * step // 4))
        xdotool("mouseup", 1)

    def key(self, *keys: str) -> None:
        xdotool("key", *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--", text)

    def resize(self, width: int, height: int) -> None:
        xdotool("windowsize", "--sync", self.window, width, height)

    def screenshot(self, path: Path | str) -> None:
        subprocess.run(["import", "-window", self.window, path], check=True)
