building: market-hall
tags: [shop, civic]
lot: [24, 26]
variants: 1
params: {wall: brick, tiles: copper}
parts:
  main:
    footprint: [17.5, 17]
    at: [0, -3.5]
    material: $wall
    paint: walls
    bay: ~3.5
    storeys:
      ground: {height: 5, front: [arcade*, double-door, arcade*], other: [arched*], plinth: stone, cornice: trim}
    roof: {shape: barrel, ridge: z, height: 4.5, overhang: 0.4, material: $tiles, paint: roof}
  name: {sign: MARKET, attach: main.front, bays: middle, at: [0, 3.5, 0], lettering: {size: [3.4, 0.9]}}
  clock: {use: civic/clock, attach: main.front, at: [0, 5.6, 0], params: {radius: 1.1}}
  lantern: {use: roof/cupola, attach: main.roof, params: {cap: $tiles}}
  square: {box: [24, 0.05, 8], at: [0, 9], material: cobble}
  stalls: {use: downtown/market-stall, at: [0, 0.05, 10.5], repeat: {count: 4, step: [5.4, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1, kind: shop}
data: {jobs: 25}
designs:
  vaulted: {}
  corn-exchange: {params: {wall: sandstone, tiles: slate}, set: {main.roof: {shape: gable, ridge: z, pitch: 28, overhang: 0.5, material: slate}}}
  southern: {params: {wall: ochre, tiles: terracotta}, omit: [clock], set: {main.roof: {shape: hip, pitch: 24, overhang: 0.9, material: terracotta}}}
