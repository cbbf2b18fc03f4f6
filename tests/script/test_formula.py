import math
from hashlib import sha256
from random import Random
from struct import pack

import pytest

from airshot.core.errors import InputError
from airshot.script.diagnostics import Place
from airshot.script.folding import formula_node
from airshot.script.formula import compact, formula_input, read_formula
from airshot.script.runtime.easing import EASINGS
from airshot.script.runtime.node import Cell
from airshot.script.runtime.powers import exponential, logarithm, power

INF, NAN = math.inf, math.nan


def read(text):
    return read_formula(text, Place("f", 1, 1), {"x": formula_input("x")})


def value(text, x=0.0):
    """Folded at load, and worked out at run time, it must be the same."""
    term = read(text)
    folded, live = (formula_node(term, {"x": given}).real() for given in (x, Cell(0, x)))
    assert folded.hex() == live.hex()
    return live


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 - 8 / 4 / 2", 6),
        ("1/2 + .5 + 2. + 1E1", 13),
        ("2^3^2", 512),
        ("-2^2 + 2^-1", -3.5),
        ("(-2)^3 + 10^2 + pow(9, 0.5)", 95),
        ("+-+-3", 3),
        ("!0 + !5 + !!5", 2),
        ("!x + 1", 1),
        ("(1 < 2) + (2 <= 2) + (3 > 4) + (4 >= 5) + (x == 3) + (x != 3)", 3),
        ("3 > 2 > 1", 0),
        ("1 + 1 == 2 && 5", 1),
        ("1 || 0 && 0", 1),
        ("0 || x", 1),
        ("0 ? 1 : x ? 2 : 3", 2),
        ("x > 1 ? x < 2 : 7", 0),
        ("SQRT(X * 3) + abs(-x)", 6),
        ("min(4, x) + max(1, 9, x, 2)", 12),
        ("floor(-1.5) * 100 + ceil(-1.5) * 10 + ceil(1.2)", -208),
        ("round(2.5) * 10 + round(-0.5) + round(0.49999999999999994)", 29),
        ("sign(-x) + sign(0) + 3 * sign(x)", 2),
        ("clamp(x, 0, 2) + clamp(x, 5, 9) + clamp(x, 0, 9)", 10),
        ("lerp(10, 20, 0.25) + lerp(0, 1, x)", 15.5),
        ("step(3, x) * 2 + step(4, x)", 2),
        ("ease(0.25) + ease(x) + ease(-x)", 1.25),
        ("curve(x, 2, 6, 10, 20)", 12.5),
        ('curve(x, 2, 4, 10, 20, "in")', 12.5),
        ("curve(x, 6, 2, 10, 20) + curve(x, 0, 1, 1, 2)", 19.5),
        ("curve(x, 3, 3, 1, 2) + curve(x, 4, 4, 10, 20)", 12),
        ("exp(0) + log(1)", 1),
        ("1 / 0", INF),
        ("log(0)", -INF),
        ("floor(exp(1000))", INF),
        (f"max({'1,' * 250}x)", 3),
    ],
)
def test_values(text, expected):
    assert value(text, 3.0) == value(compact(text), 3.0) == expected


@pytest.mark.parametrize(
    "text", ["0/0", "sqrt(-1)", "log(-1)", "(-8)^0.3", "clamp(x,0,1)", "round(x)", "sign(x)",
             "floor(x)", "exp(x)", "2^x", 'ease(x,"outexpo")', "curve(x,1,1,0,1)"],
)  # fmt: skip
def test_what_has_no_value_is_nan(text):
    assert math.isnan(value(text, NAN))


def test_easings():
    at_a_quarter = {
        "linear": 0.25, "in": 0.0625, "out": 0.4375, "inout": 0.125, "in3": 0.015625,
        "out3": 0.578125, "inout3": 0.0625, "smooth": 0.15625, "smoother": 0.103515625,
        "expo": 2**-7.5, "outexpo": 1 - 2**-2.5, "back": -0.0641366, "outback": 0.8174097,
    }  # fmt: skip
    assert list(at_a_quarter) == list(EASINGS)
    for name, expected in at_a_quarter.items():
        eased = [value(f'ease(x, "{name}")', x) for x in (-1.0, 0.0, 0.25, 1.0, 2.0)]
        assert eased == [0, 0, pytest.approx(expected), 1, 1], name
    assert [value(f'ease(0.75, "{name}")') for name in ("inout", "inout3")] == [0.875, 0.9375]


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "expected a value, found the end"),
        ("1 +", 4, "expected a value"),
        ("(1 + 2", 7, "expected ')'"),
        ("x ? 1", 6, "expected ':'"),
        ("1 2", 3, "expected the end of the line"),
        ("0,5", 2, "decimals take a point"),
        ("2 ** x", 4, "write '^'"),
        ("x and 1", 3, "write '&&'"),
        ("x = 1", 3, "'=='"),
        ("1 + 0x10", 5, "not a number"),
        ("1e999", 1, "too large"),
        ("2 * xx", 5, "unknown name 'xx'; did you mean 'x'?"),
        ("1 + sqr(2)", 5, "did you mean 'sqrt'?"),
        ("sqrt", 1, "write sqrt(...)"),
        ("min(1)", 1, "wrong number of arguments"),
        ("abs(1, 2)", 1, "wrong number of arguments"),
        ('ease(x, "smoth")', 9, "did you mean 'smooth'?"),
        ("ease(x, smooth)", 9, "double quotes"),
        ('1 + "in"', 5, "text can only name"),
        ("1" * 513, 1, "at most 512 characters"),
        ("-" * 500 + "1", 1, "nested more than 96"),
    ],
)
def test_a_fault_has_its_column(text, column, cause):
    with pytest.raises(InputError) as raised:
        read(text)
    assert raised.value.column == column
    assert cause in raised.value.cause


def test_any_text_is_read_or_refused_and_any_number_gives_an_answer():
    chance = Random(1)
    signs = 'x x 2 0 1e308 ( ) , + - * / ^ ! ? : < && || log( exp( round( ease( min( "in" é'
    words = signs.split()
    answered = 0
    for _ in range(4000):
        text = " ".join(chance.choices(words, k=chance.randint(1, 5)))
        text += ")" * (text.count("(") - text.count(")"))
        try:
            for x in (0.0, -0.0, -2.5, 1e300, 5e-324, INF, -INF, NAN):
                value(text, x)
            answered += 1
        except InputError:
            pass
    assert answered > 200


def test_our_own_powers_are_as_good_as_the_platforms():
    chance = Random(2)
    for _ in range(3000):
        x = chance.uniform(-1, 1) * chance.choice([1e-9, 1, 30, 709])
        assert abs(exponential(x) - math.exp(x)) <= math.ulp(math.exp(x))
        y = math.exp(x)
        assert abs(logarithm(y) - math.log(y)) <= math.ulp(math.log(y))
        base, exponent = chance.uniform(0, 200), chance.uniform(-8, 8)
        assert power(base, exponent) == pytest.approx(base**exponent, rel=2e-14, abs=0)
    assert (exponential(-745.0), logarithm(5e-324)) == (5e-324, math.log(5e-324))


@pytest.mark.parametrize("base", [0.0, 1.0, -1.0, 0.5, -0.5, INF, -INF])
@pytest.mark.parametrize("exponent", [0.0, 3.0, 2001.0, 2002.0, INF])
def test_powers_at_the_edges(base, exponent):
    assert power(base, exponent) == math.pow(base, exponent)


def test_powers_have_the_same_bits_on_every_machine_and_build():
    chance, digest = Random(1), sha256()
    for _ in range(20_000):
        x, base = chance.uniform(-700, 700), chance.uniform(0, 50)
        digest.update(pack("<ddd", exponential(x), logarithm(base), power(base, x / 50)))
    assert digest.hexdigest()[:12] == "b1d74811ff7c"
