"""Practice: a puzzle typed, drawn with the mouse, copied and pasted."""

import pytest

LINE = "^The puzzle as a line$"


def open_practice(game, **options):
    game.start(**options)
    game.click("^Practice$", "push button")
    game.find("^Play 1: たまごやきとり")


def wait_for_line(game, line):
    game.until(lambda: game.text(LINE) == line, line)


def test_a_typed_puzzle_is_solved_and_pastes_back(game):
    open_practice(game)
    game.type("sa_[shield=1]")
    game.find("^Row, cell 2: a shield needs a given letter")
    game.gone("^Play 1")

    game.key("ctrl+a")
    game.type("sa__[spike=4]n___; kanami; theme:food; common")
    game.key("Return")
    line = "さ__[spike=4]ん___; かなみ; theme:food; common"
    wait_for_line(game, line)
    best = game.cli("solve", "さ__[spike=4]ん___", "かなみ", "--enemy", "theme:food", "--common")
    game.find(f"^Play 1: さかなん.*, power {best['plays'][0]['power'][0]}, harm 4$")
    game.click("^さかな, 魚, fish")
    game.find("^Kappa is weak to Food")
    game.key("Escape")
    game.gone("^Kappa is weak to Food")

    game.click("^Copy the puzzle")
    game.click("^Clear the puzzle")
    wait_for_line(game, "_______")
    game.click(LINE)
    game.key("ctrl+a", "ctrl+v")
    wait_for_line(game, line)


@pytest.mark.parametrize("size", [(1100, 720), (360, 600)], ids=["wide", "narrow"])
def test_a_puzzle_is_drawn_with_the_mouse(game, size):
    open_practice(game, size=size)
    game.click("^Clear the puzzle")
    game.click("^Cell 2")
    game.click("^こ$", "push button")
    game.click("^Voice the last kana")
    game.find("^Wall", "spin button").queryValue().currentValue = 3
    game.key("Escape")
    wait_for_line(game, "_ご[wall=3]_____")

    game.click("^Hand: Any letters")
    game.click("^ま$", "push button")
    game.click("^Done$", "push button")
    game.click("^Enemy 1")
    game.click("^People$", "push button")
    game.click("^Done$", "push button")
    wait_for_line(game, "_ご[wall=3]_____; ま; theme:person")
    game.find("^Play 1: まご_____, power 30, harm 0$")
