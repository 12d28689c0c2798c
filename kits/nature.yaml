# Trees, shrubs and rocks. Only trunks collide. From afar, a crown of several clumps becomes one.
kit: nature
models:
  oak:
    params: {leaves: {pick: {foliage: 3, foliage-dark: 1, foliage-light: 1}}, bole: {range: [1.9, 2.6]}, spread: {range: [1.9, 2.3]}, wood: bark}
    parts:
      trunk: {lathe: {profile: [[0.48, 0], [0.3, 0.5], [0.22, $bole + 1]], sides: 5}, material: $wood}
      crown: {sphere: {radius: $spread, height: $spread * 1.8, sides: 8}, at: [0, $bole + 0.7, 0], turn: {range: [0, 45]}, material: $leaves, paint: leaves, detail: near}
      clumps:
        sphere: {radius: {range: [1.15, 1.55]}, sides: 7}
        at: [$spread * 0.7, {range: [$bole - 0.1, $bole + 0.7]}, 0]
        tilt: {range: [-15, 15]}
        repeat: {count: 4, turn: 92}
        material: $leaves
        paint: leaves
        detail: near
      outline: {sphere: {radius: $spread * 1.3, height: $spread * 1.8 + 0.7, sides: 6}, at: [0, $bole, 0], material: $leaves, paint: leaves, detail: far}

  maple:
    parts:
      tree: {use: nature/oak, scale: [0.8, 0.95, 0.8], params: {leaves: {pick: [foliage-autumn, foliage-red]}}}

  cherry:
    parts:
      tree: {use: nature/oak, scale: [0.72, 0.62, 0.72], params: {leaves: blossom, wood: wood-dark}}

  birch:
    params: {height: {range: [3.2, 4.2]}}
    parts:
      trunk: {cone: {radius: 0.16, top: 0.09, height: 3.2, sides: 5}, material: birch}
      crown: {sphere: {radius: 1.25, height: $height, sides: 7}, at: [0, 2.2, 0], material: foliage-light, paint: leaves, collider: false}
      clumps: {sphere: {radius: 0.8, height: 2, sides: 6}, at: [0.8, {range: [1.9, 2.8]}, 0], repeat: {count: 2, turn: 160}, material: foliage-light, paint: leaves, detail: near}

  poplar:
    params: {height: {range: [7, 9]}}
    parts:
      trunk: {cone: {radius: 0.24, top: 0.16, height: 1.6, sides: 5}, material: bark}
      crown: {lathe: {profile: [[0.4, 0], [1.15, $height * 0.2], [1.05, $height * 0.55], [0.5, $height * 0.88], [0, $height]], sides: 7}, at: [0, 1.2, 0], material: foliage, paint: leaves, collider: false}

  pine:
    params: {tier: {range: [1.3, 1.7]}}
    parts:
      trunk: {cone: {radius: 0.3, top: 0.2, height: 1.6, sides: 5}, material: bark}
      boughs: {cone: {radius: 2.3 - 0.45 * $index, height: 2.9 - 0.2 * $index, sides: 7}, at: [0, 1.3, 0], repeat: {count: 4, step: [0, $tier, 0], turn: 25}, material: foliage-dark, paint: leaves, detail: near}
      outline: {cone: {radius: 2.3, height: 3 * $tier + 2.3, sides: 6}, at: [0, 1.3, 0], material: foliage-dark, paint: leaves, detail: far}

  palm:
    params: {height: {range: [5, 7]}, lean: {range: [0.3, 0.9]}}
    parts:
      trunk: {taper: {bottom: [0.45, 0.45], top: [0.24, 0.24], height: $height, shift: [$lean, 0]}, material: wood}
      crown: {use: nature/fern, at: [$lean, $height - 0.15, 0], scale: 2.4, collider: false}
      nuts: {sphere: {radius: 0.3, sides: 5}, at: [$lean, $height - 0.5, 0], material: brown, detail: near}

  fern:
    parts:
      stems: {taper: {bottom: [0.06, 0.03], top: [0.36, 0.03], height: 0.7}, tilt: 58, repeat: &fronds {count: 7, turn: 51.4}, material: foliage, paint: leaves, collider: false}
      tips: {taper: {bottom: [0.36, 0.03], top: [0.02, 0.02], height: 0.75}, at: [0, 0.37, 0.58], tilt: 112, repeat: *fronds, material: foliage, paint: leaves, collider: false}

  cactus:
    parts:
      stem: {lathe: {profile: [[0.28, 0], [0.32, 2.6], [0.2, 2.95], [0, 3.05]], sides: 6}, material: moss}
      elbows: {box: [0.7, 0.3, 0.3], at: [0.5, 1 + 0.5 * $index, 0], repeat: {count: 2, turn: 180}, material: moss, detail: near}
      arms: {lathe: {profile: [[0.12, 0], [0.2, 0.15], [0.2, 0.95], [0, 1.15]], sides: 6}, at: [0.8, 0.98 + 0.5 * $index, 0], repeat: {count: 2, turn: 180}, material: moss, collider: false}

  bush:
    params: {leaves: {pick: [hedge, foliage]}}
    parts:
      heart: {lathe: {profile: [[0.55, 0], [0.8, 0.45], [0.55, 1], [0, 1.2]], sides: 6}, material: $leaves, paint: leaves, collider: false}
      clumps: {lathe: {profile: [[0.35, 0], [0.5, 0.3], [0.32, 0.65], [0, 0.75]], sides: 5}, at: [0.6, 0], repeat: {count: 2, turn: 140}, material: $leaves, paint: leaves, detail: near}

  hedge:
    params: {length: 3, height: 1}
    parts:
      body: {box: [$length, $height - 0.15, 0.7], material: hedge, paint: leaves}
      top: {taper: {bottom: [$length, 0.7], top: [$length - 0.3, 0.4], height: 0.15}, above: body, material: hedge, paint: leaves, detail: near}

  flowers:
    parts:
      bed: {cone: {radius: 0.95, top: 0.7, height: 0.22, sides: 7}, material: foliage-dark, collider: false}
      blooms: {sphere: {radius: 0.17, sides: 4}, at: [{range: [0.25, 0.65]}, 0.16, 0], repeat: {count: 7, turn: 103}, material: {pick: [red, yellow, pink, white]}, detail: near}

  rock:
    params: {stone: rock}
    parts:
      boulder: {lathe: {profile: [[0.85, 0], [1, 0.4], [0.7, 0.95], [0.25, 1.15]], sides: 5}, scale: [{range: [1, 1.4]}, {range: [0.7, 1.2]}, 0.9], material: $stone}
      chips: {cone: {radius: 0.45, top: 0.22, height: {range: [0.25, 0.5]}, sides: 5}, at: [1, 0.4], repeat: {count: 2, turn: 130}, material: $stone, detail: near}

  log:
    parts:
      trunk: {cylinder: {radius: 0.3, height: 2.6, sides: 7}, at: [1.3, 0.29, 0], roll: 90, material: bark}
      ends: {cylinder: {radius: 0.24, height: 2.64, sides: 7}, at: [1.32, 0.29, 0], roll: 90, material: wood-pale, detail: near}
