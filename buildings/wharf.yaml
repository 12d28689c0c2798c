# Ships lie along the back of the lot.
building: wharf
tags: [transport, industry]
lot: [36, 28]
variants: 1
params: {color: red, wall: cladding}
parts:
  quay: {box: [36, 0.2, 28], material: concrete}
  bollards: {use: street/bollard, at: [0, 0.2, -13.3], scale: [3, 0.9, 3], repeat: {count: 6, step: [6.4, 0, 0], centred: true}, detail: near}
  crane: {use: compound/gantry, at: [-7, 0.2, -4], params: {color: $color}, allow: [overhanging]}
  stack: {use: compound/container, at: [-7, 0.2, -4], repeat: {count: 3, step: [2.6, 0, 0], centred: true}}
  second-tier: {use: compound/container, at: [-8.3, 2.8, -4], repeat: {count: 2, step: [2.6, 0, 0], centred: true}}
  row: {use: compound/container, at: [-14, 0.2, 8.5], repeat: {count: 4, step: [2.9, 0, 0]}}
  shed:
    footprint: [12, 16]
    at: [10.5, -2]
    material: $wall
    paint: walls
    bay: ~4
    params: {door: $color}
    storeys:
      floor: {height: 5.5, front: [garage, garage, door], back: [garage*], other: [clerestory*]}
    roof: {shape: gable, ridge: z, pitch: 22, overhang: 0.4, material: zinc, paint: roof}
  crates: {use: compound/crate, at: [1.5, 0.2, 7], turn: {range: [-25, 25]}, repeat: {count: 3, step: [0.3, 0, 1.7]}, detail: near}
  floodlight: {use: compound/floodlight, at: [16.5, 0.2, 12.5], turn: 235}
anchors:
  entrance: {at: [6, 13.5], kind: gate}
  berth: {at: [-7, 0.2, -14], turn: 180, kind: dock}
data: {jobs: 35, storage: 500}
designs:
  containers: {}
  blue: {params: {color: blue, wall: white}}
  old-port: {params: {color: yellow, wall: brick}, set: {crane: {use: compound/crane, at: [0.5, 0.2, -9], turn: 165}}}
