# A barn, a silo and a field.
building: farm
tags: [industry, rural]
lot: [32, 26]
variants: 1
params: {wall: red, tiles: slate, crop: thatch}
parts:
  barn:
    footprint: [11, 14]
    at: [-4.5, -4]
    material: $wall
    paint: walls
    params: {door: $wall}
    storeys:
      ground: {height: 4.4, front: [small, barn-door, small], other: [ribbed, small*, ribbed], plinth: stone, band: trim}
    roof: {shape: gambrel, ridge: z, overhang: 0.5, material: $tiles, paint: roof}
  hatch: {box: [1.8, 1.8, 0.1], attach: barn.front, at: [0, 5.6, 0.05], material: trim, detail: near}
  loft: {box: [1.4, 1.4, 0.14], attach: barn.front, at: [0, 5.8, 0.07], material: black, detail: near}
  cupola: {use: roof/cupola, attach: barn.roof, scale: 0.7, params: {cap: $tiles}, detail: near}
  silo: {use: compound/silo, at: [-13, -1], params: {radius: 2.3, height: 11}}
  yard: {box: [18, 0.05, 10], at: [-7, 8], material: dirt}
  bales: {use: compound/hay-bale, at: [-12, 7], turn: {range: [-30, 30]}, repeat: {count: 3, step: [0.6, 0, 1.9]}, detail: near}
  field: {box: [13, 0.1, 24], at: [9.5, 0], material: mud}
  rows: {taper: {bottom: [1.1, 23], top: [0.6, 22.6], height: 0.6}, above: field, repeat: {count: 7, step: [1.75, 0, 0], centred: true}, material: $crop, paint: crop, collider: false}
anchors:
  entrance: {attach: barn.front, bays: 2, out: 2}
data: {jobs: 5, food: 40}
designs:
  wheat: {}
  vegetables: {params: {wall: wood, tiles: forest, crop: foliage}, set: {barn.roof.shape: gable, barn.roof.pitch: 42}}
  lavender: {params: {wall: sandstone, tiles: terracotta, crop: purple}, omit: [cupola], set: {barn.roof.shape: gable, barn.roof.pitch: 38}}
