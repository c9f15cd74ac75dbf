"""The proof behind `./run flatpak --test`: the bundle, installed and used as a player would."""

import configparser
import re
import subprocess
import unicodedata
from contextlib import closing

import pytest
from battles import best_play, finish_turn, open_quick_battle, place_by_keyboard, words_found
from driver import APP_ID
from driver import wait_until
from listening import Room, decibels
from reading import read_kana
from sandbox import BUNDLE, SandboxedGame

WORD_FILE = "reading,meaning\nぽよぽよん,bouncy\nもにゅもにゅ,柔らかい\n"


@pytest.fixture
def game(tmp_path):
    game = SandboxedGame(tmp_path)
    game.install()
    yield game
    game.kill()


def readings(game, which):
    return {word["reading"] for word in game.cli("words", "export", which)["words"]}


def test_a_turn_is_played_and_words_outlast_a_reinstall(game):
    game.start()
    open_quick_battle(game)
    place_by_keyboard(game, best_play(game))
    words = words_found(game)
    cells = {name[:6]: name[8] for name in game.names(r"^Cell \d: ., ")}
    places = [game.middle(f"^{cell}") for cell in cells]
    picture = BUNDLE.with_name("turn.png")
    game.screenshot(picture)
    seen = read_kana(picture, places, game.files() / "share/fonts/Mplus2-ExtraBold.otf")
    # A gimmick's badge may cover part of a letter.
    assert sum(map(str.__eq__, seen, cells.values())) >= len(cells) - 1 > 2, (seen, cells)
    finish_turn(game, "Return")
    game.quit()
    unlocked = readings(game, "--unlocked")
    assert len(unlocked) == len(set(words)) > 0

    game.cli("words", "add", "ななもじ", "--meaning", "this game")
    game.flatpak("run", "--command=nanamoji-cli", APP_ID, "words", "import", "-",
                 given=WORD_FILE.encode("cp932"))

    game.install()
    game.flatpak("uninstall", "--noninteractive", APP_ID)
    game.install()
    assert readings(game, "--mine") == {"ななもじ", "ぽよぽよん", "もにゅもにゅ"}
    assert readings(game, "--unlocked") == unlocked
    assert game.cli("words", "search", "もにゅもにゅ")["words"][0]["meaning"] == "柔らかい"
    assert (game.home / "data/nanamoji/player.db").is_file()


def test_music_is_heard_from_the_sandbox(game, tmp_path_factory):
    with closing(Room(tmp_path_factory.mktemp("room"))) as room:
        game.env |= room.env
        game.start()
        wait_until(lambda: decibels(room.listen(1)) > -35, "music")


def test_the_sandbox_has_no_network_and_none_of_the_players_files(game, tmp_path):
    permissions = configparser.ConfigParser()
    permissions.read_string(game.flatpak("info", "--show-permissions", APP_ID))
    assert permissions.sections() == ["Context"]
    assert set(permissions["Context"]) == {"shared", "sockets", "devices"}

    (tmp_path / "diary.txt").touch()
    assert game.flatpak("run", "--command=ls", APP_ID, "-A", tmp_path).count("diary") == 0
    devices = game.flatpak("run", "--command=cat", APP_ID, "/proc/net/dev")
    assert re.findall(r"(\w+):", devices) == ["lo"]


def test_the_bundled_fonts_have_every_kana_and_kanji_of_the_lexicon(game):
    fonts = (game.files() / "share/fonts").glob("*.[ot]t[fc]")
    spans = subprocess.check_output(["fc-query", "--format=%{charset} ", *fonts], text=True)
    covered = {chr(code) for span in set(spans.split()) for ends in [span.split("-")]
               for code in range(int(ends[0], 16), int(ends[-1], 16) + 1)}
    lexicon = game.flatpak("run", "--command=nanamoji-cli", APP_ID, "words", "export", "--all")
    letters = {letter for letter in set(lexicon) if unicodedata.category(letter) == "Lo"}
    assert len(letters) > 3000
    assert letters - covered == set()
