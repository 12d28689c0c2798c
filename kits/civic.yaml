# What dignifies a public building, a square or a park.
kit: civic
models:
  flag:
    params: {height: 6, cloth: {pick: [red, blue, green]}}
    parts:
      pole: {cone: {radius: 0.08, top: 0.04, height: $height, sides: 5}, material: white}
      ball: {sphere: {radius: 0.1, sides: 5}, above: pole, material: gold, detail: near}
      hoist: {box: [1, 1.1, 0.03], at: [0.48, $height - 1.2, 0.15], turn: -18, material: $cloth, paint: flag, collider: false}
      fly: {box: [0.9, 1.1, 0.03], at: [1.36, $height - 1.2, 0.15], turn: 20, material: $cloth, paint: flag, collider: false}

  column:
    params: {height: 5, stone: marble, girth: $height * 0.065}
    parts:
      base: {box: [$girth * 2.6, 0.25, $girth * 2.6], material: $stone, detail: near}
      shaft: {cone: {radius: $girth, top: $girth * 0.8, height: $height, sides: 10}, material: $stone, detail: near, collider: true}
      capital: {taper: {bottom: [$girth * 1.7, $girth * 1.7], top: [$girth * 2.6, $girth * 2.6], height: 0.35}, at: [0, $height - 0.35, 0], material: $stone, detail: near}
      post: {box: [$girth * 1.6, $height, $girth * 1.6], material: $stone, detail: far}

  # Columns under a pediment, to attach to a ground floor.
  portico:
    params: {width: 9, height: 6, depth: 3, columns: 4, stone: marble, tiles: lead}
    parts:
      steps: {box: [$width + 0.8 - 0.4 * $index, 0.1, $depth + 0.8 - 0.4 * $index], at: [0, 0, ($depth + 0.8 - 0.4 * $index) / 2], repeat: {count: 2, step: [0, 0.1, 0]}, material: stone}
      columns:
        use: civic/column
        params: {height: $height - 0.2, stone: $stone}
        at: [0, 0.2, $depth - 0.6]
        repeat: {count: $columns, step: [($width - 1.2) / ($columns - 1), 0, 0], centred: true}
      frieze: {box: [$width, 0.7, $depth], at: [0, $height, $depth / 2], material: $stone}
      ledge: {box: [$width + 0.5, 0.18, $depth + 0.25], above: frieze, at: [0, 0.125], material: $stone}
      pediment: {prism: [$depth + 0.1, $width * 0.19, $width + 0.2], above: frieze, at: [0, 0.18, 0.05], turn: 90, material: $stone}
      roof: {prism: [$depth, $width * 0.19 + 0.14, $width + 0.6], above: frieze, at: [0, 0.18, 0], turn: 90, material: $tiles}
      lamp: {light: 9, at: [0, $height * 0.7, $depth + 1]}

  # A dial for a wall. Its foot is the bottom of the dial.
  clock:
    params: {radius: 1}
    parts:
      rim: {cylinder: {radius: $radius, height: 0.1, sides: 16}, at: [0, $radius, 0], tilt: 90, material: iron, detail: near}
      dial: {cylinder: {radius: $radius * 0.86, height: 0.14, sides: 16}, at: [0, $radius, 0], tilt: 90, material: lamp, collider: false}
      hour: {box: [$radius * 0.12, $radius * 0.5, 0.04], at: [0, $radius, 0.16], roll: 55, material: iron, detail: near}
      minute: {box: [$radius * 0.09, $radius * 0.74, 0.04], at: [0, $radius, 0.16], roll: -60, material: iron, detail: near}

  fountain:
    parts:
      basin: {lathe: {profile: [[2.1, 0], [2.5, 0], [2.5, 0.55], [2.1, 0.55], [2.1, 0]], sides: 8}, material: limestone}
      pool: {cylinder: {radius: 2.15, height: 0.4, sides: 8}, material: pool}
      stem: {lathe: {profile: [[0.55, 0], [0.25, 0.8], [0.25, 1.2], [1.1, 1.6], [1.1, 1.7]], sides: 8}, material: limestone}
      dish: {cylinder: {radius: 0.95, height: 0.03, sides: 8}, above: stem, material: pool, detail: near}
      jet: {lathe: {profile: [[0.08, 0], [0.12, 0.7], [0.32, 0.85], [0, 1.1]], sides: 6}, above: stem, material: ice, detail: near}

  statue:
    params: {metal: copper}
    parts:
      step: {box: [2.2, 0.3, 2.2], material: granite}
      plinth: {taper: {bottom: [1.4, 1.4], top: [1.15, 1.15], height: 1.6}, above: step, material: limestone}
      robe: {lathe: {profile: [[0.45, 0], [0.28, 1.1], [0.4, 1.6], [0.1, 1.8]], sides: 6}, above: plinth, scale: [1, 1, 0.75], material: $metal}
      head: {sphere: {radius: 0.2, sides: 6}, at: [0, 3.65, 0], material: $metal, detail: near}
      arm: {box: [0.16, 0.95, 0.16], at: [0.3, 3.35, 0], roll: -22, material: $metal, detail: near}
      torch: {cone: {radius: 0.15, height: 0.35, sides: 5}, at: [0.66, 4.2, 0], material: gold, detail: near}

  obelisk:
    parts:
      steps: {box: [3 - 0.7 * $index, 0.3, 3 - 0.7 * $index], repeat: {count: 3, step: [0, 0.3, 0]}, material: granite}
      needle: {taper: {bottom: [1.1, 1.1], top: [0.65, 0.65], height: 7}, at: [0, 0.9, 0], material: sandstone}
      tip: {taper: {bottom: [0.65, 0.65], top: [0, 0], height: 0.7}, above: needle, material: gold}

  bandstand:
    parts:
      stage: {cylinder: {radius: 3.4, height: 0.6, sides: 8}, material: limestone}
      posts: {box: [0.18, 2.8, 0.18], at: [3, 0.6, 0], repeat: {count: 8, turn: 45}, material: trim}
      frieze: {cylinder: {radius: 3.4, height: 0.3, sides: 8}, at: [0, 3.3, 0], material: trim}
      roof: {lathe: {profile: [[3.9, 0], [1.7, 0.9], [0.25, 2], [0, 2.8]], sides: 8}, above: frieze, material: copper}
      lamp: {light: 7, at: [0, 3, 0]}
    anchors:
      stage: {at: [0, 0.6, 0], kind: place}

  railings:
    params: {length: 4}
    parts:
      wall: {box: [$length, 0.4, 0.3], material: stone}
      bars: {cone: {radius: 0.04, top: 0.02, height: 1.15, sides: 3}, above: wall, repeat: {count: $length / 0.35, step: [0.35, 0, 0], centred: true}, material: iron, detail: near}
      rail: {box: [$length, 0.05, 0.05], at: [0, 1.3, 0], material: iron}

  swings:
    parts:
      legs: {box: [0.1, 2.5, 0.1], at: [1.7, 0, 0.8], tilt: -18.5, repeat: &ends {count: 2, step: [-3.4, 0, 0]}, material: red}
      props: {box: [0.1, 2.5, 0.1], at: [1.7, 0, -0.8], tilt: 18.5, repeat: *ends, material: red}
      beam: {box: [3.6, 0.12, 0.12], at: [0, 2.32, 0], material: yellow}
      chains: {box: [0.03, 1.8, 0.03], at: [0, 0.55, 0], repeat: {count: 4, step: [0.65, 0, 0], centred: true}, material: iron, detail: near}
      seats: {box: [0.7, 0.05, 0.25], at: [0, 0.5, 0], repeat: {count: 2, step: [1.3, 0, 0], centred: true}, material: blue, detail: near}

  slide:
    parts:
      posts: {box: [0.1, 2.6, 0.1], at: [0.55, 0.55], repeat: {count: 4, turn: 90}, material: wood}
      deck: {box: [1.2, 0.1, 1.2], at: [0, 1.3, 0], material: wood}
      roof: {taper: {bottom: [1.6, 1.6], top: [0, 0], height: 0.7}, at: [0, 2.6, 0], material: red}
      chute: {taper: {bottom: [0.7, 0.2], top: [0.7, 0.2], height: 1.4, shift: [0, -2.2]}, at: [0, 2.8], material: yellow}
      rungs: {box: [1.1, 0.06, 0.06], at: [0, 0.3, -0.55], repeat: {count: 3, step: [0, 0.33, 0]}, material: steel, detail: near}

  goal:
    parts:
      posts: {box: [0.14, 2.3, 0.14], repeat: &sides {count: 2, step: [6, 0, 0], centred: true}, material: white}
      bar: {box: [6.14, 0.14, 0.14], at: [0, 2.3, 0], material: white}
      stays: {taper: {bottom: [0.07, 0.07], top: [0.07, 0.07], height: 2.3, shift: [0, 1.4]}, at: [0, -1.4], repeat: *sides, material: white, detail: near}

  turret:
    params: {stone: stone, tiles: slate}
    parts:
      tower: {lathe: {profile: [[3.3, 0], [2.8, 2], [2.8, 9.5], [3.3, 10.2], [3.3, 11.8]], sides: 10}, material: $stone, paint: walls}
      slits: {box: [0.35, 1.3, 5.5], at: [0, 7, 0], repeat: {count: 2, turn: 90}, material: black, detail: near}
      roof: {lathe: {profile: [[3.7, 0], [2, 2.2], [0, 6.2]], sides: 10}, above: tower, material: $tiles, paint: roof}

  # A Ferris wheel, lying flat. Stand it up with `tilt: 90`, and its cars hang level.
  big-wheel:
    params: {color: red, bulbs: lamp}
    parts:
      axle: {cylinder: {radius: 0.7, height: 4, sides: 8}, at: [0, -2, 0], material: $color, paint: awning}
      spokes: {box: [0.2, 0.2, 20], at: [0, -1.1, 0], repeat: {count: 6, turn: 30}, material: white}
      rim: {lathe: {profile: [[9.8, 0], [10.2, 0], [10.2, 0.3], [9.8, 0.3], [9.8, 0]], sides: 24}, at: [0, -1.15, 0], material: $color, paint: awning}
      ring: {lathe: {profile: [[5.9, 0], [6.15, 0], [6.15, 0.3], [5.9, 0.3], [5.9, 0]], sides: 24}, at: [0, -1.15, 0], material: $bulbs, detail: near}
      cars: {use: civic/gondola, at: [0, 0, 10], tilt: -90, turn: -30 * $index, repeat: {count: 12, turn: 30}, collider: false}

  # It hangs from its origin.
  gondola:
    params: {color: {pick: [red, yellow, teal, orange, blue]}}
    parts:
      roof: {taper: {bottom: [1.9, 1.9], top: [0.4, 1.9], height: 0.5}, at: [0, -0.45, 0], material: $color, detail: near}
      cabin: {box: [1.3, 0.8, 1.3], at: [0, -1.25, 0], material: lamp, detail: near}
      tub: {taper: {bottom: [1.2, 1.2], top: [1.7, 1.7], height: 0.8}, at: [0, -2.05, 0], material: $color}

  stadium-ribs:
    parts:
      ribs: {taper: {bottom: [0.6, 1.2], top: [0.6, 1.2], height: 13.6, shift: [0, 1.8]}, at: [0, 30.4], repeat: {count: 32, turn: 11.25}, material: white}

  # The posts under a handrail.
  balusters:
    params: {length: 4, stone: limestone, gaps: "max(1, floor($length / 0.8))"}
    parts:
      posts: {lathe: {profile: [[0.1, 0], [0.06, 0.15], [0.11, 0.35], [0.05, 0.85]], sides: 6}, repeat: {count: $gaps + 1, step: [$length / $gaps, 0, 0], centred: true}, material: $stone, detail: near}
