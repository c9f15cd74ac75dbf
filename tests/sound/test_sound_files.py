"""The Ogg files that the game is built with, decoded and measured."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from listening import RATE, SOUNDS, decibels, decode, spectrum

MUSIC = sorted(SOUNDS.glob("music/*.ogg"))
EFFECTS = sorted(SOUNDS.glob("effects/*.ogg"))
COMBO = sorted(SOUNDS.glob("effects/combo-*.ogg"))


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=[path.stem for path in paths])


def test_the_scores_the_files_the_resources_and_the_code_name_the_same_sounds():
    code = (SOUNDS.parents[1] / "src/app/sound/sound.c").read_text()
    steps = int(re.search(r"COMBO_STEPS = (\d+)", code)[1])
    assert {path.stem for path in EFFECTS} == {
        *re.findall(r'\[NM_SOUND_\w+\] = "(.+)"', code),
        *(f"combo-{step:02}" for step in range(1, steps + 1))}

    listed = ElementTree.parse(SOUNDS / "sounds.gresource.xml").iter("file")
    assert {SOUNDS / file.text for file in listed} == {*MUSIC, *EFFECTS}

    scores = "".join(path.read_text() for path in SOUNDS.glob("scores/*.txt"))
    assert set(re.findall(r"^piece (.+)", scores, re.MULTILINE)) == {
        re.sub(r"-\d+$", "", path.stem) for path in MUSIC + EFFECTS}


@each(EFFECTS)
def test_an_effect_starts_at_once_never_clips_and_dies_away(path):
    wave = np.abs(decode(path)).max(axis=0)
    assert 0.05 < wave.max() < 0.9
    assert wave[:RATE // 25].max() > 0.005
    assert wave[-32:].max() < 0.002


@each(MUSIC)
def test_a_tune_is_as_loud_as_the_others_never_clips_and_loops_without_a_click(path):
    wave = decode(path)
    assert decibels(wave) == pytest.approx(-22.3, abs=1)
    assert np.abs(wave).max() < 0.9

    before, after = wave[:, -RATE // 20:], wave[:, :RATE // 20]
    assert decibels(before) > -45
    usual_step = max(np.abs(np.diff(side)).max() for side in (before, after))
    assert np.abs(after[:, 0] - before[:, -1]).max() < usual_step


def test_each_hit_of_a_combo_is_a_step_of_the_scale_higher():
    pitches = [spectrum(decode(path).mean(axis=0)[:RATE // 5]).argmax() for path in COMBO]
    semitones = np.round(12 * np.diff(np.log2(pitches)))
    assert set(semitones) == {2, 3}
