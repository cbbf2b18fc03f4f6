from hypothesis import given
from hypothesis import strategies as st

from airshot.core.vec import add
from airshot.world.convex import box
from airshot.world.index import Index
from geometry import numbers, points

boxes = st.tuples(points(6), st.tuples(*[numbers(0, 6)] * 3)).map(lambda b: (b[0], add(*b)))
masks = st.integers(1, 7)


def gathered(index, low, high, mask):
    found = []
    index.gather(low, high, mask, found)
    return sorted(shape.tag for shape in found)


@given(st.lists(st.tuples(boxes, masks), max_size=40), boxes, masks)
def test_gathers_exactly_the_overlapping_shapes(shapes, region, mask):
    index = Index([box(*corners, own, tag) for tag, (corners, own) in enumerate(shapes)])
    assert gathered(index, *region, mask) == [
        tag
        for tag, ((low, high), own) in enumerate(shapes)
        if own & mask and all(region[0][n] < high[n] and low[n] < region[1][n] for n in range(3))
    ]


def test_holds_a_heap_of_shapes_in_one_place():
    index = Index([box((0.0, 0.0, 0.0), (1.0, 1.0, 1.0), 1, tag) for tag in range(2000)])
    assert gathered(index, (0.5, 0.5, 0.5), (2.0, 2.0, 2.0), 1) == list(range(2000))
