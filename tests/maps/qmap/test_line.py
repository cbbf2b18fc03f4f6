from math import isnan

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from airshot.maps.qmap.line import read_number, single


@given(st.from_regex(r"[-+]?[0-9]{0,9}\.?[0-9]{1,9}(e-?[0-9])?", fullmatch=True))
def test_a_number_is_read_to_the_last_bit(word):
    assert read_number(word).hex() == float(word).hex()


@pytest.mark.parametrize("word", ["-", ".", "-.", "1.2.3", "1-", "--1", "1_0", "1,5", "\u0663"])
def test_other_words_are_no_number(word):
    assert isnan(read_number(word))


@given(st.floats(-3e38, 3e38))
@example(1e-40)
def test_rounding_is_that_of_32_bits_even_at_a_tie(number):
    below = np.float32(number)
    tie = (float(below) + float(np.nextafter(below, np.float32("inf")))) / 2
    for value in (number, tie):
        assert single(value).hex() == float(np.float32(value)).hex()
