building: pub
tags: [leisure, shop]
lot: [16, 16]
variants: 1
walk_in: $walk_in
params: {wall: plaster, base: brick-dark, tiles: tile, walk_in: false}
parts:
  main:
    footprint: {shape: L, size: [13, 10], notch: [8, 2.5], corner: front-right}
    at: [0, -2]
    material: $wall
    paint: walls
    bay: ~2.6
    storeys:
      ground: {height: 3.6, material: $base, all: [casement*], faces: {front-2: [casement, door, casement]}, band: wood-dark, windows: shop, rooms: [bar, kitchen, washroom]}
      upper: {height: 2.7, all: [half-timbered*], band: wood-dark}
    roof: {shape: gable, pitch: 45, overhang: 0.4, material: $tiles, trim: wood-dark, paint: roof, gable: {tiles: small, count: 1 * $detailed}}
  name: {sign: {pick: [The Red Lion, The Anchor, The Plough, The Royal Oak]}, attach: main.front-2, material: forest}
  lamp: {use: street/lantern, at: [7, 3]}
  chimneys: {use: roof/chimney, attach: main.roof, at: [0.8, -1.25], turn: 90, params: {height: 2.2}, repeat: {count: 2, step: [9.4, 0, 0], centred: true}}
  yard: {box: [15, 0.05, 7], at: [0, 4], material: cobble, detail: near}
  tables: {use: street/cafe-table, params: {cloth: forest}, at: [0.5, 0.05, 5.6], repeat: {count: 2, step: [7, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {at: [2.5, 1.5], kind: shop}
data: {jobs: 6}
designs:
  tudor: {}
  thatched: {params: {wall: cream, base: cream, tiles: thatch}, set: {main.roof.shape: hip, main.roof.trim: thatch}, omit: [main.roof.gable]}
  coaching: {params: {wall: brick, base: navy, tiles: slate}, set: {main.storeys.upper.all: [sash*], main.roof.trim: trim}}
