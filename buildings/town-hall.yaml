building: town-hall
tags: [civic]
lot: [30, 24]
variants: 1
params: {wall: sandstone, tiles: slate, cap: copper, floors: 1}
parts:
  main:
    footprint: [26, 12]
    at: [0, -4]
    material: $wall
    paint: walls
    bay: ~2.9
    storeys:
      ground: {height: 4.6, material: limestone, all: [arched*], plinth: granite, band: trim}
      upper: {height: 4.2, count: $floors, all: [pedimented*], windows: office, cornice: trim}
    roof: {shape: mansard, height: 3.8, overhang: 0.3, material: $tiles, paint: roof}
  tower:
    footprint: [6, 6]
    at: [0, 3]
    material: $wall
    paint: walls
    bay: ~6
    storeys:
      porch: {height: 4.6, material: limestone, front: [double-door], plinth: granite, band: trim}
      shaft: {height: 4.2, count: $floors + 1, front: [pedimented], band: trim}
      clock: {height: 4.6}
      belfry: {height: 3.4, bay: ~2, all: [louvre*], plinth: trim, cornice: trim}
    roof: {shape: pyramid, pitch: 62, overhang: 0.4, material: $cap}
  clocks: {use: civic/clock, attach: tower.all, storey: clock, at: [0, 0.6, 0], params: {radius: 1.7}}
  balcony: {use: street/balcony, attach: tower.front, storey: 2, params: {width: 4.6}}
  dormers: {use: roof/dormer, attach: main.roof.front, bays: [1, 2, 3, 7, 8, 9], each: true, out: -0.3}
  square: {box: [30, 0.05, 10], at: [0, 7], material: pavement}
  flags: {use: civic/flag, at: [0, 8], params: {height: 8}, repeat: {count: 2, step: [12, 0, 0], centred: true}}
  lamps: {use: street/lantern, at: [0, 10], repeat: {count: 2, step: [24, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: tower.front, out: 1.5}
data: {jobs: 40}
designs:
  empire: {}
  hanseatic: {params: {wall: brick, tiles: copper}, set: {main.roof: {shape: gable, pitch: 45, overhang: 0.3, material: copper}, tower.roof.pitch: 74}}
  baroque: {params: {wall: ochre, tiles: terracotta}, omit: [dormers], set: {main.roof: {shape: hip, overhang: 0.6, material: terracotta}, tower.roof: {shape: dome, pitch: 55, material: copper}}}
tiers:
  1: {}
  2: {params: {floors: 2}, data: {jobs: 70}}
