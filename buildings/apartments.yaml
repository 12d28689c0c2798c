building: apartments
tags: [home]
ladder: homes
lot: [20, 18]
variants: 1
params: {wall: cream, base: sandstone, floors: 3}
parts:
  main:
    footprint: [15, 12]
    material: $wall
    paint: walls
    storeys:
      ground: {height: 3.6, material: $base, front: [arched*, double-door, arched*], other: [sash*], plinth: granite, band: trim}
      upper: {height: 3, count: $floors, front: [sash, french*, sash], other: [sash*], cornice: trim}
    roof: {shape: mansard, height: 3.4, material: slate, paint: roof}
  balconies: {use: street/balcony, attach: main.front, storey: upper, bays: 2..4, each: true}
  dormers: {use: roof/dormer, attach: main.roof.front, each: true, out: -0.1, params: {depth: 1.4}}
  chimneys: {use: roof/chimney, attach: main.roof, at: [0, 0], turn: 90, params: {pots: 4}, repeat: {count: 2, step: [8, 0, 0], centred: true}}
  planters: {use: street/planter, at: [0, 6.9], repeat: {count: 2, step: [3.4, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1}
data: {residents: 24}
designs:
  boulevard: {}
  riviera:
    params: {wall: peach, base: plaster}
    omit: [dormers]
    set: {main.roof: {shape: hip, pitch: 22, overhang: 0.8, material: terracotta}, main.storeys.upper.other: [shuttered*], main.storeys.upper.front: [shuttered, french*, shuttered]}
  modern:
    params: {wall: white, base: charcoal}
    omit: [dormers, chimneys]
    set:
      main.storeys.ground: {height: 3.6, material: $base, front: [shopfront*, glass-door, shopfront*], other: [picture*]}
      main.storeys.upper: {height: 3, count: $floors, all: [picture*], band: wood}
      main.roof: {shape: flat, parapet: 0.5}
      balconies: {use: street/panel-balcony, attach: main.front, storey: upper, bays: [1..2, 4..5], params: {panel: teal}}
      stairs: {use: roof/stair-house, attach: main.roof, at: [-3, -2], params: {walls: wood}}
      panels: {use: roof/solar-panels, attach: main.roof, at: [3, -2], repeat: {count: 3, step: [0, 0, 2.3]}}
tiers:
  1: {}
  2: {params: {floors: 5}, data: {residents: 36}}
