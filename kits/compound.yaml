# Yards, works, docks and farms.
kit: compound
models:
  # A tower crane. Its jib reaches along +x.
  crane:
    params: {sections: 8, jib: 16, color: yellow, top: 2 * $sections + 0.5}
    parts:
      footing: {box: [2.6, 0.5, 2.6], material: concrete}
      chords: {box: [0.16, $top, 0.16], at: [0.6, 0.6], repeat: {count: 4, turn: 90}, material: $color, paint: body}
      bracing: {use: compound/lattice, params: {color: $color}, at: [0, 0.5, 0], repeat: {count: $sections, step: [0, 2, 0]}, detail: near}
      turntable: {box: [1.7, 0.5, 1.7], at: [0, $top, 0], material: charcoal}
      cab: {box: [1.4, 1.4, 1.1], at: [0.6, $top - 0.3, 1.2], material: white}
      screen: {box: [1, 0.7, 1.14], at: [0.83, $top + 0.2, 1.2], material: glass-dark, detail: near}
      jib: {prism: [$jib + 5, 0.8, 0.9], at: [$jib / 2 - 2.5, $top + 0.5, 0], material: $color, paint: body}
      peak: {taper: {bottom: [0.9, 0.8], top: [0.2, 0.2], height: 3.5}, above: turntable, material: $color, paint: body}
      stay: {taper: {bottom: [0.3, 0.07], top: [0.3, 0.07], height: 2.7, shift: [-0.7 * $jib, 0]}, at: [0.7 * $jib, $top + 1.25, 0], material: iron, detail: near}
      backstay: {taper: {bottom: [0.12, 0.07], top: [0.12, 0.07], height: 2.7, shift: [4.4, 0]}, at: [-4.4, $top + 1.25, 0], material: iron, detail: near}
      weight: {box: [1.6, 1.6, 1.2], at: [-4.1, $top - 0.4, 0], material: concrete-dark}
      rope: {box: [0.06, 5, 0.06], at: [0.75 * $jib, $top - 4.5, 0], material: iron, detail: near}
      hook: {box: [0.45, 0.6, 0.3], at: [0.75 * $jib, $top - 5.1, 0], material: red, detail: near}

  # The diagonals of 2 m of a mast.
  lattice:
    params: {color: steel}
    parts:
      braces: {cylinder: {radius: 0.07, height: 2.33, sides: 3}, at: [0.6, 0, 0.6], roll: 31, repeat: {count: 4, turn: 90}, material: $color, paint: body}

  container:
    params: {color: {pick: [red, blue, orange, teal]}}
    parts:
      box: {box: [2.4, 2.6, 6], material: $color, paint: body}
      ribs: {box: [2.48, 2.3, 0.25], at: [0, 0.15, 0], repeat: {count: 7, step: [0, 0, 0.8], centred: true}, material: $color, paint: body, detail: near}
      bolts: {box: [0.06, 2.4, 0.05], at: [0, 0.1, 3.02], repeat: {count: 2, step: [0.5, 0, 0], centred: true}, material: aluminium, detail: near}

  crate:
    parts:
      boards: {box: [1.1, 1.1, 1.1], material: wood-pale}
      battens: {box: [1.18, 0.14, 1.18], repeat: {count: 2, step: [0, 0.93, 0]}, material: wood, detail: near}
      corners: {box: [0.14, 1.12, 0.14], at: [0.53, 0.53], repeat: {count: 4, turn: 90}, material: wood, detail: near}

  pallet:
    parts:
      bearers: {box: [0.1, 0.1, 1.2], repeat: {count: 3, step: [0.5, 0, 0], centred: true}, material: wood}
      boards: {box: [1.1, 0.03, 0.22], at: [0, 0.1, 0], repeat: {count: 4, step: [0, 0, 0.32], centred: true}, material: wood-pale}

  barrel:
    params: {color: {pick: [blue, red, forest]}}
    parts:
      drum: {cylinder: {radius: 0.3, height: 0.9, sides: 10}, material: $color, paint: body}
      hoops: {cylinder: {radius: 0.32, height: 0.05, sides: 10}, at: [0, 0.27, 0], repeat: {count: 2, step: [0, 0.3, 0]}, material: iron, detail: near}

  hay-bale:
    parts:
      roll: {cylinder: {radius: 0.7, height: 1.2, sides: 10}, at: [0.6, 0.68, 0], roll: 90, material: straw}
      twine: {cylinder: {radius: 0.715, height: 0.06, sides: 10}, at: [0.03, 0.68, 0], roll: 90, repeat: {count: 2, step: [0.6, 0, 0], centred: true}, material: wood, detail: near}

  tank:
    params: {radius: 3, height: 5, color: white, band: red}
    parts:
      shell: {lathe: {profile: [[$radius, 0], [$radius, $height], [0, $height + $radius * 0.2]], sides: 20}, material: $color, paint: body, detail: near, collider: true}
      drum: {lathe: {profile: [[$radius, 0], [$radius, $height], [0, $height + $radius * 0.2]], sides: 8}, material: $color, paint: body, detail: far}
      kerb: {cylinder: {radius: $radius + 0.25, height: 0.3, sides: 20}, material: concrete, detail: near}
      band: {cylinder: {radius: $radius + 0.03, height: 0.6, sides: 20}, at: [0, $height * 0.72, 0], material: $band, detail: near}
      ladder: {use: compound/ladder, params: {height: $height}, at: [0, $radius]}

  silo:
    params: {radius: 2, height: 10, color: aluminium}
    parts:
      bin: {cylinder: {radius: $radius, height: $height}, material: $color, paint: body}
      hoops: {cylinder: {radius: $radius + 0.06, height: 0.14}, at: [0, 1.5, 0], repeat: {count: $height / 2.2, step: [0, 2.2, 0]}, material: steel, detail: near}
      cap: {cone: {radius: $radius + 0.15, top: 0.3, height: $radius * 0.6}, above: bin, material: steel}

  ladder:
    params: {height: 4}
    parts:
      rails: {box: [0.06, $height, 0.12], at: [0, 0.06], repeat: {count: 2, step: [0.5, 0, 0], centred: true}, material: iron, detail: near}
      rungs: {cylinder: {radius: 0.03, height: 0.5, sides: 3}, at: [0.25, 0.35, 0.08], roll: 90, repeat: {count: $height / 0.5, step: [0, 0.5, 0]}, material: iron, detail: near}
    anchors:
      foot: {at: [0, 0, 0.5], kind: ladder}

  smokestack:
    params: {height: 18, radius: 1.1, stack: brick-dark, band: trim}
    parts:
      stack: {cone: {radius: $radius, top: $radius * 0.65, height: $height, sides: 10}, material: $stack}
      bands: {cylinder: {radius: $radius * 0.76, height: $height * 0.04, sides: 10}, at: [0, $height * 0.88, 0], repeat: {count: 2, step: [0, $height * 0.085, 0]}, material: $band, detail: near}
      soot: {cylinder: {radius: $radius * 0.55, height: $height * 0.01, sides: 10}, above: stack, material: black, detail: near}
    anchors:
      smoke: {above: stack}

  pipeline:
    params: {length: 8, height: 2.5}
    parts:
      trestles: {box: [0.2, $height, 1.2], repeat: {count: 2, step: [$length - 2, 0, 0], centred: true}, material: steel}
      main: {cylinder: {radius: 0.3, height: $length, sides: 6, smooth: true}, at: [$length / 2, $height + 0.26, -0.25], roll: 90, material: aluminium}
      branch: {cylinder: {radius: 0.18, height: $length, sides: 6, smooth: true}, at: [$length / 2, $height + 0.15, 0.35], roll: 90, material: yellow, detail: near}

  fence:
    params: {length: 6}
    parts:
      posts: {box: [0.1, 2.1, 0.1], repeat: {count: $length / 2 + 1, step: [2, 0, 0], centred: true}, material: steel}
      rails: {box: [$length, 0.05, 0.05], at: [0, 0.3, 0], repeat: {count: 5, step: [0, 0.42, 0]}, material: steel}

  gate:
    parts:
      post: {box: [0.45, 1.1, 0.45], at: [-2.4, 0], material: yellow}
      boom: {box: [4.8, 0.14, 0.08], at: [0, 0.85, 0], material: white}
      stripes: {box: [0.5, 0.16, 0.1], at: [0.2, 0.84, 0], repeat: {count: 4, step: [1.1, 0, 0], centred: true}, material: red, detail: near}
    anchors:
      gate: {at: [0, 0, 0], kind: gate}

  floodlight:
    params: {height: 9, size: 1}
    parts:
      mast: {cone: {radius: 0.2 * $size, top: 0.1 * $size, height: $height, sides: 5}, material: steel}
      frame: {box: [2 * $size, $size, 0.2], at: [0, $height - 0.2, 0.05], tilt: 20, material: charcoal}
      lamps:
        box: [0.5 * $size, 0.7 * $size, 0.2]
        at: [0, $height - 0.2 + 0.12 * $size, 0.16 + 0.05 * $size]
        tilt: 20
        repeat: {count: 3, step: [0.62 * $size, 0, 0], centred: true}
        material: lamp-white
        detail: near
      beam: {light: {range: 2.2 * $height, color: "#dfe8ff"}, at: [0, $height * 0.8, $height * 0.5]}

  watchtower:
    parts:
      legs: {taper: {bottom: [0.22, 0.22], top: [0.22, 0.22], height: 5, shift: [-0.4, -0.4]}, at: [1.5, 1.5], repeat: {count: 4, turn: 90}, material: timber}
      braces: {taper: {bottom: [0.16, 0.08], top: [0.16, 0.08], height: 4.2, shift: [-2.6, -0.34]}, at: [1.45, 0.4, 1.47], repeat: {count: 4, turn: 90}, material: timber, detail: near}
      cabin: {box: [2.9, 1.1, 2.9], at: [0, 5, 0], material: wood}
      posts: {box: [0.14, 1.2, 0.14], at: [1.3, 6.1, 1.3], repeat: {count: 4, turn: 90}, material: timber}
      roof: {taper: {bottom: [3.6, 3.6], top: [0, 0], height: 1}, at: [0, 7.3, 0], material: shingle}
      ladder: {use: compound/ladder, params: {height: 5.4}, at: [0, 1.45]}

  fuel-pump:
    params: {color: red}
    parts:
      island: {box: [2.4, 0.16, 0.9], material: kerb}
      pump: {box: [0.9, 1.7, 0.5], above: island, material: white}
      skirt: {box: [0.94, 0.7, 0.54], above: island, material: $color, paint: brand, detail: near}
      meter: {box: [0.6, 0.35, 0.54], at: [0, 1.25, 0], material: charcoal, detail: near}
      hose: {box: [1.06, 0.8, 0.08], at: [0, 0.6, 0], material: rubber, detail: near}

  cooling-tower:
    parts:
      shell: {lathe: {profile: [[10, 0], [7.6, 8], [6.2, 16], [6, 20], [6.5, 25], [6, 25], [5.5, 20], [0, 20]], sides: 20}, material: concrete}
      band: {cone: {radius: 6.3, top: 6.5, height: 1.6, sides: 20}, at: [0, 22.2, 0], material: red, detail: near}
      pond: {cylinder: {radius: 10.4, height: 0.9, sides: 20}, material: concrete-dark, detail: near}
    anchors:
      smoke: {at: [0, 25, 0]}

  transformer:
    parts:
      case: {box: [2.8, 2.2, 1.8], material: sage}
      fins: {box: [0.14, 1.6, 2.5], at: [0, 0.3, 0], repeat: {count: 5, step: [0.5, 0, 0], centred: true}, material: steel, detail: near}
      bushings: {cone: {radius: 0.22, top: 0.08, height: 1.3, sides: 5}, above: case, repeat: {count: 3, step: [0.9, 0, 0], centred: true}, material: rust, detail: near}

  # A container crane. Its boom reaches out behind it, over the ship.
  gantry:
    params: {color: red}
    parts:
      legs: {box: [0.7, 14, 0.7], at: [5, 5], repeat: {count: 4, turn: 90}, material: $color, paint: body}
      beams: {box: [10.7, 0.9, 0.8], at: [0, 13.2, 5], repeat: {count: 4, turn: 90}, material: $color, paint: body}
      sills: {box: [10.7, 0.8, 0.9], at: [5, 0, 0], turn: 90, repeat: {count: 2, turn: 180}, material: charcoal, detail: near}
      braces: {taper: {bottom: [0.4, 0.6], top: [0.4, 0.6], height: 12.4, shift: [0, -10]}, at: [5, 0.8, 5], repeat: {count: 2, step: [-10, 0, 0]}, material: $color, paint: body, detail: near}
      boom: {box: [2, 1, 25], at: [0, 14.1, -5], material: white}
      engine: {box: [3.6, 2.2, 4.5], above: boom, at: [0, 9.5], material: white}
      peak: {taper: {bottom: [2, 1.6], top: [0.6, 0.5], height: 6}, above: boom, material: $color, paint: body}
      stay: {taper: {bottom: [0.15, 0.4], top: [0.15, 0.4], height: 5.9, shift: [0, 11]}, above: boom, at: [0, -11], material: iron, detail: near}
      backstay: {taper: {bottom: [0.15, 0.4], top: [0.15, 0.4], height: 5.9, shift: [0, -8]}, above: boom, at: [0, 8], material: iron, detail: near}
      ropes: {box: [0.08, 5, 0.08], at: [0, 9.1, 0], repeat: {count: 2, step: [0, 0, 2], centred: true}, material: iron, detail: near}
      spreader: {box: [2.2, 0.4, 5.6], at: [0, 8.7, 0], material: yellow, detail: near}

  # A railway line along x.
  track:
    params: {length: 10}
    parts:
      ballast: {box: [$length, 0.1, 3.6], material: gravel}
      sleepers: {box: [0.3, 0.08, 2.4], above: ballast, repeat: {count: $length, step: [1, 0, 0], centred: true}, material: wood-dark, detail: near}
      rails: {box: [$length, 0.2, 0.1], above: ballast, repeat: {count: 2, step: [0, 0, 1.5], centred: true}, material: steel, detail: near}

  # A windmill's sails, lying flat. Stand them up with `tilt: 90`.
  sails:
    params: {cloth: canvas}
    parts:
      shaft: {cylinder: {radius: 0.4, height: 2, sides: 6}, at: [0, -1.6, 0], material: wood-dark}
      stocks: {box: [0.25, 0.25, 16.6], turn: 40, repeat: {count: 2, turn: 90}, material: wood-dark}
      cloths: {box: [1.7, 0.06, 6.4], at: [3.9, 0.05, 3.2], turn: 40, repeat: {count: 4, turn: 90}, material: $cloth, paint: sails, collider: false}
