building: tower-block
tags: [home]
ladder: homes
lot: [24, 24]
variants: 1
params: {wall: plaster, accent: orange, floors: 8}
parts:
  main:
    footprint: [18, 15]
    material: $wall
    paint: walls
    storeys:
      ground: {height: 4, material: granite, front: [picture*, glass-door, glass-door, picture*], other: [picture*]}
      upper: {height: 2.9, count: $floors, all: [picture*]}
      top: {height: 1, material: $accent}
    roof: {shape: flat, parapet: 0.4}
  balconies: {use: street/panel-balcony, attach: main.front, storey: upper, bays: [1..2, 5..6], params: {panel: $accent}}
  side-balconies: {use: street/panel-balcony, attach: main.right, storey: upper, bays: 3, params: {panel: $accent}}
  canopy: {use: street/canopy, attach: main.front, bays: 3..4, params: {depth: 3, color: $accent}}
  lift: {use: roof/stair-house, attach: main.roof, at: [-2, -1], scale: 1.5, params: {walls: $wall}}
  plant: {use: roof/plant, attach: main.roof, at: [4.5, 2]}
  aerial: {use: roof/aerial, attach: main.roof, at: [5, -4], scale: 2, detail: near}
anchors:
  entrance: {attach: main.front, bays: 3, out: 1}
data: {residents: 90}
designs:
  sunrise: {}
  harbour: {params: {wall: white, accent: teal}, set: {main.storeys.upper.band: sky}}
  brick: {params: {wall: brick, accent: cream}, set: {main.storeys.upper.band: concrete}}
tiers:
  1: {}
  2: {params: {floors: 14}, data: {residents: 150}}
