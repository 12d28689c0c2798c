building: lighthouse
tags: [landmark, transport]
lot: [18, 14]
variants: 1
params: {wall: white, stripe: red}
parts:
  tower: {lathe: {profile: [[3.2, 0], [3, 1], [1.9, 17], [2.9, 18], [2.9, 18.3]], sides: 16}, at: [3.5, 0], material: $wall, paint: walls}
  stripes: {cone: {radius: 2.86 - 0.385 * $index, top: 2.67 - 0.385 * $index, height: 2.8, sides: 16}, at: [3.5, 3.6, 0], repeat: {count: 2, step: [0, 5.6, 0]}, material: $stripe, paint: stripes}
  windows: {box: [0.6, 1, 0.3], at: [3.5, 7.2, 2.48], repeat: {count: 2, step: [0, 5.8, -0.4]}, material: glass-dark, window: home}
  rail: {lathe: {profile: [[2.7, 0.85], [2.82, 0.85], [2.82, 1], [2.7, 1], [2.7, 0.85]], sides: 16}, above: tower, material: iron, detail: near, allow: [floating]}
  drum: {cylinder: {radius: 1.6, height: 1, sides: 8}, above: tower, material: $stripe, paint: stripes}
  lamp: {cylinder: {radius: 1.4, height: 1.9, sides: 8}, above: drum, material: lamp, light: 24}
  bars: {box: [0.12, 1.9, 2.9], above: drum, turn: 45 * $index + 22.5, repeat: 4, material: iron, detail: near}
  cap: {lathe: {profile: [[1.9, 0], [1.2, 0.9], [0.2, 1.4], [0, 2.4]], sides: 8}, above: lamp, material: $stripe, paint: stripes}
  cottage:
    footprint: [8, 6]
    at: [-3.4, 0]
    material: $wall
    paint: walls
    bay: ~2.6
    params: {door: $stripe}
    storeys:
      ground: {height: 3, front: [shuttered, door, shuttered], right: [wall*], other: [sash*], plinth: stone}
    roof: {shape: gable, pitch: 40, overhang: 0.3, material: $stripe, paint: stripes}
  chimney: {use: roof/chimney, attach: cottage.roof, at: [-2.8, 0], params: {pots: 1}}
  rocks: {use: nature/rock, at: [6.3, 3.6], turn: {range: [0, 360]}, repeat: {count: 2, step: [0.3, 0, -7.4]}, detail: near}
anchors:
  entrance: {attach: cottage.front, bays: 2, out: 1}
  beam: {above: drum, at: [0, 1, 0]}
data: {jobs: 1}
designs:
  red: {}
  black: {params: {stripe: charcoal}}
  granite: {params: {wall: stone, stripe: copper}, omit: [stripes]}
