# What stands on a roof. Attach one with `attach: main.roof` and `at: [x, z]`; it settles into the slope.
kit: roof
models:
  chimney:
    params: {height: 1.9, stack: brick-dark, pots: 2}
    parts:
      stack: {box: [0.2 + 0.42 * $pots, $height, 0.65], material: $stack}
      crown: {box: [0.36 + 0.42 * $pots, 0.16, 0.81], above: stack, material: stone, detail: near}
      pots: {cone: {radius: 0.15, top: 0.11, height: 0.45, sides: 6}, above: crown, repeat: {count: $pots, step: [0.42, 0, 0], centred: true}, material: earthenware, detail: near}

  # Attach it to the slope over some bays: `attach: main.roof.front, each: true`.
  dormer:
    params: {depth: 2.6, roof_material: slate}
    parts:
      cheeks: {box: [1.4, 1.3, $depth], at: [0, 0, -$depth / 2], material: trim}
      gable: {prism: [0.2, 0.55, 1.4], at: [0, 1.3, -0.06], turn: 90, material: trim, detail: near}
      roof: {prism: [$depth, 0.72, 1.8], at: [0, 1.25, -$depth / 2], turn: 90, material: $roof_material}
      glass: {box: [0.95, 0.85, 0.04], at: [0, 0.3, 0.01], material: glass, window: home}
      bar: {box: [0.06, 0.85, 0.04], at: [0, 0.3, 0.03], material: trim, detail: near}

  plant:
    params: {fans: 2}
    parts:
      skid: {box: [1.3 * $fans - 0.2, 0.2, 1.1], material: charcoal, detail: near}
      case: {box: [1.3 * $fans, 1, 1.4], at: [0, 0.2, 0], material: aluminium}
      fans: {cylinder: {radius: 0.48, height: 0.1, sides: 8}, above: case, repeat: {count: $fans, step: [1.25, 0, 0], centred: true}, material: charcoal, detail: near}
      grille: {box: [1.3 * $fans - 0.4, 0.5, 1.44], at: [0, 0.42, 0], material: steel, detail: near}

  vent:
    parts:
      cowl: {lathe: {profile: [[0.2, 0], [0.2, 0.6], [0.38, 0.6], [0.3, 0.8], [0, 0.9]], sides: 6}, material: zinc}

  water-tank:
    parts:
      legs: {box: [0.14, 1.4, 0.14], at: [0.8, 0.8], repeat: {count: 4, turn: 90}, material: iron}
      butt: {cylinder: {radius: 1.25, height: 2.2, sides: 10, smooth: false}, at: [0, 1.4, 0], material: wood}
      hoops: {cylinder: {radius: 1.28, height: 0.08, sides: 10}, at: [0, 1.8, 0], repeat: {count: 2, step: [0, 1.2, 0]}, material: iron, detail: near}
      lid: {cone: {radius: 1.42, height: 0.8, sides: 10, smooth: false}, above: butt, material: shingle}

  stair-house:
    params: {walls: concrete}
    parts:
      walls: {box: [2.6, 2.4, 3.2], material: $walls}
      lid: {box: [2.9, 0.16, 3.5], above: walls, material: lead}
      door: {box: [0.95, 2, 0.06], at: [0, 0, 1.61], material: steel, detail: near}

  skylight:
    params: {length: 3}
    parts:
      kerb: {box: [$length, 0.25, 1.7], material: trim, detail: near}
      glass: {prism: [$length - 0.2, 0.55, 1.5], at: [0, 0.25, 0], material: glass-pale}
      ribs: {prism: [0.07, 0.6, 1.6], at: [0, 0.25, 0], repeat: {count: 4, step: [($length - 0.2) / 3, 0, 0], centred: true}, material: trim, detail: near}

  solar-panels:
    params: {panels: 4}
    parts:
      rack: {wedge: [1.1 * $panels, 0.7, 1.5], material: aluminium}
      cells: {box: [1, 0.04, 1.5], at: [0, 0.35, 0], tilt: 25, repeat: {count: $panels, step: [1.08, 0, 0], centred: true}, material: navy}

  aerial:
    parts:
      pole: {cylinder: {radius: 0.035, height: 2.4, sides: 4}, material: steel}
      boom: {box: [0.04, 0.04, 1.3], at: [0, 2.2, 0], material: steel, detail: near}
      rods: {box: [0.9 - 0.15 * $index, 0.03, 0.03], at: [0, 2.22, 0], repeat: {count: 4, step: [0, 0, 0.38], centred: true}, material: steel, detail: near}

  dish:
    parts:
      pole: {cylinder: {radius: 0.08, height: 1, sides: 5}, material: steel}
      bowl: {lathe: {profile: [[0.1, 0], [0.6, 0.12], [0.9, 0.34], [0.5, 0.17], [0, 0.1]], sides: 12}, at: [0, 0.95, 0], tilt: 50, material: white}
      feed: {cylinder: {radius: 0.03, height: 0.8, sides: 3}, at: [0, 0.95, 0], tilt: 50, material: steel, detail: near}

  cupola:
    params: {cap: copper}
    parts:
      base: {box: [1.9, 1.4, 1.9], material: trim}
      core: {cylinder: {radius: 0.55, height: 1.3, sides: 6}, above: base, material: charcoal}
      posts: {box: [0.18, 1.3, 0.18], at: [0.72, 1.4, 0], repeat: {count: 6, turn: 60}, material: trim}
      dome: {lathe: {profile: [[1.05, 0], [0.85, 0.25], [0.7, 0.7], [0.2, 1.1], [0, 1.7]], sides: 8}, above: core, material: $cap}
      ball: {sphere: {radius: 0.13, sides: 5}, at: [0, 4.25, 0], material: gold, detail: near}

  helipad:
    parts:
      deck: {cylinder: {radius: 4.5, height: 0.4, sides: 8}, material: charcoal}
      ring: {lathe: {profile: [[3.3, 0], [3.7, 0], [3.7, 0.03], [3.3, 0.03], [3.3, 0]], sides: 16}, above: deck, material: yellow, detail: near}
      uprights: {box: [0.45, 0.03, 3], above: deck, repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: white, detail: near}
      crossbar: {box: [1.35, 0.03, 0.45], above: deck, material: white, detail: near}
    anchors:
      pad: {at: [0, 0.4, 0], kind: platform}

  cross:
    parts:
      upright: {box: [0.16, 2.4, 0.16], material: gold}
      arms: {box: [1.1, 0.16, 0.14], at: [0, 1.6, 0], material: gold}

  # Merlons round a square top.
  battlements:
    params: {side: 6, stone: stone}
    parts:
      walls: {use: roof/merlons, params: {length: $side, stone: $stone}, at: [0, $side / 2 - 0.25], repeat: {count: 4, turn: 90}}

  merlons:
    params: {length: 6, stone: stone}
    parts:
      wall: {box: [$length - 0.5, 0.6, 0.5], at: [0.25, 0], material: $stone, paint: walls}
      teeth: {box: [0.9, 0.7, 0.5], at: [0, 0.6, 0], repeat: {count: $length / 1.7, step: [1.7, 0, 0], centred: true}, material: $stone, paint: walls, detail: near}
