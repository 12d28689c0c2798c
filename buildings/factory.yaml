# A weaving shed under north lights, with its offices and its chimney.
building: factory
tags: [industry]
ladder: works
lot: [36, 28]
variants: 1
params: {wall: brick, accent: forest, stack: brick-dark, floors: 1, stacks: 1}
parts:
  shed:
    footprint: [22, 18]
    at: [-5, -3]
    material: $wall
    paint: walls
    bay: ~3.6
    params: {door: $accent}
    storeys:
      floor: {height: 6, front: [garage, mill*, garage], other: [mill*], plinth: concrete-dark, cornice: limestone}
    roof: {shape: sawtooth, ridge: z, teeth: 4, material: slate, paint: roof}
  offices:
    footprint: [10, 11]
    at: [11, 3.5]
    material: $wall
    paint: walls
    bay: ~3.3
    params: {door: $accent}
    storeys:
      ground: {height: 3.8, front: [mill, door, mill], other: [mill*], plinth: concrete-dark, band: limestone}
      upper: {height: 3.4, count: $floors, all: [mill*], cornice: limestone}
    roof: {shape: flat, parapet: 0.6}
  name: {sign: {pick: [IRONWORKS, TEXTILES, CANNERY]}, attach: offices.roof, at: [0, 4.6], lettering: {size: [8, 1.7]}, material: $accent}
  tank: {use: roof/water-tank, attach: offices.roof, at: [2, -2]}
  chimneys: {use: compound/smokestack, at: [13.5, -8], params: {height: 21, radius: 1.4, stack: $stack}, repeat: {count: $stacks, step: [-4.5, 0, 0]}}
  yard: {box: [36, 0.05, 8], at: [0, 10], material: concrete}
  crates: {use: compound/crate, at: [-6, 8.5], turn: {range: [-20, 20]}, repeat: {count: 3, step: [1.6, 0, 0]}, detail: near}
  gate: {use: compound/gate, at: [-13, 13.4], detail: near}
anchors:
  entrance: {attach: offices.front, bays: 2, out: 1}
data: {jobs: 45, pollution: 6}
designs:
  mill: {weight: 2}
  buff: {params: {wall: brick-yellow, accent: maroon}, set: {shed.roof: {shape: barrel, ridge: z, height: 4, overhang: 0.3, material: zinc}}}
  modern: {params: {wall: plaster, accent: blue, stack: red}, set: {shed.roof.material: blue, tank: {use: roof/plant, attach: offices.roof, at: [0, -2], params: {fans: 3}}}}
tiers:
  1: {}
  2: {params: {floors: 3, stacks: 2}, data: {jobs: 90, pollution: 10}}
