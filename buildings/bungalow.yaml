building: bungalow
tags: [home]
ladder: homes
lot: [16, 16]
variants: 2
params: {wall: {pick: [cream, mint, peach]}, tiles: terracotta}
parts:
  main:
    footprint: {shape: L, size: [12, 10], notch: [7.5, 3.5], corner: front-right}
    at: [0, -1.5]
    material: $wall
    paint: walls
    storeys:
      ground: {height: 3.1, all: [casement*], faces: {front-2: [casement*, door]}, plinth: brick-dark}
    roof: {shape: hip, pitch: 26, overhang: 0.6, material: $tiles, paint: roof}
  chimney: {use: roof/chimney, attach: main.roof, at: [1.5, -2], params: {pots: 1, height: 1.5}}
  patio: {box: [7.5, 0.08, 3.5], at: [2.25, 1.75], material: sandstone, detail: near}
  path: {box: [1.4, 0.05, 4.5], at: [4.7, 5.75], material: sandstone, detail: near}
  table: {use: street/cafe-table, at: [1.2, 0.08, 2.3], detail: near}
  tree: {use: nature/cherry, at: [-5, 5.9], scale: 0.7}
anchors:
  entrance: {at: [4.7, 1.2]}
data: {residents: 3}
designs:
  sunny: {weight: 2}
  ranch: {params: {wall: wood, tiles: shingle}, set: {main.roof.shape: gable, main.roof.pitch: 30}}
  pueblo:
    params: {wall: peach}
    set: {main.roof: {shape: flat, parapet: 0.5, material: sandstone, trim: peach}, tree: {use: nature/cactus, at: [-5, 6]}}
