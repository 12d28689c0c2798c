# A pair of houses that fills its frontage, so that neighbours join into a row.
building: terrace
tags: [home]
ladder: homes
lot: [12, 16]
variants: 2
params:
  wall: {pick: {brick: 3, brick-yellow: 1, brick-dark: 1}}
  door: {pick: [forest, navy, red, teal]}
  tiles: slate
  floors: 1
parts:
  main:
    footprint: [12, 9]
    material: $wall
    paint: walls
    params: {door: $door}
    storeys:
      ground: {height: 3.2, front: [door, sash, sash, door], back: [sash*], other: [wall*], plinth: stone, band: trim}
      upper: {height: 2.9, count: $floors, front: [sash*], back: [sash*], other: [wall, small, wall]}
    roof: {shape: gable, pitch: 36, overhang: 0.35, material: $tiles, paint: roof}
  bays: {use: street/bay-window, attach: main.front, bays: 2..3, each: true}
  chimneys: {use: roof/chimney, attach: main.roof, at: [0, 0], turn: 90, params: {pots: 3}, repeat: {count: 2, step: [10.4, 0, 0], centred: true}}
  numbers: {number: true, attach: main.front, bays: 1, at: [1, 1.6, 0], material: trim}
  paths: {box: [1.5, 0.06, 3.5], at: [0, 6.25], repeat: {count: 2, step: [9, 0, 0], centred: true}, material: pavement, detail: near}
  hedge: {use: nature/hedge, params: {length: 7, height: 0.8}, at: [0, 7.5]}
anchors:
  entrance: {attach: main.front, bays: 1, out: 1}
data: {residents: 6}
designs:
  victorian: {weight: 3}
  painted:
    weight: 2
    params: {wall: {pick: [peach, sky, rose, mint]}, tiles: terracotta}
    omit: [bays]
    set: {boxes: {use: street/window-box, attach: main.front, storey: 2, each: true}, main.storeys.ground.front: [door, shuttered, shuttered, door]}
  attic:
    weight: 2
    params: {wall: {pick: [cream, ochre]}, tiles: tile}
    set: {dormers: {use: roof/dormer, attach: main.roof.front, bays: 2..3, each: true}}
  regency:
    params: {wall: plaster, door: navy}
    omit: [bays]
    set:
      main.roof: {shape: mansard, height: 2.8, material: slate}
      main.storeys.upper.front: [french*]
      main.storeys.upper.cornice: trim
      balconies: {use: street/balcony, attach: main.front, storey: 2, each: true, params: {depth: 0.7}}
tiers:
  1: {}
  2: {params: {floors: 2}, data: {residents: 10}}
