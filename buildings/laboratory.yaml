# Low offices round a planted court, for a business park.
building: laboratory
tags: [office]
ladder: offices
lot: [32, 26]
variants: 1
params: {wall: white, accent: teal, floors: 1}
parts:
  main:
    footprint: {shape: U, size: [28, 20], notch: [14, 10]}
    at: [0, -1]
    material: $wall
    paint: walls
    bay: ~2.8
    storeys:
      ground: {height: 3.8, material: $accent, all: [picture*], faces: {front-2: [curtain-wall*, glass-door, curtain-wall*]}, windows: office}
      upper: {height: 3.4, count: $floors, all: [ribbon*]}
    roof: {shape: flat, parapet: 0.4, material: zinc}
  panels: {use: roof/solar-panels, attach: main.roof, at: [-10.5, 0], repeat: {count: 4, step: [0, 0, 2.4]}}
  plant: {use: roof/plant, attach: main.roof, at: [0, -6], params: {fans: 3}, repeat: {count: 3, step: [6, 0, 0], centred: true}}
  dish: {use: roof/dish, attach: main.roof, at: [10.5, 5], scale: 2.2, turn: 20}
  path: {box: [3, 0.05, 14], at: [0, 6], material: pavement, detail: near}
  trees: {use: nature/birch, at: [0, 6], repeat: {count: 2, step: [8, 0, 0], centred: true}}
  name: {sign: {pick: [BIOLAB, HELIX, QUANTA]}, at: [5, 12], lettering: {size: [4, 1.2]}, material: $accent}
anchors:
  entrance: {at: [0, 0]}
data: {jobs: 70}
designs:
  clinical: {}
  timber: {params: {wall: wood-pale, accent: charcoal}, set: {main.roof.material: moss}}
  campus: {params: {wall: brick-yellow, accent: brick-dark}}
tiers:
  1: {}
  2: {params: {floors: 3}, data: {jobs: 140}}
