# Street furniture, and the fittings that hang on a facade.
# A fitting is drawn in its bays' frame: x along the wall, y up from the floor, z out. Attaching one sets
# its $width, $storey_height, $sill and $head, and a part with no material takes the wall's.
kit: street
models:
  # Fittings
  awning:
    params: {width: 4, sill: 0.5, head: 2.9, depth: 1.2, cloth: {pick: [red, forest, navy, orange]}, stripe: canvas, drop: ($head - $sill) * 0.27}
    parts:
      cloth: {wedge: [$width - 0.2, $drop, $depth], at: [0, $head + 0.15 - $drop, $depth / 2], material: $cloth, paint: awning, allow: [floating], collider: false}
      valance: {box: [$width - 0.2, 0.2, 0.04], at: [0, $head - 0.04 - $drop, $depth - 0.02], material: $cloth, paint: awning, detail: near}
      stripes: {wedge: [0.4, $drop, $depth], at: [0, $head + 0.165 - $drop, $depth / 2], repeat: &stripes {count: $width / 0.8 - 0.3, step: [0.8, 0, 0], centred: true}, material: $stripe, detail: near}
      fringe: {box: [0.4, 0.22, 0.04], at: [0, $head - 0.05 - $drop, $depth - 0.005], repeat: *stripes, material: $stripe, detail: near}

  canopy:
    params: {width: 4, head: 2.6, depth: 1.6, color: charcoal}
    parts:
      slab: {box: [$width, 0.22, $depth], at: [0, $head + 0.1, $depth / 2], material: $color, allow: [floating]}
      bulb: {box: [$width * 0.5, 0.04, 0.2], at: [0, $head + 0.06, $depth / 2], material: lamp, light: 6, detail: near}

  balcony:
    params: {width: 2.8, depth: 1, rail: iron, span: $width - 0.5}
    parts:
      slab: {box: [$span, 0.16, $depth], at: [0, 0, $depth / 2], material: trim}
      rail: {box: [$span, 0.06, 0.06], at: [0, 1.05, $depth - 0.05], material: $rail, detail: near}
      returns: {box: [0.06, 0.06, $depth - 0.08], at: [0, 1.05, $depth / 2 - 0.04], repeat: {count: 2, step: [$span - 0.06, 0, 0], centred: true}, material: $rail, detail: near}
      bars: {cylinder: {radius: 0.03, height: 0.9, sides: 3}, at: [0, 0.16, $depth - 0.05], repeat: {count: 8, step: [($span - 0.08) / 7, 0, 0], centred: true}, material: $rail, detail: near}

  panel-balcony:
    params: {width: 3, depth: 1.3, panel: glass-pale, span: $width - 0.3}
    parts:
      slab: {box: [$span, 0.2, $depth], at: [0, 0, $depth / 2], material: white, detail: near}
      front: {box: [$span, 0.85, 0.08], at: [0, 0.2, $depth - 0.04], material: $panel, detail: near}
      sides: {box: [0.08, 0.85, $depth - 0.08], at: [0, 0.2, $depth / 2 - 0.04], repeat: {count: 2, step: [$span - 0.08, 0, 0], centred: true}, material: $panel, detail: near}
      block: {box: [$span, 1.05, $depth], at: [0, 0, $depth / 2], material: $panel, detail: far}

  bay-window:
    replaces: true
    params: {width: 3, storey_height: 3, half: $width / 2 - 0.25, lights: $storey_height - 1.45}
    parts:
      apron: {extrude: {outline: &canted [[-$half, 0], [$half, 0], [$half - 0.45, 0.75], [0.45 - $half, 0.75]], height: 0.8}}
      sill: {extrude: {outline: *canted, height: 0.12}, above: apron, scale: [1.04, 1, 1.06], material: trim, detail: near}
      glass: {extrude: {outline: *canted, height: $lights}, above: apron, scale: [0.97, 1, 0.94], material: glass, window: home}
      mullions: {box: [0.11, $lights, 0.11], at: [0, 0.8, 0.69], repeat: {count: 3, step: [$half - 0.48, 0, 0], centred: true}, material: trim, detail: near}
      head: {extrude: {outline: *canted, height: 0.25}, above: glass, scale: [1.05, 1, 1.1], material: trim}
      cap: {taper: {bottom: [2 * $half - 0.8, 0.75], top: [2 * $half - 1.2, 0.05], height: 0.35, shift: [0, -0.35]}, above: head, at: [0, 0.375], material: lead, detail: near}

  porch:
    params: {width: 3, head: 2.3, depth: 1.5, tiles: slate, span: $width - 0.5}
    parts:
      step: {box: [$span, 0.14, $depth], at: [0, 0, $depth / 2], material: stone}
      posts: {box: [0.18, $head + 0.06, 0.18], at: [0, 0.14, $depth - 0.2], repeat: {count: 2, step: [$span - 0.3, 0, 0], centred: true}, material: trim}
      gable: {prism: [$depth, 0.75, $span], at: [0, $head + 0.2, $depth / 2], turn: 90, material: trim}
      roof: {prism: [$depth - 0.06, 0.85, $span + 0.4], at: [0, $head + 0.21, $depth / 2 - 0.03], turn: 90, material: $tiles}
      bulb: {light: 5, at: [0, $head, $depth / 2]}

  veranda:
    params: {width: 8, head: 2.4, depth: 2, tiles: shingle, posts: 4}
    parts:
      deck: {box: [$width, 0.16, $depth], at: [0, 0, $depth / 2], material: wood}
      posts: {box: [0.16, $head, 0.16], at: [0, 0.16, $depth - 0.15], repeat: {count: $posts, step: [($width - 0.3) / ($posts - 1), 0, 0], centred: true}, material: trim}
      beam: {box: [$width, 0.16, $depth], at: [0, $head + 0.1, $depth / 2], material: trim}
      roof: {wedge: [$width + 0.3, 0.6, $depth + 0.2], above: beam, at: [0, 0.1], material: $tiles}
      bulb: {light: 6, at: [0, $head, $depth / 2]}

  cornice:
    params: {width: 6, storey_height: 0.7, stone: trim}
    parts:
      shelf: {taper: {bottom: [$width, 0.35], top: [$width, 0.55], height: 0.3, shift: [0, 0.1]}, at: [0, $storey_height - 0.3, 0.175], material: $stone}
      brackets: {box: [0.2, 0.3, 0.25], at: [0, $storey_height - 0.6, 0.125], repeat: {count: $width / 0.9, step: [0.9, 0, 0], centred: true}, material: $stone, detail: near, allow: [floating]}

  window-box:
    params: {sill: 0.3, bloom: {pick: [red, pink, yellow]}}
    parts:
      trough: {box: [1.2, 0.22, 0.3], at: [0, $sill - 0.3, 0.2], material: wood-dark, detail: near}
      leaves: {taper: {bottom: [1.15, 0.28], top: [1.05, 0.18], height: 0.16}, above: trough, material: foliage, detail: near}
      blooms: {cone: {radius: 0.13, height: 0.14, sides: 4}, at: [0, $sill + 0.04, 0.24], repeat: {count: 3, step: [0.36, 0, 0], centred: true}, material: $bloom, detail: near}

  wall-lamp:
    params: {head: 2.2}
    parts:
      arm: {box: [0.06, 0.06, 0.3], at: [0, $head + 0.4, 0.15], material: iron, detail: near, allow: [floating]}
      bulb: {taper: {bottom: [0.14, 0.14], top: [0.24, 0.24], height: 0.3}, at: [0, $head + 0.1, 0.25], material: lamp, light: 6, detail: near}

  # Furniture. A lamp's arm reaches towards its front, over the road.
  lamp:
    parts:
      foot: {cone: {radius: 0.17, top: 0.11, height: 0.8, sides: 6}, material: iron, detail: near}
      pole: {cone: {radius: 0.09, top: 0.06, height: 5.4, sides: 6}, material: iron}
      arm: {box: [0.08, 1.1, 0.08], at: [0, 5.3, 0], tilt: 68, material: iron, detail: near}
      hood: {taper: {bottom: [0.4, 0.8], top: [0.22, 0.6], height: 0.16}, at: [0, 5.62, 1.25], material: iron, detail: near}
      bulb: {taper: {bottom: [0.2, 0.45], top: [0.32, 0.66], height: 0.12}, at: [0, 5.5, 1.25], material: lamp, light: 13, detail: near}

  lantern:
    parts:
      post: {lathe: {profile: [[0.18, 0], [0.14, 0.6], [0.07, 0.8], [0.05, 2.9], [0.14, 3]], sides: 6}, material: forest}
      glass: {taper: {bottom: [0.24, 0.24], top: [0.42, 0.42], height: 0.5}, above: post, material: lamp, light: 9, collider: false}
      cap: {taper: {bottom: [0.54, 0.54], top: [0.05, 0.05], height: 0.3}, above: glass, material: forest, detail: near}

  traffic-light:
    parts:
      pole: {cylinder: {radius: 0.07, height: 3.4, sides: 6}, material: iron}
      case: {box: [0.4, 1.1, 0.26], at: [0, 2.4, 0.15], material: charcoal}
      red: {cylinder: &lens {radius: 0.12, height: 0.04, sides: 8}, at: [0, 3.28, 0.28], tilt: 90, material: lamp-red, detail: near}
      amber: {cylinder: *lens, at: [0, 2.95, 0.28], tilt: 90, material: ochre, detail: near}
      green: {cylinder: *lens, at: [0, 2.62, 0.28], tilt: 90, material: forest, detail: near}

  stop-sign:
    parts:
      pole: {cylinder: {radius: 0.04, height: 2.4, sides: 6}, material: steel}
      plate: {cylinder: {radius: 0.42, height: 0.04, sides: 8}, at: [0, 2.3, 0.04], tilt: 90, material: red}
      word: {sign: STOP, at: [0, 2.15, 0.08], lettering: {size: [0.7, 0.3], board: false, color: "#ffffff"}}

  bench:
    parts:
      legs: {box: [0.08, 0.42, 0.5], repeat: {count: 2, step: [1.4, 0, 0], centred: true}, material: iron}
      seat: {box: [1.8, 0.06, 0.52], at: [0, 0.42, 0], material: wood}
      stays: {box: [0.08, 0.5, 0.05], at: [0, 0.42, -0.25], tilt: -12, repeat: {count: 2, step: [1.4, 0, 0], centred: true}, material: iron, detail: near}
      back: {box: [1.8, 0.3, 0.05], at: [0, 0.62, -0.25], tilt: -12, material: wood, detail: near}
    anchors:
      seat: {at: [0, 0.48, 0], kind: place}

  bin:
    parts:
      drum: {cone: {radius: 0.24, top: 0.29, height: 0.8, sides: 8}, material: forest}
      lid: {cone: {radius: 0.33, top: 0.14, height: 0.14, sides: 8}, above: drum, material: iron, detail: near}

  hydrant:
    parts:
      body: {lathe: {profile: [[0.17, 0], [0.12, 0.1], [0.12, 0.55], [0.17, 0.58], [0.1, 0.74], [0, 0.8]], sides: 8}, material: red}
      outlets: {cylinder: {radius: 0.06, height: 0.42, sides: 6}, at: [0.21, 0.42, 0], roll: 90, material: aluminium, detail: near}

  bollard:
    parts:
      post: {lathe: {profile: [[0.11, 0], [0.09, 0.85], [0, 0.95]], sides: 6}, material: iron}
      band: {cylinder: {radius: 0.11, height: 0.08, sides: 6}, at: [0, 0.68, 0], material: white, detail: near}

  post-box:
    parts:
      foot: {cylinder: {radius: 0.29, height: 0.2, sides: 10}, material: black, detail: near}
      pillar: {lathe: {profile: [[0.27, 0], [0.27, 1.25], [0.33, 1.28], [0.2, 1.43], [0, 1.48]], sides: 10}, material: red}
      slot: {box: [0.26, 0.06, 0.08], at: [0, 1.05, 0.24], material: black, detail: near}

  phone-box:
    parts:
      foot: {box: [1, 0.45, 1], material: red}
      glass: {box: [0.9, 1.6, 0.9], above: foot, material: glass-pale, window: shop}
      posts: {box: [0.12, 1.6, 0.12], at: [0.44, 0.45, 0.44], repeat: {count: 4, turn: 90}, material: red, detail: near}
      bars: {box: [0.94, 0.05, 0.94], at: [0, 0.85, 0], repeat: {count: 3, step: [0, 0.4, 0]}, material: red, detail: near}
      head: {box: [1.04, 0.25, 1.04], above: glass, material: red}
      cap: {taper: {bottom: [1.04, 1.04], top: [0.5, 0.5], height: 0.18}, above: head, material: red, detail: near}

  bus-stop:
    parts:
      posts: {box: [0.1, 2.4, 0.1], at: [0, 0, -0.6], repeat: {count: 3, step: [1.7, 0, 0], centred: true}, material: iron}
      screen: {box: [3.4, 1.8, 0.04], at: [0, 0.3, -0.6], material: glass-pale}
      roof: {box: [3.8, 0.12, 1.6], at: [0, 2.4, 0], material: teal}
      poster: {box: [0.1, 2.4, 1.1], at: [1.7, 0, 0], material: iron}
      advert: {box: [0.14, 1.5, 0.9], at: [1.7, 0.6, 0], material: lamp, light: 5, detail: near}
      seat: {use: street/bench, at: [-0.4, -0.15], detail: near}
    anchors:
      stop: {at: [0, 0, 0.8], kind: platform}

  cafe-table:
    params: {cloth: {pick: [red, teal, yellow, canvas]}}
    parts:
      pole: {cylinder: {radius: 0.035, height: 2.2, sides: 4}, material: white}
      top: {cylinder: {radius: 0.5, height: 0.05, sides: 8}, at: [0, 0.7, 0], material: white}
      stools: {cone: {radius: 0.14, top: 0.2, height: 0.45, sides: 5}, at: [0.85, 0], repeat: {count: 3, turn: 120}, material: wood, detail: near}
      parasol: {cone: {radius: 1.25, height: 0.5, sides: 8}, at: [0, 2.05, 0], material: $cloth, paint: awning, collider: false}

  planter:
    parts:
      tub: {taper: {bottom: [0.7, 0.7], top: [0.9, 0.9], height: 0.55}, material: earthenware}
      shrub: {sphere: {radius: 0.5, sides: 6}, at: [0, 0.45, 0], material: hedge, collider: false}

  picket-fence:
    params: {length: 3}
    parts:
      rails: {box: [$length, 0.08, 0.04], at: [0, 0.25, -0.03], repeat: {count: 2, step: [0, 0.4, 0]}, material: white}
      pickets: {taper: {bottom: [0.14, 0.03], top: [0.1, 0.03], height: 0.95}, repeat: {count: $length / 0.33, step: [0.33, 0, 0], centred: true}, material: white, detail: near}

  traffic-cone:
    parts:
      foot: {box: [0.4, 0.04, 0.4], material: orange, detail: near}
      cone: {cone: {radius: 0.16, top: 0.03, height: 0.7, sides: 8}, material: orange}
      band: {cone: {radius: 0.115, top: 0.085, height: 0.16, sides: 8}, at: [0, 0.3, 0], material: white, detail: near}

  barrier:
    parts:
      legs: {prism: [0.08, 1, 0.6], repeat: {count: 2, step: [1.6, 0, 0], centred: true}, material: steel}
      plank: {box: [2, 0.26, 0.1], at: [0, 0.75, 0.05], material: white}
      stripes: {box: [0.28, 0.28, 0.12], at: [0, 0.74, 0.05], repeat: {count: 3, step: [0.62, 0, 0], centred: true}, material: red, detail: near}
