# yaml-language-server: $schema=../kiln.schema.json
building: bakery
lot: [12, 12]
params:
  wall: {pick: {brick: 3, cream: 1}}      # drawn again for each variant
parts:
  main:
    footprint: {shape: rectangle, size: [10, 8]}      # metres; the front looks along +Z
    material: $wall
    bay: ~2.5                             # about 2.5 m, stretched so that whole bays fit
    storeys:                              # from the bottom up; * repeats a tile to fill the wall
      ground: {height: 4, front: [door, shopfront*], other: [sash*]}
      upper: {height: 3, all: [sash*]}
    roof: {shape: hip, pitch: 35, overhang: 0.4, material: slate}
  awning: {use: street/awning, attach: main.front, storey: ground, bays: 2..last}
  board: {sign: Bakery, attach: main.front, storey: ground}
anchors:
  entrance: {attach: main.front, storey: ground, bays: 1, out: 0.8}
data: {jobs: 4}                           # free data, which reaches the game as it is
