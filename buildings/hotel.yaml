building: hotel
tags: [leisure, lodging]
lot: [26, 24]
variants: 1
params: {wall: cream, accent: maroon, floors: 3}
parts:
  main:
    footprint: [21, 12]
    at: [0, -5]
    material: $wall
    paint: walls
    params: {shop: brass}
    storeys:
      lobby: {height: 4.6, material: limestone, front: [arched*, glass-door, arched*], other: [arched*], plinth: granite, band: trim}
      rooms: {height: 3.2, count: $floors, front: [french*], other: [sash*], cornice: trim}
    roof: {shape: mansard, height: 3.4, overhang: 0.3, material: copper, paint: roof}
  balconies: {use: street/balcony, attach: main.front, storey: rooms, bays: [2, 4, 6], each: true}
  dormers: {use: roof/dormer, attach: main.roof.front, bays: [1, 3, 5, 7], each: true, out: -0.3}
  canopy: {use: street/canopy, attach: main.front, bays: middle, params: {width: 5, depth: 3.5, color: $accent}}
  name: {sign: {pick: [GRAND HOTEL, EXCELSIOR, BELLEVUE]}, attach: main.roof, at: [0, 2.5], lettering: {size: [11, 2]}, material: $accent}
  forecourt: {box: [26, 0.05, 11], at: [0, 6.5], material: pavement}
  feature: {use: civic/fountain, at: [0, 8.6]}
  trees: {use: nature/poplar, at: [0, 8], scale: 0.7, repeat: {count: 2, step: [18, 0, 0], centred: true}}
anchors:
  entrance: {attach: main.front, bays: middle, out: 2}
data: {jobs: 30, rooms: 40}
designs:
  grand: {}
  riviera: {params: {wall: rose, accent: navy}, omit: [dormers], set: {main.roof: {shape: hip, pitch: 22, overhang: 0.8, material: terracotta}, trees.use: nature/palm, trees.scale: 1}}
  resort:
    params: {wall: white, accent: teal}
    omit: [dormers]
    set:
      main.roof: {shape: flat, parapet: 0.6}
      balconies: {use: street/panel-balcony, attach: main.front, storey: rooms, each: true, params: {panel: teal}}
      feature: {box: [13, 0.1, 5], at: [0, 8.5], material: pool}
      trees: {use: nature/palm, at: [0, 8], repeat: {count: 2, step: [18, 0, 0], centred: true}}
tiers:
  1: {}
  2: {params: {floors: 6}, data: {jobs: 50, rooms: 80}}
