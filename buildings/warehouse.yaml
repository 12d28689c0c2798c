# Lorries back up to its docks, which the catalogue lists as marks.
building: warehouse
tags: [industry]
ladder: works
lot: [32, 30]
variants: 1
params: {wall: aluminium, brand: orange}
parts:
  main:
    footprint: [28, 18]
    at: [0, -5]
    material: $wall
    paint: walls
    bay: ~4
    params: {door: $brand}
    storeys:
      ground: {height: 5, front: [door, loading-dock*, ribbed], other: [ribbed*], plinth: concrete-dark, band: {material: $brand, height: 0.5, paint: brand}}
      loft: {height: 3, front: [ribbed*], other: [clerestory*]}
    roof: {shape: gable, pitch: 12, overhang: 0.3, material: steel, paint: roof}
  canopy: {use: street/canopy, attach: main.front, bays: 2..6, params: {depth: 2.5}}
  name: {sign: {pick: [FREIGHT, CARGO & CO, STORAGE]}, attach: main.front, storey: loft, at: [0, 0.5, 0.08], lettering: {size: [11, 2]}, material: $brand}
  vents: {use: roof/vent, attach: main.roof, scale: 2, repeat: {count: 5, step: [5, 0, 0], centred: true}, detail: near}
  apron: {box: [32, 0.05, 11], at: [0, 9.5], material: asphalt}
  lanes: {box: [0.15, 0.02, 8], above: apron, at: [0, -1], repeat: {count: 6, step: [4, 0, 0], centred: true}, material: marking-yellow, detail: near}
  containers: {use: compound/container, at: [12, 10.5], repeat: {count: 2, step: [2.7, 0, 0]}}
  pallets: {use: compound/pallet, at: [-14, 0.05, 12], turn: {range: [-12, 12]}, repeat: {count: 4, step: [0, 0.13, 0]}, detail: near}
anchors:
  entrance: {attach: main.front, bays: 1, out: 1}
data: {jobs: 20, storage: 800}
designs:
  steel: {weight: 2}
  vaulted: {params: {wall: sage, brand: forest}, set: {main.roof: {shape: barrel, height: 3.4, overhang: 0.3, material: zinc}}}
  bonded:
    params: {wall: brick-dark, brand: navy}
    set: {main.roof: {shape: hip, pitch: 24, overhang: 0.4, material: slate}, main.storeys.ground.other: [arched*], main.storeys.loft.other: [small*]}
