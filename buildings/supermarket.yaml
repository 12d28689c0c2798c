building: supermarket
tags: [shop]
ladder: shops
lot: [32, 32]
variants: 1
params: {brand: green, wall: plaster}
parts:
  main:
    footprint: [28, 16]
    at: [0, -6.5]
    material: $wall
    bay: ~3.5
    storeys:
      ground: {height: 4.4, front: [shopfront*, glass-door, glass-door, shopfront*], back: [ribbed*, loading-dock], other: [ribbed*]}
      fascia: {height: 1.6, material: $brand, paint: brand}
    roof: {shape: flat, parapet: 0.3, material: zinc}
  canopy: {use: street/canopy, attach: main.front, bays: 3..6, params: {depth: 2.6, color: white}}
  name: {sign: {pick: [FRESHWAY, MEGA MART, GOOD BUY]}, attach: main.front, storey: fascia, at: [0, 0.1, 0], lettering: {size: [11, 2.6]}, material: white}
  plant: {use: roof/plant, attach: main.roof, at: [8, -4], params: {fans: 3}, repeat: {count: 2, step: [0, 0, 3]}}
  skylights: {use: roof/skylight, attach: main.roof, at: [-10, -1], turn: 90, params: {length: 7}, repeat: {count: 4, step: [4, 0, 0]}}
  car-park: {box: [32, 0.05, 12], at: [0, 10], material: asphalt}
  bays: {box: [0.14, 0.02, 4.8], above: car-park, at: [0, 3], repeat: {count: 11, step: [2.7, 0, 0], centred: true}, material: marking, detail: near}
  footway: {box: [32, 0.12, 2.5], at: [0, 2.75], material: pavement}
  lamps: {use: street/lamp, at: [0, 15.6], turn: 180, repeat: {count: 2, step: [21.6, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.front, bays: 4, out: 1, kind: shop}
data: {jobs: 30}
designs:
  fresh: {}
  discount: {params: {brand: blue, wall: yellow}, set: {skylights: {use: roof/solar-panels, attach: main.roof, at: [-5, -5], params: {panels: 12}, repeat: {count: 4, step: [0, 0, 2.8]}}}}
  warehouse: {params: {brand: red, wall: cladding}, omit: [plant, skylights], set: {main.roof: {shape: barrel, height: 3, overhang: 0.3, material: zinc}}}
