"""Typing through a real input method: IBus with Anthy."""

import os
import signal
import subprocess

import pytest
from battles import finish_turn, open_quick_battle
from driver import wait_until


@pytest.fixture
def ime_game(game):
    """A game whose keys go through Anthy, in hiragana mode."""
    settings = game.home / "ibus" / "glib-2.0" / "settings" / "keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[org/freedesktop/ibus/engine/anthy/common]\ninput-mode=0\n")
    address = f"unix:path={os.environ['XDG_RUNTIME_DIR']}/ibus-{game.home.name[-8:]}"
    game.env |= {"GTK_IM_MODULE": "ibus", "IBUS_ADDRESS": address}
    # Anthy's engine is a script for Debian's own Python.
    env = game.env | {"XDG_CONFIG_HOME": str(game.home / "ibus"), "HOME": str(game.home),
                      "PATH": "/usr/bin:/bin"}
    daemon = subprocess.Popen(
        ["ibus-daemon", f"--address={address}", "--panel=disable", "--config=disable",
         "--emoji-extension=disable"], env=env, start_new_session=True)

    def ibus(*arguments):
        return subprocess.run(["timeout", "10", "ibus", *arguments], env=env, text=True,
                              capture_output=True).stdout

    try:
        wait_until(lambda: "anthy" in ibus("list-engine"), "IBus")
        game.start()
        ibus("engine", "anthy")
        game.until(lambda: "anthy" in ibus("engine"), "Anthy")
        yield game
    finally:
        game.kill()
        os.killpg(daemon.pid, signal.SIGKILL)
        daemon.wait()


def compose(game, *keys):
    """At a person's pace: Anthy answers each key a moment later."""
    game.key("--delay", "400", *keys)


def test_kana_composed_in_a_battle_are_laid_when_confirmed(ime_game):
    game = ime_game
    open_quick_battle(game, lessons=True)
    compose(game, *"sakura")
    game.find("^さくら$", "label")
    assert not game.find_all(", placed")
    game.key("Return")
    game.find("^さくら, 桜")
    finish_turn(game, "Return")

    compose(game, *"megane", "space")
    game.find("^(眼鏡|メガネ)$", "label")
    compose(game, "Escape", "Return")
    game.find("^めがね, 眼鏡")


def test_the_wordbook_is_searched_with_converted_kanji(ime_game):
    game = ime_game
    game.click("^Wordbook$", "push button")
    game.click("^Dictionary$", "push button")
    game.find("^あー", "list item")
    game.click("^Search$")
    compose(game, *"gakkou", "space", "Return")
    game.find("^がっこう, 学校", "list item")
