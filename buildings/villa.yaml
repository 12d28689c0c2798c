building: villa
tags: [home]
ladder: homes
lot: [24, 24]
variants: 1
params: {wall: ochre, tiles: terracotta}
parts:
  main:
    footprint: [15, 9]
    at: [0, -4.5]
    material: $wall
    paint: walls
    storeys:
      ground: {height: 3.7, front: [arched*, double-door, arched*], other: [arched*], plinth: stone, band: trim}
      upper: {height: 3.2, front: [shuttered*, french, shuttered*], other: [shuttered*], cornice: trim}
    roof: {shape: hip, pitch: 24, overhang: 0.7, material: $tiles, paint: roof}
  balcony: {use: street/balcony, attach: main.front, storey: upper, bays: middle}
  chimneys: {use: roof/chimney, attach: main.roof, at: [0, -1], params: {stack: $wall}, repeat: {count: 2, step: [7, 0, 0], centred: true}}
  court: {cylinder: {radius: 4.4, height: 0.06, sides: 16}, at: [0, 6.5], material: gravel, detail: near}
  path: {box: [3, 0.05, 12], at: [0, 6], material: gravel, detail: near}
  fountain: {use: civic/fountain, at: [0, 6.5], scale: 0.75, detail: near}
  trees: {use: nature/poplar, at: [0, 3], scale: 0.75, repeat: {count: 2, step: [19, 0, 0], centred: true}}
  hedge: {use: nature/hedge, params: {length: 9}, at: [0, 11.5], repeat: {count: 2, step: [14, 0, 0], centred: true}}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1}
data: {residents: 6}
designs:
  tuscan:
    set:
      belvedere:
        footprint: [4.4, 4.4]
        above: main
        material: $wall
        paint: walls
        bay: ~2.2
        storeys: {base: {height: 2, band: trim}, top: {height: 2.8, all: [arched*]}}
        roof: {shape: pyramid, pitch: 24, overhang: 0.7, material: $tiles, paint: roof}
  colonial:
    params: {wall: brick, tiles: slate}
    set: {portico: {use: civic/portico, attach: main.front, bays: 2..4, params: {height: 6.2, depth: 2.4, tiles: slate}}}
  chateau:
    params: {wall: limestone, tiles: slate}
    set:
      main.roof: {shape: mansard, height: 3.4, overhang: 0.2, material: slate}
      dormers: {use: roof/dormer, attach: main.roof.front, each: true, out: -0.1, params: {depth: 1.4}}
