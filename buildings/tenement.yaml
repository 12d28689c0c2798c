# Flats over a row of shops, with a fire escape and a water tank.
building: tenement
tags: [home, shop]
ladder: homes
lot: [14, 18]
variants: 1
params: {wall: brick, floors: 3, shop: forest}
parts:
  main:
    footprint: [14, 13]
    material: $wall
    paint: walls
    bay: ~2.8
    params: {shop: $shop, trim: limestone}
    storeys:
      ground: {height: 4.2, front: [door, shopfront, shopfront, glass-door, shopfront], back: [sash*], other: [wall*], band: limestone}
      upper: {height: 3, count: $floors, front: [sash*], back: [sash*], other: [wall, sash*, wall], windows: home}
      frieze: {height: 0.9}
    roof: {shape: flat, parapet: 0.4}
  cornice: {use: street/cornice, attach: main.front, storey: frieze, params: {stone: $shop}}
  escape: {use: downtown/fire-escape, attach: main.front, storey: 2..last-1, bays: 1..2, params: {width: 4}}
  awning: {use: street/awning, attach: main.front, bays: 2..5, params: {cloth: $shop}}
  name: {sign: {pick: [Delicatessen, Laundry, Pizza, Records, Grocery]}, attach: main.front, bays: 2..5, material: $shop}
  tank: {use: roof/water-tank, attach: main.roof, at: [3.5, -2]}
  stairs: {use: roof/stair-house, attach: main.roof, at: [-3.5, -2], params: {walls: $wall}}
anchors:
  entrance: {attach: main.front, bays: 1, out: 1}
data: {residents: 20, jobs: 4}
designs:
  red: {weight: 2}
  buff: {params: {wall: brick-yellow, shop: maroon}, set: {tank: {use: downtown/billboard, attach: main.roof, at: [1.5, 2]}}}
  loft: {params: {wall: brick-dark, shop: navy}, set: {main.storeys.upper.front: [mill*], tank: {use: roof/skylight, attach: main.roof, at: [2.5, 0], params: {length: 5}}}}
tiers:
  1: {}
  2: {params: {floors: 5}, data: {residents: 32}}
