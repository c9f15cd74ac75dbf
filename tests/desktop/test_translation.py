"""Every string that a player can see has its Japanese."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "po" / "ja.po"
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]


def sources():
    patterns = ["src/**/*.[ch]", "ui/*.ui", "data/desktop/*.in"]
    marked = re.compile(r"(\b[NC]*_|ngettext)\(|translatable|<component|^Name=", re.MULTILINE)
    return {str(path.relative_to(ROOT)) for pattern in patterns for path in ROOT.glob(pattern)
            if marked.search(path.read_text())}


def test_every_file_with_strings_is_listed():
    assert set((ROOT / "po" / "POTFILES").read_text().split()) == sources()


def test_no_string_is_untranslated(tmp_path):
    template = tmp_path / "nanamoji.pot"
    subprocess.run(["xgettext", "--from-code=UTF-8", "--package-name=nanamoji", "-o", template,
                    *(f"--keyword={keyword}" for keyword in KEYWORDS), *sorted(sources())],
                   cwd=ROOT, check=True)
    compared = subprocess.run(["msgcmp", CATALOGUE, template], text=True, capture_output=True)
    assert compared.returncode == 0, compared.stderr


def test_translations_take_the_arguments_of_their_originals():
    subprocess.run(["msgfmt", "--check", "-o", "/dev/null", CATALOGUE], check=True)
