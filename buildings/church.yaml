building: church
tags: [civic, worship]
lot: [20, 32]
variants: 1
params: {wall: stone, tiles: slate}
parts:
  nave:
    footprint: [10, 17.5]
    at: [0, -1]
    material: $wall
    paint: walls
    bay: ~3.5
    storeys:
      aisle: {height: 7, left: [lancet*], right: [lancet*], plinth: granite, cornice: trim}
    roof: {shape: gable, ridge: z, pitch: 48, overhang: 0.3, material: $tiles, paint: roof}
  apse:
    footprint: {shape: round, radius: 4, sides: 8}
    at: [0, -10.5]
    material: $wall
    paint: walls
    storeys:
      choir: {height: 6, all: [arched*], plinth: granite, cornice: trim}
    roof: {shape: pyramid, pitch: 45, overhang: 0.3, material: $tiles, paint: roof}
  tower:
    footprint: [5.5, 5.5]
    at: [0, 9.5]
    material: $wall
    paint: walls
    bay: ~5.5
    storeys:
      porch: {height: 5, front: [double-door], plinth: granite, band: trim}
      loft: {height: 5, all: [arched], band: trim}
      clock: {height: 3.6, band: trim}
      belfry: {height: 4, bay: ~2.7, all: [louvre*], cornice: trim}
    roof: {shape: pyramid, pitch: 76, overhang: 0.2, material: $tiles, paint: roof}
  clock: {use: civic/clock, attach: tower.front, storey: clock, at: [0, 0.4, 0], params: {radius: 1.3}}
  cross: {use: roof/cross, attach: tower.roof, detail: near}
  path: {box: [2.6, 0.05, 3.8], at: [0, 14.1], material: cobble, detail: near}
  graves: {box: [0.2, {range: [0.7, 1.1]}, 0.65], at: [8, -2], repeat: {count: 6, step: [0, 0, 1.9], centred: true}, material: granite, detail: near}
  yews: {use: nature/poplar, at: [0, 12], scale: 0.8, repeat: {count: 2, step: [14, 0, 0], centred: true}}
anchors:
  entrance: {attach: tower.front, out: 1.5}
data: {jobs: 2, seats: 180}
designs:
  gothic: {weight: 2}
  baroque:
    params: {wall: plaster, tiles: terracotta}
    set:
      tower.roof: flat
      onion: {lathe: {profile: [[2.9, 0], [1.7, 0.9], [2.7, 2.6], [2.4, 4], [0.7, 5.8], [0.1, 8]], sides: 8}, above: tower, material: copper}
      cross: {use: roof/cross, above: onion, detail: near}
  norman: {params: {wall: sandstone, tiles: lead}, set: {tower.roof: {shape: flat, parapet: 0.3}, cross: {use: roof/battlements, attach: tower.roof, params: {side: 5.5, stone: $wall}}}}
  nordic: {params: {wall: brick, tiles: copper}}
