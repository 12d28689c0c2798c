# A house over a shop, in whatever shape its block gives it.
building: city-house
tags: [home, shop]
lot: [12, 13]
variants: 3
params: {wall: {pick: [cream, ochre, rose, sage, sky, peach]}, shop: {pick: [forest, navy, maroon]}, floors: {int: [2, 3]}}
parts:
  main:
    footprint: {shape: lot}
    material: $wall
    paint: walls
    bay: ~2.8
    params: {shop: $shop, door: $shop}
    storeys:
      ground: {height: 4.2, material: plaster, front: [shopfront*, door], other: [mapped-window*], band: trim}
      upper: {height: 3, count: "min($floors, 4)", front: [sash*], other: [mapped-window*], cornice: trim, windows: home}
    roof: {shape: hip, pitch: 28, overhang: 0, material: terracotta, paint: roof}
  awning: {use: street/awning, attach: main.front, params: {cloth: $shop}, chance: 0.6, allow: [overhanging]}
  name: {sign: {pick: [Bakery, Books, Butcher, Florist, Chemist, Toys, Tailor, Café, Wine, Cycles]}, attach: main.front, material: $shop, allow: [overhanging]}
  chimney: {use: roof/chimney, attach: main.roof, at: [0.8, -0.8]}
anchors:
  entrance: {attach: main.front, bays: last, out: 1}
data: {residents: 9, jobs: 3}
designs:
  painted: {weight: 2}
  brick:
    params: {wall: {pick: [brick, brick-dark, brick-yellow, brownstone]}}
    set: {main.roof: {shape: mansard, height: 2.6, overhang: 0, material: slate, paint: roof}}
