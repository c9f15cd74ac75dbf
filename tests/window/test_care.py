"""What the window does with a database that is damaged, too new or locked."""

import sqlite3

import pytest
from wordbook import database, expect_list, open_wordbook, readings, sql


def answer(game, button):
    """Answers the question at start, and waits for the window."""
    game.click(f"^{button}$", "label")
    game.find(r"^Quick battle\.")
    game.focus()


def scribble(data):
    return data[:4096] + b"\xa5" * (len(data) - 4096)


@pytest.mark.parametrize("damage", [scribble, lambda data: b""], ids=["scribbled", "emptied"])
def test_a_damaged_database_is_set_aside_and_its_backup_restored(game, damage):
    game.start()
    sql(game, "INSERT INTO my_words (reading) VALUES ('ほしうさぎ')")
    game.quit()
    damaged = damage(database(game).read_bytes())
    database(game).write_bytes(damaged)

    game.start()
    game.click("^Quit$", "label")
    assert game.process.wait(60) == 0
    assert database(game).read_bytes() == damaged

    game.start()
    answer(game, "Restore the Backup")
    open_wordbook(game, "My Words")
    expect_list(game, "ほしうさぎ")
    [aside] = database(game).parent.glob("damaged-*/player.db")
    assert aside.read_bytes() == damaged


def test_with_no_backup_the_game_starts_afresh(game):
    database(game).parent.mkdir(parents=True)
    database(game).write_text("This is no database, but it is someone's.")
    game.start()
    answer(game, "Start Afresh")
    [aside] = database(game).parent.glob("damaged-*/player.db")
    assert aside.read_text() == "This is no database, but it is someone's."
    game.until(lambda: list(database(game).parent.glob("backups/player-*.db")), "a backup")


def test_a_newer_database_is_refused_untouched(game):
    game.cli("words", "add", "ほしうさぎ")
    sql(game, "PRAGMA user_version = 99")
    before = database(game).read_bytes()
    game.start()
    game.find("is from a newer version of Nanamoji")
    assert all("Quit" in name for name in game.names(".", "push button"))
    game.key("Escape")
    assert game.process.wait(60) == 0
    assert database(game).read_bytes() == before


def test_a_locked_database_gives_a_message_and_a_retry(game):
    game.cli("path")
    other = sqlite3.connect(database(game), isolation_level=None)
    other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    game.start()
    game.find("is locked by another program$")
    other.close()
    answer(game, "Try Again")

    open_wordbook(game)
    game.key("ctrl+n")
    game.find("^Add a word$")
    other = sqlite3.connect(database(game), isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    game.type("poyorinn")
    game.key("Return")
    game.find("is locked by another program$")
    other.close()
    game.key("Return")
    expect_list(game, "ぽよりん")
    assert readings(game) == ["ぽよりん"]
