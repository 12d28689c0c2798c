building: bank
tags: [office, civic]
lot: [20, 20]
variants: 1
params: {wall: limestone}
parts:
  main:
    footprint: [16, 12]
    at: [0, -2]
    material: $wall
    paint: walls
    bay: ~3.2
    storeys:
      ground: {height: 4.6, front: [arched*, double-door, arched*], other: [arched*], plinth: {material: granite, height: 0.7}, band: trim}
      upper: {height: 3.4, all: [sash*], windows: office, cornice: {material: trim, out: 0.4}}
    roof: {shape: flat, parapet: 0.9, material: lead}
  portico: {use: civic/portico, attach: main.front, bays: 2..4, params: {height: 7.3, width: 10.4}}
  name: {sign: BANK, at: [0, 7.3, 7], lettering: {size: [5, 0.7], board: false, color: "#8c6a40"}}
  skylight: {use: roof/skylight, attach: main.roof, at: [0, -1], scale: 2}
  lamps: {use: street/lantern, at: [0, 7.5], repeat: {count: 2, step: [14, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.front, bays: middle, out: 4.2}
data: {jobs: 25}
designs:
  temple: {}
  provincial: {params: {wall: brick}, omit: [skylight], set: {main.roof: {shape: hip, pitch: 25, overhang: 0.5, material: slate}}}
  reserve: {params: {wall: stone}, set: {skylight: {lathe: [[4, 0], [4, 1.2], [3.4, 2.8], [2, 4], [0, 4.5]], attach: main.roof, at: [0, -0.5], material: gold}}}
