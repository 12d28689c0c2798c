building: cafe
tags: [shop, leisure]
ladder: shops
lot: [12, 16]
variants: 1
params: {wall: cream, shop: red}
parts:
  main:
    footprint: {outline: [[-5, -5], [5, -5], [5, 2], [3, 4], [-5, 4]], faces: {corner: [4, 3]}}
    at: [-0.6, -2]
    material: $wall
    paint: walls
    bay: ~2.6
    params: {shop: $shop, door: $shop}
    storeys:
      ground: {height: 4.1, front: [shopfront*], right: [shopfront*], faces: {corner: [glass-door]}, other: [wall*], band: trim}
      upper: {height: 3, all: [shuttered*], cornice: trim}
    roof: {shape: hip, pitch: 30, overhang: 0.5, material: terracotta, paint: roof}
  awning: {use: street/awning, attach: main.front, params: {cloth: $shop}}
  side-awning: {use: street/awning, attach: main.right, params: {cloth: $shop}}
  name: {sign: {pick: [Café Luna, Bistro, Espresso, Tea Rooms, Trattoria]}, attach: main.front, material: $shop}
  chimney: {use: roof/chimney, attach: main.roof, at: [-2, -1.5]}
  terrace: {box: [11.6, 0.06, 5.8], at: [0, 4.9], material: sandstone, detail: near}
  tables: {use: street/cafe-table, params: {cloth: $shop}, at: [-0.4, 0.06, 6], repeat: {count: 3, step: [3.6, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.corner, out: 1, kind: shop}
data: {jobs: 5}
designs:
  bistro: {}
  seaside: {params: {wall: white, shop: blue}, set: {main.roof: {shape: flat, parapet: 0.6, material: sandstone}}}
  parisian: {params: {wall: limestone, shop: forest}, set: {main.roof: {shape: mansard, height: 2.8, material: slate}}}
