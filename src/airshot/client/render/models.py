"""Draws the batch's models."""

from airshot.client.art import figure, missiles, props
from airshot.client.art.mesh import LAYOUT
from airshot.client.art.weapons import empty_hand, held_weapon, weapon
from airshot.client.render.gpu import Gpu, Instances
from airshot.client.stage.batch import Batch
from airshot.client.stage.styles import STYLES

_RECORD = "origin:4f right:4f up:4f back:4f blaze:1f"


class Models:
    def __init__(self, gpu: Gpu) -> None:
        meshes = [figure.head(), figure.trunk(), figure.thigh(), figure.shin()]
        meshes += [figure.arms(one_handed=False), figure.arms(one_handed=True)]
        meshes += [missiles.rocket(), missiles.grenade(), missiles.mine(), missiles.bolt()]
        meshes += [missiles.shard(), missiles.chunk(), missiles.claw(), empty_hand()]
        meshes += [props.bomb(), props.cart(), props.ball(), props.pole(), props.cloth()]
        meshes += [props.pad(), props.orb(), props.health(), props.armour(), props.ice()]
        meshes += [props.crown(), props.bar()]
        meshes += [weapon(name, close_up=False) for name in STYLES]
        meshes += [held_weapon(name) for name in STYLES]
        self._models = [
            Instances(gpu, "model", _RECORD, (gpu.gl.buffer(mesh.vertices()), LAYOUT))
            for mesh in meshes
        ]

    def draw(self, batch: Batch) -> None:
        for model, records in zip(self._models, batch.models, strict=True):
            if records:
                model.draw(records.getvalue())
