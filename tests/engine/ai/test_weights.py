"""The networks' inputs, the files of weights, and the trainer that makes them."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import inputs, source
from pinochle_engine.ai.search.positions import public_state, stock_of
from pinochle_engine.rules import Phase
from tests.engine.ai.positions import GAMES, house_rules, states, to_act

SHIPPED = sorted(weights.FOLDER.glob("*.weights"))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_each_shipped_file_suits_its_layout_and_names_its_recipe(path):
    assert any(weights.read(path.stem))
    assert "train" in json.loads(path.read_bytes().partition(b"\n")[0])["recipe"]


def test_weights_for_another_layout_are_refused(tmp_path):
    shutil.copy(weights.FOLDER / "network_with_stock.weights", tmp_path / "network_single_pack.weights")
    with pytest.raises(weights.WeightsError, match="made for the input layout"):
        weights.read("network_single_pack", tmp_path)


def test_renaming_an_input_changes_the_layout():
    one, other = inputs.InputLayout(), inputs.InputLayout()
    one.input("seats", left=2)
    other.input("seats, the other way", left=2)
    assert one.digest != other.digest


@pytest.mark.parametrize("kept", [0, 20, 5000])
def test_a_file_cut_short_is_refused(tmp_path, kept):
    name = "network_single_pack.weights"
    (tmp_path / name).write_bytes((weights.FOLDER / name).read_bytes()[:kept])
    with pytest.raises(weights.WeightsError, match="cannot be read"):
        weights.read("network_single_pack", tmp_path)


@pytest.mark.parametrize("name", GAMES)
def test_every_input_is_noted_and_stays_in_its_own_rows(name, interpreted):
    network, checked = source.Network([0] * inputs.WIDTH), 0
    for seed in range(4):
        for game in states(house_rules(name, random.Random(seed)), seed, 0.1):
            if game.table.phase is not Phase.PLAY:
                continue
            view, sense = to_act(game), source.CardSense(network)
            sense.rows = [-1] * inputs.MAX_INPUTS
            if game.table.stock:
                source.rate_stock_cards(sense, stock_of(view))
            else:
                source.rate_legal_cards(sense, public_state(view))
            layout = inputs.STOCK_PLAY if game.table.stock else inputs.STRICT_PLAY
            for named, start in zip(layout.inputs, sense.rows, strict=False):
                assert start // inputs.WIDTH in named.rows, named.name
            checked += 1
    assert checked > 40


def train(folder, hands, deals, *more):
    """A run of seconds, uncompiled."""
    options = f"--hands {hands} --batch 48 --pace 0.2 --deals {deals} --folder".split()
    command = [sys.executable, "-m", "training", "network", "single_pack", *options, folder, *more]
    engine, environment = Path(__file__).parents[3] / "engine", os.environ | {"PINOCHLE_INTERPRETED": "1"}
    return subprocess.run(
        command, cwd=engine, env=environment, capture_output=True, text=True, check=True
    ).stdout


def test_a_short_run_learns_enough_to_replace_a_blank_network(tmp_path):
    assert "The new network replaces it" in train(tmp_path, 40, 80)
    assert any(weights.read("network_single_pack", tmp_path))
    assert (
        b"--hands 40 --pace 0.2 --batch 48 --seed 1"
        in (tmp_path / "network_single_pack.weights").read_bytes()
    )


def test_a_network_that_loses_its_match_replaces_nothing(tmp_path):
    copy = Path(shutil.copy(weights.FOLDER / "network_single_pack.weights", tmp_path))
    assert "The old network stays" in train(tmp_path, 2, 8)
    assert copy.read_bytes() == (weights.FOLDER / copy.name).read_bytes()


def test_a_resumed_run_starts_from_the_old_network(tmp_path):
    """Learning nothing, it plays every card as the old one does."""
    shutil.copy(weights.FOLDER / "network_single_pack.weights", tmp_path)
    assert "+0.00 points a hand over the old network (standard error 0.00" in train(
        tmp_path, 2, 4, "--resume"
    )
