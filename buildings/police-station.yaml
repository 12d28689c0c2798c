building: police-station
tags: [civic, emergency]
lot: [24, 20]
variants: 1
params: {wall: limestone, floors: 1}
parts:
  main:
    footprint: [15, 12]
    at: [-3.5, -2]
    material: $wall
    paint: walls
    storeys:
      ground: {height: 4.4, front: [casement*, glass-door, casement*], other: [casement*], plinth: granite, band: {material: navy, height: 0.9}}
      upper: {height: 3.3, count: $floors, all: [casement*], windows: office, cornice: trim}
    roof: {shape: flat, parapet: 0.6}
  garage:
    footprint: [7, 9]
    at: [7.5, -3.5]
    material: $wall
    paint: walls
    bay: ~3.5
    params: {door: blue}
    storeys:
      ground: {height: 3.8, front: [garage*], plinth: granite, cornice: navy}
    roof: {shape: flat, parapet: 0.3}
  name: {sign: POLICE, attach: main.front, at: [0, 3.4, 0], lettering: {size: [5, 1.2]}, material: blue}
  beacons: {sphere: {radius: 0.26, sides: 6}, attach: main.front, at: [0, 2.2, 0.22], repeat: {count: 2, step: [2.7, 0, 0], centred: true}, material: neon-blue, light: 6, detail: near}
  mast: {use: downtown/mast, attach: main.roof, at: [-4.5, -3], params: {height: 8}}
  dish: {use: roof/dish, attach: main.roof, at: [4, 1], scale: 1.4, turn: 40, detail: near}
  forecourt: {box: [24, 0.05, 9], at: [0, 5.5], material: pavement}
  bollards: {use: street/bollard, at: [-3.5, 8.5], repeat: {count: 6, step: [2.4, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1}
data: {jobs: 25, coverage: 600}
designs:
  precinct: {}
  county: {params: {wall: brick}, omit: [dish], set: {main.roof: {shape: hip, overhang: 0.4, material: slate}}}
  metropolitan: {params: {wall: white}, set: {main.storeys.upper: {height: 3.3, count: $floors, material: navy, all: [curtain-wall*], cornice: white}}}
tiers:
  1: {}
  2: {params: {floors: 3}, data: {jobs: 55, coverage: 900}}
