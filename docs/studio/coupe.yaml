model: coupe
params: {red: "#c8281e", trim: "#23252b", glass: "#31485e"}
parts:
  body:                                   # a side profile of [height, length] points, rolled upright
    extrude:
      height: 1.76
      outline: [[0.24, 2.1], [0.58, 2.16], [0.74, 1.98], [0.92, 0.8], [0.96, -1.5], [0.92, -2.08], [0.5, -2.14], [0.26, -2.02],
        [0.24, -1.66], [0.53, -1.61], [0.69, -1.45], [0.74, -1.25], [0.69, -1.04], [0.53, -0.89], [0.2, -0.84],
        [0.2, 0.89], [0.53, 0.94], [0.69, 1.1], [0.74, 1.3], [0.69, 1.51], [0.53, 1.66], [0.24, 1.71]]
    roll: 90
    at: [0.88, 0, 0]
    material: $red
    paint: body
  cabin:
    extrude: {height: 1.5, outline: [[0.9, 0.82], [1.34, 0.08], [1.37, -0.8], [0.94, -1.75]]}
    roll: 90
    at: [0.75, 0, 0]
    material: $red
    paint: body
  side-windows:
    extrude: {height: 1.52, outline: [[0.96, 0.56], [1.28, 0.03], [1.3, -0.75], [1.0, -1.36]]}
    roll: 90
    at: [0.76, 0, 0]
    material: $glass
  windscreen:
    extrude: {height: 1.36, outline: [[0.94, 0.78], [1.31, 0.15], [1.29, 0.1], [0.92, 0.72]]}
    roll: 90
    at: [0.68, 0, 0]
    material: $glass
  pillar: {box: [1.54, 0.32, 0.06], at: [0, 0.98, -0.52], material: $trim}
  floor: {box: [1.3, 0.56, 3.6], at: [0, 0.2, 0], material: "#141518"}
  sill: {box: [1.8, 0.08, 1.72], at: [0, 0.17, 0.025], material: $trim}
  splitter: {box: [1.82, 0.08, 0.5], at: [0, 0.19, 1.96], material: $trim}
  grille: {box: [1.1, 0.2, 0.1], at: [0, 0.33, 2.11], material: $trim}
  wing: {box: [1.7, 0.05, 0.42], at: [0, 1.14, -1.92], tilt: 6, material: $trim}
  wing-posts: {box: [0.5, 0.22, 0.04], at: [0, 0.93, -1.92], repeat: {count: 2, step: [0, 0, 0.22], centred: true}, material: $trim}
  headlamps: {box: [0.42, 0.1, 0.22], at: [0, 0.55, 2.05], repeat: {count: 2, step: [1.36, 0, 0], centred: true}, material: lamp}
  tail-lamps: {box: [0.42, 0.1, 0.2], at: [0, 0.72, -2.02], repeat: {count: 2, step: [1.36, 0, 0], centred: true}, material: lamp-amber}
  front-axle: {use: axle, at: [0, 0, 1.3]}
  rear-axle: {use: axle, at: [0, 0, -1.25]}
---
model: axle
parts:
  tyres: {wheel: {radius: 0.35, width: 0.26, sides: 48}, repeat: {count: 2, step: [1.54, 0, 0], centred: true}, material: "#26262a"}
  rims: {cylinder: {radius: 0.23, height: 1.82, sides: 48}, roll: 90, at: [0.91, 0.35, 0], material: "#c9ccd2"}
  hubs: {cylinder: {radius: 0.08, height: 1.85, sides: 24}, roll: 90, at: [0.925, 0.35, 0], material: "#555a63"}
---
sprite: coupe-side
render: {use: coupe, view: side, pixels_per_metre: 140, background: "#1ed22d"}
---
sprite: coupe-side-mask
render: {use: coupe, view: side, pixels_per_metre: 140, background: "#1ed22d", mask: body}
---
sprite: coupe-hero
render: {use: coupe, view: three-quarter, pixels_per_metre: 140, background: "#1ed22d"}
---
sprite: coupe-hero-mask
render: {use: coupe, view: three-quarter, pixels_per_metre: 140, background: "#1ed22d", mask: body}
