from collections import Counter
from statistics import mean, stdev

from pytest import approx

from airshot.core.rng import Rng


def words(seed, stream=""):
    rng = Rng(seed, stream)
    return [rng.word() for _ in range(8)]


def test_a_seed_and_a_stream_choose_the_sequence():
    assert words(1) == words(1) != words(2)
    assert words(1) != words(1, "bots")


def test_draws_are_even_and_the_bell_is_standard():
    rng = Rng(7)
    counts = Counter(rng.below(6) for _ in range(30_000))
    assert [counts[face] for face in range(6)] == approx([5000] * 6, rel=0.05)
    draws = [rng.bell() for _ in range(20_000)]
    assert (mean(draws), stdev(draws)) == approx((0, 1), abs=0.03)
