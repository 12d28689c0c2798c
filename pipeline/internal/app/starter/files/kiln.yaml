# yaml-language-server: $schema=kiln.schema.json
# This file marks the project's root. Sources are read from kits/, buildings/, levels/ and art/.
meshes: quantized      # or compressed, or plain for Godot and Blender
look: detailed         # patterns, bevels and shade between things; flat is lighter
