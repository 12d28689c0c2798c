building: power-station
tags: [industry, utility]
lot: [50, 34]
variants: 1
params: {wall: brick-dark, stack: red, towers: 1}
parts:
  hall:
    footprint: [22, 12]
    at: [-12, 8]
    material: $wall
    paint: walls
    bay: ~3.6
    storeys:
      turbines: {height: 8, front: [mill*, garage, door, mill*], other: [mill*], plinth: concrete-dark, cornice: concrete}
    roof: {shape: flat, parapet: 0.5}
  boilers:
    footprint: [18, 10]
    at: [-12, -3]
    material: $wall
    paint: walls
    bay: ~3.6
    storeys:
      lower: {height: 10, all: [ribbed*], plinth: concrete-dark, band: concrete}
      upper: {height: 5, all: [mill*], cornice: concrete}
    roof: {shape: flat, parapet: 0.5}
  skylights: {use: roof/skylight, attach: hall.roof, turn: 90, params: {length: 7}, repeat: {count: 4, step: [5, 0, 0], centred: true}}
  chimneys: {use: compound/smokestack, attach: boilers.roof, params: {height: 19, radius: 1.6, stack: $stack}, repeat: {count: 2, step: [10, 0, 0], centred: true}}
  cooling: {use: compound/cooling-tower, at: [13, -5]}
  transformers: {use: compound/transformer, at: [6, 12], repeat: {count: 3, step: [5.5, 0, 0]}}
  pipes: {use: compound/pipeline, at: [1, -3], params: {length: 9}, detail: near}
  yard: {box: [50, 0.05, 34], material: gravel}
anchors:
  entrance: {at: [-10, 15.5]}
data: {jobs: 60, power: 400, pollution: 20}
designs:
  coal: {}
  gas: {params: {wall: cladding, stack: white}, set: {cooling: {use: compound/tank, at: [13, -6], params: {radius: 8, height: 11, color: sage, band: forest}}}, data: {pollution: 9}}
  nuclear:
    params: {wall: plaster}
    set: {chimneys: {lathe: {profile: [[4.6, 0], [4.6, 3], [3.9, 5.4], [2.3, 7], [0, 7.6]], sides: 16}, attach: boilers.roof, material: teal}}
    data: {power: 900, pollution: 1}
