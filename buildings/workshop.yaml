# A mechanic's or a joiner's, with a yard in front.
building: workshop
tags: [industry]
ladder: works
lot: [16, 18]
variants: 1
params: {wall: brick, door: teal}
parts:
  main:
    footprint: [14, 10]
    at: [0, -3]
    material: $wall
    paint: walls
    bay: ~3.5
    params: {door: $door}
    storeys:
      ground: {height: 4.6, front: [garage, garage, door, mill], other: [mill*], plinth: concrete-dark}
    roof: {shape: gable, ridge: z, pitch: 22, overhang: 0.4, material: zinc, paint: roof}
  name: {sign: {pick: [Motors, Tyres, Joinery, Repairs]}, attach: main.front, at: [0, 4.2, 0], lettering: {size: [5, 1.1]}, material: $door}
  lamp: {use: street/wall-lamp, attach: main.front, bays: 3}
  vents: {use: roof/vent, attach: main.roof, at: [0, 0], scale: 1.5, repeat: {count: 3, step: [0, 0, 3], centred: true}, detail: near}
  yard: {box: [16, 0.05, 7], at: [0, 5.5], material: concrete}
  barrels: {use: compound/barrel, at: [6.8, 3.4], repeat: {count: 3, step: [0, 0, 0.75]}, detail: near}
  crate: {use: compound/crate, at: [5.2, 6.6], turn: 20, detail: near}
anchors:
  entrance: {attach: main.front, bays: 3, out: 1}
data: {jobs: 6}
designs:
  brick: {}
  vaulted: {params: {wall: cream, door: red}, set: {main.roof: {shape: barrel, ridge: z, height: 2.6, overhang: 0.3, material: teal}}}
  modern: {params: {wall: cladding, door: orange}, set: {main.roof: {shape: flat, parapet: 0.9}, vents: {use: roof/skylight, attach: main.roof, turn: 90, params: {length: 6}, repeat: {count: 3, step: [4, 0, 0], centred: true}}}}
