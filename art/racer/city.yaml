backdrop: city
sky: "#8a7fb8"
layers:                                   # back to front
  distance: {file: skyline.png, key: green, trim: true, flip: true, top: 150, height: 150, parallax: 0.1, tile: crossfade}
  towers: {file: skyline.png, key: green, trim: true, top: 40, height: 260, parallax: 0.3, tile: mirror, reflection: 0.2}
  road:
    color: "#33353f"
    top: 300
    height: 180
    markings:
      - {kind: chequered, at: 0.04, thickness: 7}
      - {kind: dash, at: 0.5, thickness: 5}
      - {kind: double, at: 0.9, thickness: 3, color: "#ffc61a"}
  lamps: {file: lamps.png, key: green, trim: true, top: 110, height: 192, spread: 320, split: true, reflection: 0.3}
