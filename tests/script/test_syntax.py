from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airshot.content.find import BUILT_IN
from airshot.core.errors import InputError
from airshot.script import tree
from airshot.script.parser import parse
from airshot.script.printer import print_expression, print_script
from generated_logic import DECLARATIONS, Author

names = st.sampled_from(["x", "hud.clock", "points", "steps", "iffy", "notable"]).map(tree.Name)
finite = {"allow_nan": False, "allow_infinity": False}
literals = st.one_of(
    st.builds(tree.Literal, st.just("int"), st.integers(-(2**31) + 1, 2**31 - 1)),
    st.builds(tree.Literal, st.just("f32"), st.floats(width=32, **finite)),
    st.builds(tree.Literal, st.just("f64"), st.floats(**finite)),
    st.builds(tree.Literal, st.just("text"), st.text("a #:é'", max_size=5)),
    st.sampled_from([tree.Literal("bool", 0), tree.Literal("bool", 1), tree.Literal("none")]),
)


def larger(smaller):
    def operation(operators, *operands):
        listed = st.tuples(*operands).map(list)
        return st.builds(tree.Operation, st.sampled_from(operators.split()), listed)

    optional = st.none() | smaller
    return st.one_of(
        operation("or and < <= > >= == != + - * / %", smaller, smaller),
        operation("not", smaller),
        operation("neg", smaller.filter(lambda each: not isinstance(each, tree.Literal))),
        operation("in", smaller, names),
        operation("?:", smaller, smaller, smaller),
        st.builds(tree.Call, st.just("f"), st.lists(smaller, max_size=3)),
        st.builds(tree.Index, st.just("row"), smaller),
        st.builds(tree.Aggregate, st.just("best"), names, names, optional, optional),
    )


def expression_of(text):
    return parse(f"slot s:\n  x = {text}").declarations[0].body[0].value


@settings(max_examples=300)
@given(st.recursive(names | literals, larger, max_leaves=12))
def test_a_printed_expression_parses_to_the_same_tree(expression):
    assert expression_of(print_expression(expression)) == expression


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.sampled_from([1, 2]))
def test_printing_keeps_a_program_and_its_comments_and_is_stable(random, version):
    lines = Author(random, version).logic().splitlines()
    for number in random.sample(range(len(lines)), 12):
        remark = random.choice(["{} # r{}", "\n\n    # r{1}\n{0}", "#r{1}\n\n{0}"])
        lines[number] = remark.format(lines[number], number)
    text = "\n".join(lines) + "\n\n# the end\n\n"
    printed = print_script(parse(text))
    assert printed.count("#") == text.count("#")
    assert print_script(parse(printed)) == printed
    assert print_script(parse(printed), comments=False) == print_script(parse(text), comments=False)


@pytest.mark.parametrize("path", sorted(BUILT_IN.rglob("*.q[ml]o*")), ids=lambda path: path.stem)
def test_the_built_ins_are_in_canonical_form(path):
    logic = "logic 2" + ("\n" + path.read_text("utf-8")).partition("\nlogic 2")[2]
    assert print_script(parse(logic)) == logic


def test_declarations_are_printed_as_written():
    text = DECLARATIONS + "param big f64 = 3000000000.0\nparam small f32 = -2e-7\nuse points\n"
    assert print_script(parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("((a+b))*c-(d-e)", "(a + b) * c - (d - e)"),
        ("a or b and c", "a or (b and c)"),
        ("not a == b", "not (a == b)"),
        ("a ? b ? c : d : (e ? f : g)", "a ? (b ? c : d) : e ? f : g"),
        ("true != false", "yes != no"),
        ("- 3 + 2f + 0.10f + 1e3", "-3 + 2.0f + 0.1f + 1000.0"),
        ("0.0000002 + 30e20 + 1e-6", "2e-7 + 3e+21 + 0.000001"),
    ],
)
def test_canonical_expressions(typed, canonical):
    assert print_expression(expression_of(typed)) == canonical


def test_canonical_blocks():
    typed = "slot s:\n\n    if a:\n         b()\n    else:\n     # why\n     c()\n\n\n"
    typed += "    for q in z: pass\n"
    canonical = "slot s:\n  if a: b()\n  else:\n    # why\n    c()\n\n  for q in z:\n    pass\n"
    assert print_script(parse(typed)) == canonical


@pytest.mark.parametrize(
    ("line", "place", "cause"),
    [
        ("  x++", "2:4", "x = x + 1"),
        ("  if x = 1: pass", "2:8", "compare with '=='"),
        ("  if x > 1", "2:11", "expected ':', found the end of the line"),
        ("  x = (1 + 2", "2:13", "expected ')'"),
        ("  x = 1 +", "2:10", "expected a value"),
        ("  x = 1 < 2 < 3", "2:13", "cannot be chained"),
        ("  x = .5", "2:7", "'.5' is not a number"),
        ("  x = 0x10", "2:7", "'0x10' is not a number"),
        ("  x = 2147483648", "2:7", "too large for an int"),
        ("  x = 1e39f", "2:7", "too large for an f32"),
        ("  x = a && b", "2:9", "write 'and'"),
        ("  x = é", "2:7", "unexpected character 'é'"),
        ("  x =\u200b1", "2:6", "zero width space"),
        ('  log("open)', "2:7", "no closing quote"),
        ('  log("a\x1b[2J")', "2:7", "control character"),
        (f'  log("{"é" * 61}")', "2:7", "longer than 120 bytes"),
        ("\tpass", "2:1", "use spaces"),
        ("  retrun 3", "2:10", "did you mean 'return'"),
        ("  else: pass", "2:3", "must follow an 'if'"),
        ("  if a: if b: pass", "2:9", "line of its own"),
        ("  if a:", "2:3", "needs an indented block"),
        ("  pass\n   pass", "3:4", "must match line 2's"),
        ("  pass\npass", "3:1", "must be indented"),
        ("  x = all(q in z where a)", "2:7", "unknown aggregate 'all'"),
        ("  pass\nparam x f32 = 1.5f", "3:15", "without the f"),
        ("  x = " + "(" * 5000, "2:55", "nested more than 48"),
        ("  x = " + "not " * 200 + "a", "2:7", "nested more than 96"),
        ("  f(" + "1, " * 300 + "1)", "2:770", "at most 512"),
        ("".join(f"{' ' * n}if a:\n" for n in range(1, 999)), "49:49", "nested more than 48"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_of_syntax_is_named_and_placed(line, place, cause):
    with pytest.raises(InputError) as refusal:
        parse(f"slot tick:\n{line}", "f")
    assert str(refusal.value).startswith(f"f:{place}: ")
    assert cause in refusal.value.cause


WORDS = "param state curve slot proc timer use if else for in where by not x 1 ( ) [ ] , : = - ?"


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*WORDS.split(), "steps", "return", '"', "#", "\n", "\n  "])))
def test_any_jumble_parses_or_is_refused(words):
    with suppress(InputError):
        printed = print_script(parse(" ".join(words)))
        assert print_script(parse(printed)) == printed
