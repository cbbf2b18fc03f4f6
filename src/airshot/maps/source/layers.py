"""TrenchBroom's layers and groups, which it saves as `func_group` entities that name each other."""

from airshot.maps.source.parser import Block

_DEFAULT_LAYER = ""


def exported(world: Block, others: list[Block]) -> list[Block]:
    """Those in no layer marked "Omit from export". The world stands for the default layer."""
    members: dict[str, list[Block]] = {}
    for block in others:
        members.setdefault(_holder(block), []).append(block)
    waiting = [block for block in others if is_omitted(block)]
    if is_omitted(world):
        waiting += [block for block in members.get(_DEFAULT_LAYER, []) if not _is_layer(block)]
    omitted: set[Block] = set()
    while waiting:
        block = waiting.pop()
        omitted.add(block)
        if number := block.values.get("_tb_id"):
            waiting += members.pop(number, [])
    return [block for block in others if block not in omitted]


def is_omitted(layer: Block) -> bool:
    return layer.values.get("_tb_layer_omit_from_export", "").strip() == "1"


def _holder(block: Block) -> str:
    return block.values.get("_tb_group") or block.values.get("_tb_layer") or _DEFAULT_LAYER


def _is_layer(block: Block) -> bool:
    return block.values.get("_tb_type") == "_tb_layer"
