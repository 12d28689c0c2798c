building: refinery
tags: [industry]
lot: [36, 30]
variants: 1
params: {color: white, band: red}
parts:
  yard: {box: [36, 0.05, 30], material: concrete-dark}
  tanks: {use: compound/tank, at: [-12, -8.5], params: {radius: 4.6, height: 7, color: $color, band: $band}, repeat: {count: 2, step: [0, 0, 11]}}
  columns: {use: compound/silo, at: [0, -9], params: {radius: 1.5 - 0.2 * $index, height: 20 - 4 * $index}, repeat: {count: 3, step: [4.2, 0, 0]}}
  galleries: {cylinder: {radius: 2.3, height: 0.3, sides: 12}, at: [0, 7, -9], repeat: {count: 3, step: [0, 5.5, 0]}, material: yellow, detail: near}
  pipes: {use: compound/pipeline, at: [3.5, -4], params: {length: 24, height: 3.2}}
  globe: {sphere: {radius: 3.4, sides: 14}, at: [1, 1.2, 4], material: $color, paint: body}
  legs: {box: [0.35, 4.6, 0.35], at: [1, 4], scale: [1, 1, 19.6], turn: 60 * $index, repeat: 3, material: $band}
  flare: {use: compound/smokestack, at: [14.5, -10], params: {height: 24, radius: 0.6, stack: $band}}
  flame: {lathe: {profile: [[0.25, 0], [0.7, 0.8], [0, 2.6]], sides: 6}, above: flare, material: lava, light: 14, collider: false}
  control:
    footprint: [9, 6]
    at: [11.5, 9]
    material: plaster
    params: {door: $band}
    storeys:
      ground: {height: 3.4, front: [ribbon, door, ribbon], other: [ribbon*], cornice: $band}
    roof: {shape: flat, parapet: 0.3}
  plant: {use: roof/plant, attach: control.roof}
  barrels: {use: compound/barrel, at: [-13, 11], repeat: {count: 5, step: [0.8, 0, 0]}, detail: near}
  floodlight: {use: compound/floodlight, at: [-4, 13.5], turn: 170}
anchors:
  entrance: {attach: control.front, bays: 2, out: 1}
  tankers: {at: [1, 12], kind: dock}
data: {jobs: 40, pollution: 16}
designs:
  oil: {}
  chemicals: {params: {color: mint, band: teal}, omit: [flame]}
  gas: {params: {color: ochre, band: navy}}
