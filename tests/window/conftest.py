from collections.abc import Iterator
from pathlib import Path

import pytest
from driver import Game


@pytest.fixture
def game(tmp_path: Path) -> Iterator[Game]:
    """A new player's game, not yet started. A warning, a crash or a leak fails the test."""
    game = Game(tmp_path)
    yield game
    try:
        game.terminate()
    finally:
        game.kill()
    log = game.log.read_text() if game.log.exists() else ""
    assert not [line for line in log.splitlines() if "WARNING" in line or "runtime error" in line]
