# Two wings round a playground.
building: school
tags: [civic, education]
lot: [32, 28]
variants: 1
params: {wall: brick, tiles: slate, door: blue, floors: 1}
parts:
  main:
    footprint: {shape: L, size: [28, 22], notch: [19, 13], corner: front-right}
    at: [0, -1.5]
    material: $wall
    paint: walls
    bay: ~2.8
    params: {door: $door}
    storeys:
      ground: {height: 3.8, front: [casement*, double-door, casement*], other: [casement*], plinth: stone, band: trim}
      upper: {height: 3.4, count: $floors, all: [casement*], windows: office}
    roof: {shape: gable, pitch: 34, overhang: 0.4, material: $tiles, paint: roof}
  name: {sign: SCHOOL, attach: main.front, bays: 3..5, at: [0, 3.1, 0.1], lettering: {size: [5, 0.9]}, material: $door}
  bell: {use: roof/cupola, attach: main.roof, at: [4.5, -6.5]}
  clock: {use: civic/clock, attach: main.front-2, storey: top, at: [0, 3.7, 0], params: {radius: 0.9}}
  playground: {box: [20, 0.05, 16], at: [5.5, 4.5], material: clay}
  swings: {use: civic/swings, at: [11.5, 3], detail: near}
  slide: {use: civic/slide, at: [0, 5], turn: 40, detail: near}
  flag: {use: civic/flag, at: [-3, 11.5]}
  tree: {use: nature/oak, at: [12, 9.5], scale: 0.8}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1}
data: {jobs: 18, pupils: 200}
designs:
  victorian: {}
  village: {params: {wall: cream, tiles: tile, door: forest}, omit: [clock], set: {main.roof.shape: hip}}
  modern:
    params: {wall: white, door: orange}
    omit: [clock]
    set:
      main.roof: {shape: flat, overhang: 0.5, trim: orange, material: moss}
      main.storeys.upper: {height: 3.4, count: $floors, material: yellow, all: [ribbon*]}
      bell: {use: roof/solar-panels, attach: main.roof, at: [2, -6.5], params: {panels: 14}}
tiers:
  1: {}
  2: {params: {floors: 2}, data: {jobs: 30, pupils: 350}}
