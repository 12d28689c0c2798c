# Styles for the `lines` of a level. Across a line, x is away from its road and y is up.
# A line's `material` replaces the one here, and its `height` stretches the whole.
kit: lines
lines:
  guardrail:
    every: 4
    material: aluminium
    sweeps:
      beam: {profile: [[0, 0.44], [-0.08, 0.52], [-0.02, 0.6], [-0.08, 0.68], [0, 0.76]], detail: near}
      distant: {size: [0.08, 0.32], at: [-0.04, 0.44], detail: far}
    posts:
      posts: {size: [0.12, 0.72], at: [0.06, 0], material: steel, detail: near}

  barrier:                                # cast concrete, as between carriageways
    every: 4
    material: concrete
    sweeps:
      body: [[-0.3, 0], [-0.3, 0.1], [-0.14, 0.32], [-0.09, 0.9], [0.09, 0.9], [0.14, 0.32], [0.3, 0.1], [0.3, 0]]

  wall:
    material: stone
    sweeps:
      body: {size: [0.36, 1.1]}
      coping: {profile: [[-0.23, 1.1], [-0.23, 1.18], [0, 1.25], [0.23, 1.18], [0.23, 1.1]], material: limestone}

  hedge:
    every: 2
    material: hedge
    sweeps:
      body: [[-0.35, 0], [-0.5, 0.35], [-0.48, 1], [-0.26, 1.3], [0.26, 1.3], [0.48, 1], [0.5, 0.35], [0.35, 0]]

  fence:                                  # posts and rails
    every: 2.5
    material: wood
    sweeps:
      low: {size: [0.04, 0.12], at: [-0.08, 0.3], detail: near}
      middle: {size: [0.04, 0.12], at: [-0.08, 0.64], detail: near}
      top: {size: [0.04, 0.12], at: [-0.08, 0.98]}
    posts:
      posts: {size: [0.13, 1.22], detail: near}

  picket-fence:
    every: 2.4
    material: white
    sweeps:
      low: {size: [0.04, 0.08], at: [0.03, 0.22], detail: near}
      top: {size: [0.04, 0.08], at: [0.03, 0.68]}
    posts:
      posts: {size: [0.11, 1.06], at: [0.04, 0], detail: near}
      pickets: {size: [0.025, 0.86], depth: 0.1, at: [-0.005, 0.08], every: 0.2, detail: near}

  railing:
    every: 2
    material: iron
    sweeps:
      low: {size: [0.03, 0.03], at: [0, 0.36], detail: near}
      middle: {size: [0.03, 0.03], at: [0, 0.7], detail: near}
      hand: {size: [0.07, 0.05], at: [0, 1.05]}
    posts:
      posts: {size: [0.06, 1.05], detail: near}

  catch-fence:                            # a low wall under tall wires, round a circuit or a yard
    every: 4
    material: steel
    sweeps:
      kerb: {size: [0.35, 0.9], material: concrete}
      wire-1: &wire {profile: [[-0.015, 0.01], [0, 0.04], [0.015, 0.01]], at: [0, 1.3], detail: near}
      wire-2: {<<: *wire, at: [0, 1.7]}
      wire-3: {<<: *wire, at: [0, 2.1]}
      wire-4: {<<: *wire, at: [0, 2.5]}
      wire-5: {<<: *wire, at: [0, 2.9]}
      top: {size: [0.06, 0.06], at: [0, 3.3]}
    posts:
      posts: {size: [0.1, 2.5], at: [0, 0.9]}
      stays: {size: [0.025, 2.4], at: [0, 0.9], every: 0.8, sides: 3, detail: near}

  cable:                                  # wires on wooden poles
    every: 32
    material: timber
    sweeps:
      left: &cable {size: [0.04, 0.04], at: [-0.8, 7.5], sag: 2.5%, material: black, detail: near}
      right: {<<: *cable, at: [0.8, 7.5]}
      low: {<<: *cable, at: [0.14, 6.3]}
    posts:
      poles: {size: [0.26, 8], sides: 6}
      arms: {size: [1.9, 0.12], depth: 0.12, at: [0, 7.38]}

  tyre-wall:
    every: 2.6
    material: [red, red, white, white]
    sweeps:
      distant: {size: [0.6, 0.8], material: [red, white], detail: far}
    posts:
      low: &tyre {size: [0.66, 0.25], sides: 8, every: 0.65, material: rubber, detail: near}
      middle: {<<: *tyre, at: [0, 0.28]}
      top: {size: [0.66, 0.25], at: [0, 0.56], sides: 8, every: 0.65, detail: near}
      hollow: {size: [0.38, 0.82], sides: 5, every: 0.65, material: black, detail: near}
