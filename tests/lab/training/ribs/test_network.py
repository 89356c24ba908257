"""PyTorch trains the net that the kernels play by, whatever its shape."""

import numpy as np
import pytest

pytest.importorskip("torch")

import torch

from beiz.bots.ribs.kernels.rules import play, shuffle
from beiz.bots.ribs.kernels.state import ANSWER, AUCTION, RIBS, new_record
from beiz.bots.ribs.network.critic import CRITIC, judge_table
from beiz.bots.ribs.network.weights import VALUE, load, stack_nets
from beiz.bots.ribs.search.assessment import policy_at
from beiz.lab.training.checkpoints import write_weights
from beiz.lab.training.ribs.batch import empty_batch, record_table
from beiz.lab.training.ribs.league import league_tables
from beiz.lab.training.ribs.losses import critic_estimates, log_chances
from beiz.lab.training.ribs.network import Shape, from_weights, untrained
from beiz.lab.training.ribs.seating import NOVICE
from beiz.lab.training.ribs.selfplay import fill_batch

SHAPES = [Shape((64,)), Shape((128, 64, 192), choice=128, critic=(128, 64))]


def random_network(shape):
    """With biases and outputs that are far from zero, unlike an untrained one."""
    network, generator = untrained(shape, seed=0), torch.Generator().manual_seed(1)
    with torch.no_grad():
        for weights in network.parameters():
            weights += 0.05 * torch.randn(weights.shape, generator=generator)
    return network


def played_batch(network, magnet=0.0, reference=None):
    nets = [network.weights()] * (NOVICE + 1)
    nets[1] = (reference or network).weights()
    batch = empty_batch(500)
    fill_batch(batch, league_tables(np.random.default_rng(0), 50), stack_nets(nets), magnet)
    filled = batch.filled[0]
    return batch.decisions[: filled["decisions"]], batch.choices[: filled["choices"]]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_kernels_give_the_same_chances_and_values(shape):
    network = random_network(shape)
    decisions, choices = played_batch(network)
    assert set(decisions["phase"]) == {AUCTION, RIBS, ANSWER}
    positions, features = decisions["position"].copy(), choices["features"].copy()
    owners = torch.from_numpy(choices["decision"].copy())
    with torch.no_grad():
        heads, logits = network(torch.from_numpy(positions), torch.from_numpy(features), owners)
    chances = log_chances(logits, owners, len(decisions)).exp()
    assert chances.numpy() == pytest.approx(choices["chance"], abs=1e-4)
    assert heads[:, VALUE].numpy() == pytest.approx(decisions["value"], abs=1e-4)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_kernels_critic_gives_the_same_payoffs(shape):
    network, tables = random_network(shape), league_tables(np.random.default_rng(0), 30)
    net, critic, batch = stack_nets([network.weights()])[0], new_record(CRITIC), empty_batch(100)
    judged = []
    for deal, objective in zip(tables.deals, tables.objectives, strict=True):
        shuffle(deal)
        while deal["trick"] < 2:
            play(deal, int(policy_at(deal, objective, net)[1][0]))
        record_table(deal, objective, critic["seats"], batch)
        judge_table(deal, objective, net, critic)
        judged += list(critic["payoffs"][: deal["players"]])
    with torch.no_grad():
        present, payoffs, _ = critic_estimates(network, batch.tables[:30])
    assert payoffs[present].numpy() == pytest.approx(judged, abs=1e-4)


def test_a_file_of_weights_tells_the_shape(tmp_path):
    network = from_weights(random_network(SHAPES[1]).weights())
    write_weights(tmp_path / "net.npz", network.state_dict())
    read, given = load(tmp_path / "net.npz"), stack_nets([network.weights()])[0]
    assert read["depth"] == 3
    assert np.allclose(read["weights"], given["weights"], atol=1e-3)


def test_the_magnet_credits_the_ribs_that_the_reference_likes_better():
    network, reference = random_network(SHAPES[0]), untrained(SHAPES[0], seed=2)
    with torch.no_grad():  # the reference then gives every pair the same chance
        reference.logit.weight.zero_()
        reference.heads.weight.zero_()
    (decisions, free), (_, pulled) = (played_batch(network, m, reference) for m in (0.0, 1.0))
    pulls, owners = pulled["credit"] - free["credit"], free["decision"]
    assert not pulls[decisions["phase"][owners] != RIBS].any()
    laying = np.flatnonzero(decisions["phase"] == RIBS)
    assert len(laying) > 5
    for row in laying:
        own, chances = pulls[owners == row], free["chance"][owners == row]
        assert own[chances.argmax()] < 0 < own[chances.argmin()]
