building: windmill
tags: [landmark, rural]
lot: [18, 14]
variants: 1
params: {wall: plaster, tiles: shingle, cloth: canvas}
parts:
  base:
    footprint: {shape: round, radius: 4.2, sides: 8}
    material: brick
    storeys:
      ground: {height: 3.4, front: [door], other: [small*], plinth: stone}
  stage: {cylinder: {radius: 5.4, height: 0.25, sides: 8}, above: base, material: wood}
  smock: {cone: {radius: 3.8, top: 2.3, height: 8.5, sides: 8}, above: stage, material: $wall, paint: walls}
  windows: {box: [0.8, 1.1, 0.4], at: [0, 5.2, 3.1], tilt: -9, repeat: {count: 4, turn: 90}, material: glass-dark, window: home}
  cap: {lathe: {profile: [[2.7, 0], [2.5, 1.2], [1.4, 2.5], [0, 3.1]], sides: 8}, above: smock, material: $tiles, paint: roof}
  sails: {use: compound/sails, at: [0, 12.9, 3.7], tilt: 90, params: {cloth: $cloth}}
  bales: {use: compound/hay-bale, at: [6.8, 2.5], turn: {range: [-30, 30]}, repeat: {count: 2, step: [0.3, 0, 2]}, detail: near}
anchors:
  entrance: {at: [0, 5.5]}
data: {jobs: 2, food: 15}
designs:
  smock: {}
  dutch: {params: {wall: thatch, tiles: forest, cloth: white}}
  tarred: {params: {wall: charcoal, tiles: white, cloth: red}}
