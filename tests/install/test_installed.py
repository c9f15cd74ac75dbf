"""A game that has been installed, and whose source is gone. tests/install/prove runs this."""

import pytest
from battles import best_play, finish_turn, open_quick_battle, place_by_keyboard
from driver import APP_ID, PROGRAMS, Game


@pytest.mark.parametrize("path", [
    f"applications/{APP_ID}.desktop", f"metainfo/{APP_ID}.metainfo.xml",
    f"icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    "man/man6/nanamoji.6", "man/man6/nanamoji-cli.6", "nanamoji/licences/edict.txt"])
def test_the_desktop_finds_its_files(path):
    assert (PROGRAMS.parent / "share" / path).stat().st_size > 0


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path)
    yield game
    game.kill()


def test_a_turn_is_played(game):
    game.start()
    open_quick_battle(game)
    place_by_keyboard(game, best_play(game))
    finish_turn(game, "Return")
    game.quit()
    assert game.cli("words", "export", "--unlocked")["words"]
