building: fairground
tags: [leisure, landmark]
lot: [32, 22]
variants: 1
params: {color: red, bulbs: lamp}
parts:
  ground: {box: [32, 0.05, 22], material: sand}
  wheel: {use: civic/big-wheel, at: [-3, 13, -5], tilt: 90, params: {color: $color, bulbs: $bulbs}}
  legs: {taper: {bottom: [0.7, 0.4], top: [0.5, 0.4], height: 13.2, shift: [6 - 12 * $index, 0]}, at: [-9 + 12 * $index, -3.4], repeat: 2, material: white}
  back-legs: {taper: {bottom: [0.7, 0.4], top: [0.5, 0.4], height: 13.2, shift: [6 - 12 * $index, 0]}, at: [-9 + 12 * $index, -6.6], repeat: 2, material: white}
  platform: {box: [8, 0.4, 5], at: [-3, -4.5], material: wood}
  tent: {cylinder: {radius: 4.2, height: 2.8, sides: 12, smooth: false}, at: [10.5, 5], material: canvas}
  top: {lathe: {profile: [[4.7, 0], [4.7, 0.5], [1.8, 2], [0, 4.4]], sides: 12, smooth: false}, above: tent, material: $color, paint: awning}
  flap: {prism: [0.5, 2.6, 2.4], at: [10.5, 9], turn: 90, material: charcoal, detail: near}
  pennant: {use: civic/flag, above: top, at: [0, -0.3, 0], scale: 0.6, params: {height: 3, cloth: yellow}, detail: near}
  stalls: {use: downtown/market-stall, at: [-12, 6], repeat: {count: 3, step: [4.4, 0, 0]}, detail: near}
  lamps: {use: street/lantern, at: [-14.5, 9], repeat: {count: 3, step: [9, 0, 0]}, detail: near}
anchors:
  entrance: {at: [1, 10.5], kind: gate}
  ride: {above: platform, kind: platform}
data: {jobs: 14, visitors: 500}
designs:
  classic: {}
  seaside: {params: {color: blue, bulbs: neon-blue}}
  carnival: {params: {color: purple, bulbs: neon-pink}}
