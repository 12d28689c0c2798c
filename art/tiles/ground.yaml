# Ground for a tile game, drawn from the same road classes and materials as the 3D levels.
# A road's frame is <class>-<n>, where n adds 1, 2, 4 and 8 for a road to the north, east, south and west.
atlas: ground
tiles:
  size: 128                       # pixels
  metres: 24
  ground: [grass, sand, water, pavement]
  roads: [street, dirt]
  on: grass
extrude: 1                        # no seams when the map is zoomed
