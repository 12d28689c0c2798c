kit: inks
materials:                                # emissive, so that no light or shade falls on them
  ink-white: {color: "#ffffff", surface: emissive}
  ink-black: {color: "#1b1d24", surface: emissive}
  ink-yellow: {color: "#ffc61a", surface: emissive}
  ink-orange: {color: "#f2571b", surface: emissive}
  ink-blue: {color: "#2563eb", surface: emissive}
---
model: decals                             # flat shapes, seen from above
parts:
  roundel: {cylinder: {radius: 0.5, height: 0.01, sides: 64}, at: [0, 0], material: ink-blue}
  star:
    extrude: {height: 0.02, outline: [[0, -0.45], [0.1, -0.14], [0.43, -0.14], [0.16, 0.05], [0.26, 0.36], [0, 0.17], [-0.26, 0.36], [-0.16, 0.05], [-0.43, -0.14], [-0.1, -0.14]]}
    material: ink-white
  flame:
    extrude:
      height: 0.01
      outline: &flame [[0.9, 0], [0.82, 0.22], [0.55, 0.36], [0.1, 0.38], [-0.6, 0.26], [-0.1, 0.2], [0.1, 0.12], [-0.9, -0.02], [-0.15, -0.08],
        [0.08, -0.15], [-0.5, -0.32], [0.15, -0.38], [0.55, -0.35], [0.82, -0.22]]
    at: [1.8, 0]
    material: ink-orange
  flame-core: {extrude: {height: 0.04, outline: *flame}, scale: 0.58, at: [2.08, 0], material: ink-yellow}
  bolt:
    extrude: {height: 0.01, outline: [[0.32, -0.5], [0.08, -0.1], [0.3, -0.1], [-0.28, 0.5], [-0.08, 0.06], [-0.3, 0.06], [-0.05, -0.5]]}
    at: [0, 1.3]
    material: ink-yellow
  flag: {box: [1.6, 0.01, 0.8], at: [1.8, 1.3], material: ink-white}
  odd-squares: {use: squares, at: [1.7, 1.2]}
  even-squares: {use: squares, at: [1.9, 1.4]}
---
model: squares
parts:
  back: {box: &square [0.2, 0.02, 0.2], at: [0, -0.2], repeat: &row {count: 4, step: [0.4, 0, 0], centred: true}, material: ink-black}
  front: {box: *square, at: [0, 0.2], repeat: *row, material: ink-black}
---
sprite: decals
render: {use: decals, view: top, pixels_per_metre: 160, shadow: false, background: "#1ed22d"}
