# What can fill a bay of a facade. Each tile is drawn in its bay's frame: x along the wall from the
# bay's middle, y up from the floor, z out. $width and $height are the bay's, and never less than `least`.
# $detailed is true in a project with `look: detailed`. A part with a footprint recolours its tiles through its own
# params: trim, glass, door and shop.
kit: tiles
tiles:
  wall: {}

  sash:
    params: {trim: trim, glass: glass}
    least: [1.6, 2.4]
    opening: {size: [1.1, $height * 0.2 + 0.95], at: [0, 0.85], fill: $glass, frame: $trim, panes: [2, 2]}
    parts:
      sill: &sill {box: [1.3, 0.1, 0.12], at: [0, 0.75, 0.06], material: $trim}
      lintel: {box: [1.34, 0.17, 0.07], at: [0, $height * 0.2 + 1.8, 0.035], material: $trim, chance: $detailed}

  shuttered:
    params: {trim: trim, glass: glass, door: forest}
    least: [2.3, 2.4]
    opening: {size: [1, 1.45], at: [0, 0.85], fill: $glass, frame: $trim, panes: [2, 1]}
    parts:
      sill: *sill
      shutters: {box: [0.45, 1.45, 0.05], at: [0, 0.85, 0.025], repeat: {count: 2, step: [1.49, 0, 0], centred: true}, material: $door}

  casement:
    params: {trim: trim, glass: glass}
    least: [2.2, 2.4]
    opening: {size: [1.7, 1.3], at: [0, 0.9], fill: $glass, frame: $trim, panes: [3, 1]}
    parts:
      sill: {box: [1.9, 0.1, 0.12], at: [0, 0.8, 0.06], material: $trim}

  small:
    params: {trim: trim, glass: glass}
    least: [1.1, 1.6]
    opening: {size: [0.7, 0.7], at: [0, $height * 0.45], fill: $glass, frame: $trim}

  tall:
    params: {trim: trim, glass: glass}
    least: [1.7, 2.6]
    opening: {size: [1.2, $height - 1.1], at: [0, 0.5], fill: $glass, frame: $trim, panes: [2, 3]}
    parts:
      lintel: {box: [1.5, 0.16, 0.12], at: [0, $height - 0.6, 0.06], material: $trim}

  arched:
    params: {trim: trim, glass: glass}
    least: [1.8, 2.8]
    opening: {size: [$width * 0.25 + 0.6, $height * 0.85 - 0.7], at: [0, 0.9], arch: true, fill: $glass, frame: $trim, panes: [2, 3], class: hall}
    parts:
      sill: {box: [$width * 0.25 + 0.8, 0.12, 0.14], at: [0, 0.78, 0.07], material: $trim}

  clerestory:
    params: {trim: trim, glass: glass}
    least: [1.4, 2]
    opening: {size: [$width - 0.7, $height * 0.2], at: [0, $height * 0.68], fill: $glass, frame: $trim, panes: [3, 1], class: industry}

  ribbon:
    params: {trim: charcoal, glass: glass}
    least: [1.2, 2.4]
    opening: {size: [$width - 0.3, $height - 1.5], at: [0, 0.95], depth: 0.12, fill: $glass, frame: $trim, border: 0, panes: [2, 1], class: office}

  curtain-wall: &curtain-wall
    params: {glass: glass}
    least: [0.8, 1.6]
    opening: {size: [$width - 0.2, $height - 0.6], at: [0, 0.45], depth: 0.08, fill: $glass, class: office}
  curtain: *curtain-wall

  shopfront:
    params: {shop: charcoal, glass: glass}
    least: [1.4, 2.8]
    opening: {size: [$width - 0.45, $height * 0.72 - 0.5], at: [0, 0.5], fill: $glass, frame: $shop, border: 0.1, panes: [2, 1], class: shop}
    parts:
      riser: {box: [$width - 0.35, 0.44, 0.08], at: [0, 0.06, 0.04], material: $shop}
      transom: {box: [$width - 0.45, 0.08, 0.06], at: [0, $height * 0.72 - 0.55, -0.14], material: $shop, chance: $detailed}

  door:
    params: {trim: trim, door: forest, glass: glass}
    least: [1.6, 2.6]
    opening: {kind: door, size: [1.2, 2.25], fill: $door, frame: $trim, border: 0.09}
    parts:
      hood: {box: [1.5, 0.14, 0.2], at: [0, 2.25, 0.1], material: $trim}
      light: {box: [0.6, 0.6, 0.03], at: [0, 1.3, -0.165], material: $glass, chance: $shut}
      knob: {box: [0.08, 0.08, 0.06], at: [0.38, 1, -0.15], material: brass, chance: $shut}
      panels: {taper: {bottom: [0.34, 0.72], top: [0.24, 0.62], height: 0.03}, at: [0, 0.58, -0.18], tilt: 90, repeat: {count: 2, step: [0.44, 0, 0], centred: true}, material: $door, chance: $shut * $detailed, bevel: 0}

  double-door:
    params: {trim: trim, door: wood-dark}
    least: [2.4, 3.2]
    opening: {kind: door, size: [1.9, 2.9], arch: true, depth: 0.2, fill: $door, frame: $trim, border: 0.12, panes: [2, 1]}

  glass-door:
    params: {shop: charcoal, glass: glass}
    least: [2, 2.7]
    opening: {kind: door, size: [1.7, 2.35], fill: $glass, frame: $shop, border: 0.1, panes: [2, 1]}

  garage:
    params: {trim: trim, door: cladding}
    least: [2.8, 2.6]
    opening: {kind: door, class: gate, size: [$width - 0.5, $height * 0.65 + 0.45], fill: $door, frame: $trim, border: 0.05, panes: [1, 4]}

  loading-dock:
    params: {trim: charcoal, door: cladding}
    least: [3, 4]
    opening: {kind: door, class: dock, size: [$width - 0.7, 2.6], at: [0, 1], fill: $door, frame: $trim, panes: [1, 5]}
    parts:
      buffers: {box: [0.3, 0.5, 0.15], at: [0, 0.5, 0.075], repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: rubber}

  louvre:
    params: {trim: trim}
    least: [1.4, 2]
    opening: {kind: recess, size: [$width * 0.45, $height * 0.6], arch: true, fill: black, frame: $trim, panes: [1, 5]}

  french:
    params: {trim: trim, glass: glass}
    least: [1.8, 2.6]
    opening: {size: [1.4, 2.1], at: [0, 0.2], fill: $glass, frame: $trim, panes: [2, 1]}

  picture:
    params: {trim: charcoal, glass: glass}
    least: [1.6, 2.4]
    opening: {size: [$width - 0.9, $height - 1.3], at: [0, 0.75], fill: $glass, frame: $trim}

  pedimented:
    params: {trim: trim, glass: glass}
    least: [2, 3.2]
    opening: {size: [1.25, $height - 1.7], at: [0, 0.8], fill: $glass, frame: $trim, border: 0.1, panes: [2, 3]}
    parts:
      pediment: {prism: [0.2, 0.38, 1.8], at: [0, $height - 0.86, 0.1], turn: 90, material: $trim}
      sill: {box: [1.6, 0.14, 0.18], at: [0, 0.66, 0.09], material: $trim}

  half-timbered:
    params: {trim: trim, glass: glass}
    least: [2, 2.4]
    opening: {size: [1.1, 1.1], at: [0, 1], fill: $glass, frame: $trim, panes: [2, 2]}
    parts:
      posts: {box: [0.16, $height, 0.06], at: [0, 0, 0.03], repeat: {count: 2, step: [$width - 0.16, 0, 0], centred: true}, material: wood-dark}
      rails: {box: [$width - 0.32, 0.14, 0.06], at: [0, 0.86, 0.03], repeat: {count: 2, step: [0, 1.24, 0]}, material: wood-dark}
      braces: {taper: {bottom: [0.2, 0.05], top: [0.2, 0.05], height: 0.86, shift: [$width / 2 - 0.3, 0]}, at: [0, 0, 0.025], scale: [1 - 2 * $index, 1, 1], repeat: 2, material: wood-dark}

  # The timbers of half-timbered, with a cross in place of the window. In a gable they stop at the roof.
  framed:
    parts:
      posts: {box: [0.16, $height, 0.06], at: [0, 0, 0.03], repeat: {count: 2, step: [$width - 0.16, 0, 0], centred: true}, material: wood-dark}
      rail: {box: [$width - 0.32, 0.14, 0.06], at: [0, $height - 0.3, 0.03], material: wood-dark}
      cross: {beam: {from: [0.1 - $width / 2, 0.05, 0.025], to: [$width / 2 - 0.1, $height - 0.3, 0.025], size: [0.05, 0.15]}, scale: [1 - 2 * $index, 1, 1], repeat: 2, material: wood-dark}

  lattice:
    params: {trim: maroon, glass: canvas}
    least: [1.4, 2]
    opening: {size: [$width - 0.8, $height * 0.42], at: [0, $height * 0.25], depth: 0.1, fill: $glass, frame: $trim, border: 0.08, panes: [5, 3], class: hall}
    parts:
      posts: {box: [0.16, $height, 0.1], at: [0, 0, 0.05], repeat: {count: 2, step: [$width - 0.16, 0, 0], centred: true}, material: $trim}

  lancet:
    params: {trim: trim, glass: glass-dark}
    least: [2.4, 4]
    opening: {size: [1.2, $height * 0.58], at: [0, $height * 0.27], arch: true, depth: 0.25, fill: $glass, frame: $trim, border: 0.12, panes: [2, 2], class: hall}
    parts:
      buttress: {taper: {bottom: [0.55, 0.9], top: [0.55, 0.25], height: $height * 0.85, shift: [0, -0.325]}, at: [0.275 - $width / 2, 0, 0.45]}

  mill:
    params: {trim: charcoal, glass: glass}
    least: [2.2, 3]
    opening: {size: [$width - 1.1, $height - 1.7], at: [0, 1.1], fill: $glass, frame: $trim, border: 0.05, panes: [3, 3], class: industry}
    parts:
      sill: {box: [$width - 0.9, 0.14, 0.14], at: [0, 0.96, 0.07], material: limestone}

  ribbed:
    parts:
      ribs: {box: [0.14, $height, 0.08], at: [0, 0, 0.04], repeat: {count: 3, step: [$width / 3, 0, 0], centred: true}}

  arcade:
    params: {trim: trim}
    least: [2, 3.2]
    opening: {kind: recess, size: [$width * 0.68, $height * 0.85], at: [0, 0], arch: true, depth: 0.5, fill: charcoal, frame: $trim, border: 0.14}

  deck:
    least: [1.5, 2.2]
    opening: {kind: recess, size: [$width - 0.5, $height - 1.4], at: [0, 1.05], depth: 0.6, fill: charcoal}

  slit:
    least: [1, 2.4]
    opening: {kind: recess, size: [0.4, 1.3], arch: true, depth: 0.3, fill: black}

  barn-door:
    width: 4.4
    params: {trim: trim, door: maroon}
    least: [4.4, 3.6]
    opening: {kind: door, class: gate, size: [3.6, 3.2], depth: 0.1, fill: $door, frame: $trim, border: 0.18, panes: [2, 1]}
    parts:
      braces: {taper: {bottom: [0.2, 0.05], top: [0.2, 0.05], height: 2.95, shift: [1.4, 0]}, at: [0, 0.1, -0.07], scale: [1 - 2 * $index, 1, 1], repeat: 2, material: $trim, chance: $shut}

  # Buildings from OpenStreetMap wear these. They are plain, since a town has a hundred thousand of them.
  mapped-window:
    least: [2, 2.4]
    opening: {size: [1.25, 1.6], at: [0, 0.85], depth: 0.15, fill: glass-dark, frame: trim, border: 0}

  mapped-shop:
    least: [2, 2.4]
    opening: {size: [$width - 0.6, $height - 1.05], at: [0, 0.45], depth: 0.15, fill: glass, frame: charcoal, border: 0, class: shop}

  mapped-hall:
    least: [2.6, 2.4]
    opening: {size: [1.1, $height - 1.2], at: [0, 0.7], arch: true, depth: 0.15, fill: glass-dark, frame: trim, border: 0, class: hall}
