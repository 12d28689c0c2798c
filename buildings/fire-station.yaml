# A game can walk into it, and drive out through the gates.
building: fire-station
tags: [civic, emergency]
lot: [24, 22]
variants: 1
walk_in: true
params: {wall: brick, tiles: slate}
parts:
  main:
    footprint: [16, 12]
    at: [-2.5, -4]
    material: $wall
    paint: walls
    bay: ~4
    params: {door: red}
    storeys:
      engines: {height: 5.2, front: [door, garage*], other: [mill*], plinth: stone, band: trim}
      quarters: {height: 3.2, bay: ~2.7, all: [sash*], cornice: trim}
    roof: {shape: hip, pitch: 28, overhang: 0.4, material: $tiles, paint: roof}
  tower:
    footprint: [4.5, 4.5]
    at: [7.75, -0.25]
    material: $wall
    paint: walls
    bay: ~4.5
    storeys:
      ground: {height: 5.2, all: [small], plinth: stone, band: trim}
      drill: {height: 3.2, count: 2, all: [sash]}
      hoses: {height: 3.2, all: [louvre], plinth: trim, cornice: trim}
    roof: {shape: pyramid, pitch: 45, overhang: 0.4, material: $tiles, paint: roof}
  name: {sign: FIRE STATION, attach: main.front, bays: 2..4, lettering: {size: [8, 0.9]}, material: red}
  lamp: {use: street/wall-lamp, attach: main.front, bays: 1}
  apron: {box: [24, 0.05, 9], at: [0, 6.5], material: concrete}
  lanes: {box: [0.15, 0.02, 7], above: apron, at: [-0.5, 0], repeat: {count: 4, step: [4, 0, 0], centred: true}, material: marking-yellow, detail: near}
  hydrant: {use: street/hydrant, at: [8, 8], detail: near}
  flag: {use: civic/flag, at: [-11, 8], params: {cloth: red}}
anchors:
  entrance: {attach: main.front, bays: 1, out: 1}
data: {jobs: 18, coverage: 500}
designs:
  brick: {}
  stucco: {params: {wall: cream, tiles: terracotta}}
  modern: {params: {wall: concrete}, set: {main.roof: {shape: flat, parapet: 0.5}, main.storeys.quarters: {height: 3.2, all: [ribbon*]}, tower.roof: flat, tower.material: red}}
