"""Prints what Blender made of yard.glb, and saves a picture from above."""
import collections
import json
import os

import bpy
import numpy
from mathutils import Vector

# Debian's Blender 3.4 uses a name that Debian's numpy has dropped.
numpy.bool = bool
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath="yard.glb")
scene = bpy.context.scene


def height(x, z):
    """That of the highest collider. Blender's Y is Kiln's -Z, and its Z is up."""
    tops = []
    for each in scene.objects:
        if each.get("role") == "collider":
            hit, at, _, _ = each.ray_cast(each.matrix_world.inverted() @ Vector((x, -z, 50)), (0, 0, -1))
            tops += [(each.matrix_world @ at).z] if hit else []
    return max(tops)


bpy.ops.object.camera_add(location=(64, -32, 100))
scene.camera = bpy.context.object
scene.camera.data.type = "ORTHO"
scene.camera.data.ortho_scale = 128
scene.world = bpy.data.worlds.new("white")
scene.world.color = (1, 1, 1)
scene.view_settings.view_transform = "Standard"
scene.render.engine = "CYCLES"
scene.cycles.samples = 16
scene.cycles.use_denoising = False
scene.render.resolution_x = 512
scene.render.resolution_y = 256
scene.render.filepath = os.path.abspath("yard.png")
bpy.ops.render.render(write_still=True)

player = scene.objects["player"]
spawn = player.matrix_world.translation
print("REPORT", json.dumps({
    "heights": [height(70, 47), height(20, 24), height(47, 24), height(70, 10)],
    "spawn": [spawn.x, spawn.z, -spawn.y],
    "kinds": collections.Counter(each.type for each in scene.objects),
    "lives": player["data"]["lives"],
}))
