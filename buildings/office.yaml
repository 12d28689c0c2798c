building: office
tags: [office]
ladder: offices
lot: [22, 20]
variants: 1
walk_in: $walk_in
params: {wall: white, glass: glass, accent: blue, floors: 3, walk_in: false}
parts:
  main:
    footprint: [15, 14]
    at: [-2, 0]
    material: $wall
    paint: walls
    params: {glass: $glass}
    rooms: [office, meeting, {kind: kitchen, share: 0.7}, washroom]
    stairs: false                         # they are in the core
    lift: {at: [6.3, -4], turn: -90}
    storeys:
      ground: {height: 4, material: granite, front: [shopfront*, glass-door, shopfront*], other: [picture*], rooms: [lobby, meeting, office, washroom]}
      upper: {height: 3.4, count: $floors, all: [ribbon*], band: {material: $wall, height: 0.3, out: 0.3}}
    roof: {shape: flat, parapet: 0.6}
  core:
    footprint: [4, 7]
    at: [7.5, 1]
    material: $accent
    paint: brand
    bay: ~4
    rooms: hall
    stairs: {at: [0.7, -0.9], rail: iron}
    storeys:
      ground: {height: 4, front: [door]}
      stairs: {height: 3.4, count: $floors, front: [curtain-wall]}
      head: {height: 2.6}
    roof: {shape: flat, parapet: 0.2}
  canopy: {use: street/canopy, attach: main.front, bays: 2..4, params: {color: $accent, depth: 2}}
  logo: {sign: {pick: [ACME, NOVA, APEX, ORBIT]}, attach: core.front, storey: head, at: [0, 0.7, 0], lettering: {size: [3.4, 1.3], board: false}}
  plant: {use: roof/plant, attach: main.roof, at: [-2.5, -3], params: {fans: 3}, repeat: {count: 2, step: [0, 0, 2.6]}}
  dish: {use: roof/dish, attach: main.roof, at: [3.5, 3], turn: 30, detail: near}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1}
data: {jobs: 60}
designs:
  ribbon: {weight: 2}
  glass: {params: {wall: charcoal, glass: glass-green, accent: orange}, set: {main.storeys.upper: {height: 3.4, count: $floors, bay: ~1.9, all: [curtain-wall*]}}}
  brick: {params: {wall: brick, accent: charcoal}, set: {main.storeys.upper: {height: 3.4, count: $floors, all: [picture*], windows: office, band: concrete}}}
tiers:
  1: {}
  2: {params: {floors: 6}, data: {jobs: 110}}
