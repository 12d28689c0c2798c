level: yard
terrain: {size: [128, 64], material: "#40a030"}
roads: {main: {through: [[0, 48], [128, 48]]}}
place:
  home: {use: hut, at: [20, 24], data: {owner: ann}}
  shed: {use: hut, at: [90, 24], turn: 90}
  ferris-wheel: {use: hut, at: [40, 24], scale: [2, 1, 1], paint: {walls: "#2040d0"}}
  lamp: {use: street/lamp, at: [60, 38]}
spawns: {player: {at: [30, 36], turn: 90, data: {lives: 3}}}
markers: {goal: {at: [100, 36], size: [4, 3, 4]}}
navigation: true
---
building: hut
parts:
  walls: {box: [8, 4, 8], material: "#c03020", paint: walls}
