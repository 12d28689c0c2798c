building: cabin
tags: [home, rural]
lot: [12, 14]
variants: 1
params: {wall: wood, tiles: forest}
parts:
  main:
    footprint: [6.6, 6]
    at: [-1, -1]
    material: $wall
    paint: walls
    bay: ~2.2
    params: {door: wood-dark}
    storeys:
      ground: {height: 3.2, front: [sash, door, sash], other: [wall, sash, wall], plinth: stone, band: wood-dark}
    roof: {shape: gable, ridge: z, pitch: 42, overhang: 0.7, material: $tiles, trim: wood-pale, paint: roof}
  veranda: {use: street/veranda, attach: main.front, params: {tiles: $tiles}}
  chimney: {use: roof/chimney, attach: main.roof, at: [1.5, -1], params: {stack: stone, pots: 1, height: 2.6}}
  pine: {use: nature/pine, at: [4.1, -4.6], scale: 0.8}
  logs: {use: nature/log, at: [3.8, 1.5], turn: 80, detail: near}
anchors:
  entrance: {attach: main.front, bays: 2, out: 2.5}
data: {residents: 2}
designs:
  forest: {}
  nordic: {params: {wall: maroon, tiles: moss}, set: {main.roof.trim: trim, main.roof.pitch: 32}}
  alpine: {params: {wall: timber, tiles: snow}, set: {main.roof.pitch: 55}}
