# A half-timbered inn, each floor jutting out over the one below.
building: inn
tags: [leisure, shop]
lot: [14, 16]
variants: 1
walk_in: $walk_in
params: {wall: plaster, base: stone, tiles: tile, walk_in: false}
x-timbered: &timbered {height: 2.7, all: [half-timbered*], plinth: &beam {material: wood-dark, profile: ovolo, height: 0.26, out: 0.1}}
parts:
  ground:
    footprint: [10, 11]
    material: $base
    bay: ~2.5
    params: {trim: wood-dark, door: maroon}
    storeys:
      taproom: {height: 3.3, front: [casement, door, casement*], other: [casement*], windows: shop, rooms: [bar, kitchen]}
  first:
    footprint: [10.8, 11.8]
    above: ground
    material: $wall
    paint: walls
    bay: ~2.2
    storeys: {rooms: *timbered}
  second:
    footprint: [11.6, 12.6]
    above: first
    material: $wall
    paint: walls
    bay: ~2.3
    storeys: {rooms: {<<: *timbered, band: {material: wood-dark, profile: torus, height: 0.22, out: 0.12}}}
    roof:
      shape: gable
      ridge: z
      pitch: 50
      overhang: 0.55
      flare: 0.3
      capping: 0.35
      material: $tiles
      trim: wood-dark
      paint: roof
      gable: {tiles: [framed, half-timbered*, framed], count: 3, height: 2.5}
  brackets: {beam: {from: [0, 2.7, 0], to: [0, 3.3, 0.36], size: [0.16, 0.16]}, attach: ground.all, repeat: {count: floor($width / 2.5) + 1, step: ["($width - 0.3) / floor($width / 2.5)", 0, 0], centred: true}, material: wood-dark, detail: near}
  joists: {box: [0.16, 0.18, 0.42], attach: first.all, at: [0, 2.52, 0.2], repeat: {count: $width / 0.9, step: [0.9, 0, 0], centred: true}, material: wood-dark, detail: near, bevel: 0}
  arm: {sweep: {along: [[0, 3.05, 0], [0, 3.1, 0.8], [0, 3.05, 1.6], [0, 3.25, 1.75], [0, 3.3, 1.55]], curve: 3, radius: 0.035, sides: 5}, attach: ground.front, at: [4.7, 0, 0], material: iron, detail: near}
  board: {sign: {pick: [The Swan, The Stag, The Bell]}, attach: ground.front, at: [4.66, 2.4, 1.05], turn: -90, lettering: {size: [1, 0.64]}, material: maroon, detail: near}
  name: {sign: ROOMS & ALES, attach: ground.front, bays: 3..4, material: maroon}
  lamp: {use: street/wall-lamp, attach: ground.front, bays: 2, at: [0.95, -0.5, 0]}
  chimney: {use: roof/chimney, attach: second.roof, at: [2.2, -2], params: {height: 4, pots: 3}, turn: 90}
  boxes: {use: street/window-box, attach: first.front, bays: [2, 4], each: true}
  casks: {use: compound/barrel, at: [-5.9, 4.5], repeat: {count: 2, step: [0, 0, -0.8]}, scale: 0.9, detail: near}
anchors:
  entrance: {attach: ground.front, bays: 2, out: 1.5, kind: shop}
data: {jobs: 8, guests: 12}
designs:
  white: {}
  ochre: {params: {wall: ochre, base: brick-dark, tiles: slate}}
