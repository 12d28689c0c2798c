building: car-park
tags: [transport]
lot: [30, 22]
variants: 1
params: {wall: concrete, accent: blue, floors: 2}
parts:
  main:
    footprint: [21, 18]
    at: [-3, 0]
    material: $wall
    paint: walls
    bay: ~4.2
    storeys:
      ground: {height: 3.4, front: [deck*, garage, garage], other: [deck*]}
      decks: {height: 2.8, count: $floors, all: [deck*], band: {material: $accent, height: 0.25, paint: brand}}
    roof: {shape: flat, parapet: 1, material: asphalt}
  ramp:
    footprint: {shape: round, radius: 4.5, sides: 12}
    at: [9.5, -3.5]
    material: $wall
    paint: walls
    storeys:
      ground: {height: 3.4}
      turns: {height: 2.8, count: $floors, all: [deck*], band: {material: $accent, height: 0.25, paint: brand}}
    roof: {shape: flat, parapet: 1, material: asphalt}
  stairs:
    footprint: [4, 4]
    at: [9.5, 7]
    material: $accent
    paint: brand
    bay: ~4
    storeys:
      ground: {height: 3.4, front: [glass-door]}
      flights: {height: 2.8, count: $floors, all: [curtain-wall]}
      head: {height: 3.6}
    roof: flat
  name: {sign: P, attach: stairs.front, storey: head, at: [0, 0.5, 0], lettering: {size: [2.6, 2.6]}, material: white}
  bays: {box: [0.14, 0.02, 4.8], attach: main.roof, at: [0, -5.8], repeat: &row {count: 8, step: [2.6, 0, 0], centred: true}, material: marking, detail: near}
  more-bays: {box: [0.14, 0.02, 4.8], attach: main.roof, at: [0, 5.8], repeat: *row, material: marking, detail: near}
  lamps: {use: street/lamp, attach: main.roof, at: [0, -8.3], repeat: {count: 2, step: [10.4, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: stairs.front, out: 1}
data: {spaces: 90}
designs:
  concrete: {}
  brick: {params: {wall: brick, accent: charcoal}}
  white: {params: {wall: white, accent: orange}}
tiers:
  1: {}
  2: {params: {floors: 4}, data: {spaces: 150}}
