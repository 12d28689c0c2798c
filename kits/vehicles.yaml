# Rigged vehicles, a person and a dog. To ship one with its joints, seats and clips, start a model from it:
#   model: taxi
#   use: vehicles/sedan
#   params: {color: yellow}
# A side view is an extrude rolled by 90 degrees: its outline is then [y, z], and its height runs towards -x.
kit: vehicles
materials:
  glow: {color: "#62e0ff", surface: emissive}      # a hull's nozzles are found from this name
  beacon: {color: "#2f7bff", surface: emissive}
models:
  sedan:
    params: {color: red}
    parts:
      bonnet:
        extrude:
          height: 1.76
          outline: [[0.24, 0.86], [0.24, 0.94], [0.55, 0.99], [0.74, 1.2], [0.74, 1.5], [0.55, 1.71], [0.24, 1.76],
                    [0.24, 2.12], [0.66, 2.16], [0.8, 2.04], [0.9, 1.4], [0.94, 0.86]]
        <<: &side-view {at: [0.88, 0, 0], roll: 90, material: $color, paint: body}
      boot:
        extrude:
          height: 1.76
          outline: [[0.24, -0.86], [0.24, -0.94], [0.55, -0.99], [0.74, -1.2], [0.74, -1.5], [0.55, -1.71], [0.26, -1.76],
                    [0.3, -2.12], [0.8, -2.16], [0.94, -2.06], [0.96, -1.5], [0.94, -0.86]]
        <<: *side-view
      floor: {box: [1.72, 0.12, 1.72], at: [0, 0.2, 0], material: charcoal}
      axle: {box: [1.3, 0.52, 0.84], at: [0, 0.22, 0], repeat: {count: 2, step: [0, 0, 2.7], centred: true}, material: black, collider: false}
      roof: {taper: {bottom: [1.5, 1.46], top: [1.3, 1.26], height: 0.07}, at: [0, 1.39, -0.27], <<: &painted {material: $color, paint: body}}
      windscreen: {taper: {bottom: [1.6, 0.03], top: [1.38, 0.03], height: 0.46, shift: [0, -0.48]}, at: [0, 0.93, 0.9], material: glass-dark}
      rear-window: {taper: {bottom: [1.6, 0.03], top: [1.38, 0.03], height: 0.45, shift: [0, 0.5]}, at: [0, 0.94, -1.47], material: glass-dark}
      front-pillar:
        taper: {bottom: [0.08, 0.1], top: [0.08, 0.1], height: 0.46, shift: [0.12 - 0.24 * $index, -0.48]}
        at: [0, 0.93, 0.89]
        <<: [*painted, &pillars {repeat: {count: 2, step: [1.66, 0, 0], centred: true}, collider: false}]
      middle-pillar:
        taper: {bottom: [0.08, 0.08], top: [0.08, 0.08], height: 0.45, shift: [0.12 - 0.24 * $index, 0]}
        at: [0, 0.94, -0.08]
        <<: [*painted, *pillars]
      rear-pillar:
        taper: {bottom: [0.08, 0.66], top: [0.08, 0.24], height: 0.45, shift: [0.12 - 0.24 * $index, 0.31]}
        at: [0, 0.94, -1.19]
        <<: [*painted, *pillars]
      post: {box: [0.08, 0.62, 0.08], at: [0, 0.32, -0.08], <<: [*painted, *pillars]}

      door-front-left: &front-door {box: [0.07, 0.64, 0.88], at: [0.845, 0.3, 0.41], joint: door, <<: *painted}
      door-front-right: {<<: *front-door, at: [-0.845, 0.3, 0.41]}
      door-rear-left: &rear-door {box: [0.07, 0.64, 0.76], at: [0.845, 0.3, -0.47], joint: door, <<: *painted}
      door-rear-right: {<<: *rear-door, at: [-0.845, 0.3, -0.47]}
      window-front-left:
        extrude: &front-window {height: 0.02, outline: [[0, -0.04], [0, 0.84], [0.47, 0.37], [0.47, -0.04]]}
        <<: &left-glass {at: [0.85, 0.94, 0], roll: 105, material: glass-dark}
        joint: {with: door-front-left}
      window-front-right:
        extrude: *front-window
        <<: &right-glass {at: [-0.83, 0.935, 0], roll: 75, material: glass-dark}
        joint: {with: door-front-right}
      window-rear-left:
        extrude: &rear-window {height: 0.02, outline: [[0, -0.86], [0, -0.12], [0.47, -0.12], [0.47, -0.76]]}
        <<: *left-glass
        joint: {with: door-rear-left}
      window-rear-right: {extrude: *rear-window, <<: *right-glass, joint: {with: door-rear-right}}
      mirror-left: {<<: &mirror {box: [0.16, 0.1, 0.06], material: charcoal, detail: near}, at: [0.94, 0.92, 0.7], joint: {with: door-front-left}}
      mirror-right: {<<: *mirror, at: [-0.94, 0.92, 0.7], joint: {with: door-front-right}}

      bumper: {box: [1.8, 0.17, 0.4], at: [0, 0.24, 0], repeat: {count: 2, step: [0, 0, 4.02], centred: true}, material: charcoal}
      grille: {box: [0.72, 0.14, 0.06], at: [0, 0.49, 2.14], material: black, detail: near}
      headlamp: {box: [0.34, 0.14, 0.08], at: [0, 0.5, 2.13], repeat: &lamps {count: 2, step: [1.3, 0, 0], centred: true}, material: lamp-white, collider: false}
      tail-lamp: {box: [0.36, 0.13, 0.08], at: [0, 0.65, -2.13], repeat: *lamps, material: lamp-red, collider: false}
      plate: {box: [0.44, 0.11, 0.04], at: [0, 0.52, -2.14], material: white, detail: near}

      cushion: {box: [0.56, 0.14, 0.5], at: [0, 0.32, 0.2], repeat: &two-seats {count: 2, step: [0.8, 0, 0], centred: true}, <<: &trim {material: brown, detail: near}}
      backrest: {box: [0.56, 0.66, 0.1], at: [0, 0.42, -0.06], tilt: -12, repeat: *two-seats, <<: *trim}
      bench: {box: [1.5, 0.14, 0.44], at: [0, 0.32, -0.64], <<: *trim}
      steering-wheel:
        <<: &steering {lathe: {profile: [[0.14, 0], [0.18, 0], [0.18, 0.03], [0.14, 0.03], [0.14, 0]], sides: 10}, material: black, detail: near, joint: steering}
        at: [0.4, 0.85, 0.66]
        tilt: -65
      column: {cylinder: {radius: 0.03, height: 0.3, sides: 6}, at: [0.4, 0.85, 0.66], tilt: 115, <<: &dark {material: black, detail: near}}
      spokes: {box: [0.3, 0.02, 0.05], at: [0.4, 0.85, 0.66], tilt: -65, joint: {with: steering-wheel}, <<: *dark}

      front-left: {wheel: &car-wheel {radius: 0.34, width: 0.24}, at: [0.79, 0, 1.35], joint: &steered {kind: wheel, steers: true}}
      front-right: {wheel: *car-wheel, at: [-0.79, 0, 1.35], joint: *steered}
      rear-left: {wheel: *car-wheel, at: [0.79, 0, -1.35], joint: wheel}
      rear-right: {wheel: *car-wheel, at: [-0.79, 0, -1.35], joint: wheel}
    seats:
      driver: {at: [0.4, 0.46, 0.1], pose: drive}
      passenger: [-0.4, 0.46, 0.1]
      rear-left: [0.4, 0.46, -0.68]
      rear-right: [-0.4, 0.46, -0.68]
    anchors:
      headlamp-left: {at: [0.65, 0.57, 2.17], kind: lamp}
      headlamp-right: {at: [-0.65, 0.57, 2.17], kind: lamp}

  van:
    params: {color: white, stripe: teal}
    parts:
      nose:
        extrude:
          height: 1.96
          outline: [[0.28, 1.2], [0.62, 1.27], [0.82, 1.48], [0.82, 1.82], [0.62, 2.03], [0.28, 2.1], [0.28, 2.42], [0.86, 2.46], [1.06, 2.32], [1.22, 1.7], [1.22, 1.2]]
        <<: *side-view
        at: [0.98, 0, 0]
      hold:
        extrude:
          height: 1.96
          outline: [[0.28, 0.3], [0.28, -1.0], [0.62, -1.07], [0.82, -1.28], [0.82, -1.62], [0.62, -1.83], [0.3, -1.9], [0.34, -2.45], [2.0, -2.45], [2.0, 0.3]]
        <<: *side-view
        at: [0.98, 0, 0]
      roof: {taper: {bottom: [1.96, 3.66], top: [1.7, 3.2], height: 0.18, shift: [0, -0.14]}, at: [0, 2, -0.62], <<: *painted}
      stripe: {box: [1.98, 0.26, 2.75], at: [0, 1.1, -1.075], material: $stripe, paint: stripe, collider: false}
      floor: {box: [1.9, 0.2, 0.9], at: [0, 0.26, 0.75], material: charcoal}
      axle: {box: [1.44, 0.58, 0.92], at: [0, 0.25, 0.1], repeat: {count: 2, step: [0, 0, 3.1], centred: true}, material: black, collider: false}
      windscreen: {taper: {bottom: [1.8, 0.03], top: [1.8, 0.03], height: 0.78, shift: [0, -0.52]}, at: [0, 1.22, 1.68], material: glass-dark}
      pillar:
        taper: {bottom: [0.08, 0.12], top: [0.08, 0.12], height: 0.78, shift: [0, -0.52]}
        at: [0, 1.22, 1.66]
        repeat: {count: 2, step: [1.88, 0, 0], centred: true}
        <<: [*painted, *pillars]
      door-left: &van-door {box: [0.07, 0.88, 0.88], at: [0.945, 0.34, 0.75], joint: door, <<: *painted}
      door-right: {<<: *van-door, at: [-0.945, 0.34, 0.75]}
      window-left: &van-window
        extrude: {height: 0.02, outline: [[1.22, 0.3], [1.22, 1.2], [1.82, 1.2], [2, 1.08], [2, 0.3]]}
        at: [0.96, 0, 0]
        roll: 90
        material: glass-dark
        joint: {with: door-left}
      window-right: {<<: *van-window, at: [-0.94, 0, 0], joint: {with: door-right}}
      quarter-light:
        extrude: {height: 0.02, outline: [[1.22, 1.2], [1.22, 1.6], [1.82, 1.2]]}
        at: [0.01, 0, 0]
        roll: 90
        repeat: {count: 2, step: [1.9, 0, 0], centred: true}
        material: glass-dark
      mirror: {<<: *mirror, box: [0.18, 0.24, 0.07], at: [0, 1.2, 1.28], repeat: {count: 2, step: [2.12, 0, 0], centred: true}}
      door-back-left: &back-door {box: [0.84, 1.36, 0.05], at: [0.43, 0.56, -2.47], joint: door, <<: *painted}
      door-back-right: {<<: *back-door, at: [-0.43, 0.56, -2.47]}
      back-window-left: &back-window {box: [0.6, 0.42, 0.02], at: [0.43, 1.38, -2.5], material: glass-dark, joint: {with: door-back-left}}
      back-window-right: {<<: *back-window, at: [-0.43, 1.38, -2.5], joint: {with: door-back-right}}
      bumper: {box: [2, 0.22, 0.42], at: [0, 0.28, 0], repeat: {count: 2, step: [0, 0, 4.66], centred: true}, material: charcoal}
      grille: {box: [0.9, 0.26, 0.06], at: [0, 0.57, 2.44], <<: *dark}
      headlamp: {box: [0.34, 0.2, 0.08], at: [0, 0.64, 2.43], repeat: {count: 2, step: [1.48, 0, 0], centred: true}, material: lamp-white, collider: false}
      tail-lamp: {box: [0.1, 0.4, 0.06], at: [0, 0.64, -2.45], repeat: {count: 2, step: [1.82, 0, 0], centred: true}, material: lamp-red, collider: false}
      cushion: {box: [0.58, 0.34, 0.5], at: [0, 0.46, 0.64], repeat: *two-seats, <<: *trim}
      backrest: {box: [0.58, 0.7, 0.1], at: [0, 0.8, 0.36], repeat: *two-seats, <<: *trim}
      steering-wheel: {<<: *steering, at: [0.4, 1.22, 1.06], tilt: -50}
      column: {cylinder: {radius: 0.03, height: 0.3, sides: 6}, at: [0.4, 1.22, 1.06], tilt: 130, <<: *dark}
      spokes: {box: [0.3, 0.02, 0.05], at: [0.4, 1.22, 1.06], tilt: -50, joint: {with: steering-wheel}, <<: *dark}
      front-left: {wheel: &van-wheel {radius: 0.38, width: 0.26}, at: [0.87, 0, 1.65], joint: *steered}
      front-right: {wheel: *van-wheel, at: [-0.87, 0, 1.65], joint: *steered}
      rear-left: {wheel: *van-wheel, at: [0.87, 0, -1.45], joint: wheel}
      rear-right: {wheel: *van-wheel, at: [-0.87, 0, -1.45], joint: wheel}
    seats:
      driver: {at: [0.4, 0.8, 0.55], pose: drive}
      passenger: [-0.4, 0.8, 0.55]
    anchors:
      headlamp-left: {at: [0.74, 0.74, 2.47], kind: lamp}
      headlamp-right: {at: [-0.74, 0.74, 2.47], kind: lamp}

  truck:
    params: {color: blue, load: white}
    parts:
      chassis: {box: [1.5, 0.55, 7.2], at: [0, 0.5, 0], material: black}
      <<: &lorry-front                         # the lorry and the fire engine have this cab too
        cab:
          extrude:
            height: 2.3
            outline: [[0.5, 3.8], [1.8, 3.8], [1.8, 3.4], [1.2, 3.4], [1.2, 2.4], [2.65, 2.4], [2.65, 1.95], [0.5, 1.95],
                      [0.5, 2.08], [0.9, 2.18], [1.1, 2.48], [1.1, 2.92], [0.9, 3.22], [0.5, 3.32]]
          <<: *side-view
          at: [1.15, 0, 0]
        roof: {taper: {bottom: [2.3, 1.72], top: [2.1, 1.5], height: 0.14, shift: [0, -0.08]}, at: [0, 2.65, 2.81], <<: *painted}
        windscreen: {taper: {bottom: [2.1, 0.03], top: [2.1, 0.03], height: 0.85, shift: [0, -0.14]}, at: [0, 1.8, 3.77], material: glass-dark}
        pillar:
          taper: {bottom: [0.1, 0.4], top: [0.1, 0.27], height: 0.85, shift: [0, -0.065]}
          at: [0, 1.8, 3.6]
          repeat: {count: 2, step: [2.2, 0, 0], centred: true}
          <<: [*painted, *pillars]
        door-left: &cab-door {box: [0.07, 0.6, 0.98], at: [1.115, 1.21, 2.9], joint: door, <<: *painted}
        door-right: {<<: *cab-door, at: [-1.115, 1.21, 2.9]}
        window-left: &cab-window {box: [0.02, 0.84, 0.98], at: [1.12, 1.81, 2.9], material: glass-dark, joint: {with: door-left}}
        window-right: {<<: *cab-window, at: [-1.12, 1.81, 2.9], joint: {with: door-right}}
        mirror: {<<: *mirror, box: [0.2, 0.42, 0.08], at: [0, 1.95, 3.5], repeat: {count: 2, step: [2.48, 0, 0], centred: true}}
        bumper: {box: [2.36, 0.32, 0.5], at: [0, 0.42, 3.64], material: charcoal}
        grille: {box: [1.3, 0.1, 0.05], at: [0, 0.9, 3.81], repeat: {count: 4, step: [0, 0.17, 0]}, <<: *dark}
        headlamp: {box: [0.32, 0.22, 0.06], at: [0, 0.86, 3.8], repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: lamp-white, collider: false}
        marker: {box: [0.14, 0.06, 0.08], at: [0, 2.68, 3.63], repeat: {count: 3, step: [0.4, 0, 0], centred: true}, material: lamp-amber, detail: near}
        cushion: {box: [0.6, 0.3, 0.5], at: [0, 1.2, 2.75], repeat: {count: 2, step: [1.1, 0, 0], centred: true}, <<: *trim}
        steering-wheel: {<<: *steering, at: [0.55, 1.9, 3.25], tilt: -35}
        column: {cylinder: {radius: 0.03, height: 0.4, sides: 6}, at: [0.55, 1.9, 3.25], tilt: 145, <<: *dark}
        spokes: {box: [0.3, 0.02, 0.05], at: [0.55, 1.9, 3.25], tilt: -35, joint: {with: steering-wheel}, <<: *dark}
        front-left: {wheel: &big-wheel {radius: 0.5, width: 0.34}, at: [1, 0, 2.7], joint: *steered}
        front-right: {wheel: *big-wheel, at: [-1, 0, 2.7], joint: *steered}
      fairing: &fairing {taper: {bottom: [2, 1.4], top: [1.8, 0.4], height: 0.55, shift: [0, -0.5]}, at: [0, 2.79, 2.7], <<: *painted}
      bed: {box: [2.46, 0.14, 5.6], at: [0, 1.08, -1], material: steel}
      load: {box: [2.42, 2.2, 5.56], at: [0, 1.22, -1], material: $load, paint: load}
      band: {box: [2.42, 0.4, 5.56], at: [0, 1.5, -1], collider: false, <<: *painted}
      rib: {box: [2.46, 2.22, 0.1], at: [0, 1.22, -1], repeat: {count: 2, step: [0, 0, 5.3], centred: true}, material: aluminium, detail: near}
      tank: {wheel: {radius: 0.28, width: 1.3, sides: 10}, at: [0, 0.45, 0.7], turn: 90, repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: aluminium}
      rear-bar: {box: [2.3, 0.2, 0.14], at: [0, 0.6, -3.66], material: charcoal}
      tail-lamp: {box: [0.36, 0.12, 0.04], at: [0, 0.64, -3.74], repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: lamp-red, collider: false}
      rear-left: {wheel: *big-wheel, at: [1, 0, -1.4], repeat: &tandem {count: 2, step: [0, 0, -1.12]}, joint: wheel}
      rear-right: {wheel: *big-wheel, at: [-1, 0, -1.4], repeat: *tandem, joint: wheel}
    seats: &lorry-seats
      driver: {at: [0.55, 1.5, 2.68], pose: drive}
      passenger: [-0.55, 1.5, 2.68]
    anchors: &lorry-lamps
      headlamp-left: {at: [0.9, 0.97, 3.83], kind: lamp}
      headlamp-right: {at: [-0.9, 0.97, 3.83], kind: lamp}

  bus:
    params: {color: yellow, roof: white}
    parts:
      body:
        extrude:
          height: 2.5
          outline: [[0.32, 3.9], [0.32, 3.62], [0.88, 3.52], [1.1, 3.22], [1.1, 2.78], [0.88, 2.48], [0.32, 2.38], [0.32, -2.18], [0.88, -2.28],
                    [1.1, -2.58], [1.1, -3.02], [0.88, -3.32], [0.32, -3.42], [0.45, -5.2], [1.45, -5.2], [1.45, 3.9]]
        <<: *side-view
        at: [1.25, 0, 0]
      front: {box: [2.5, 0.9, 0.3], at: [0, 0.32, 5.05], <<: *painted}
      cab-side: {box: [0.08, 1.13, 1], at: [1.21, 0.32, 4.4], <<: *painted}
      step: {box: [2.36, 0.12, 1], at: [0, 0.32, 4.4], material: charcoal}
      axle: {box: [1.8, 0.8, 1.26], at: [0, 0.3, 0.1], repeat: {count: 2, step: [0, 0, 5.8], centred: true}, material: black, collider: false}
      stripe: {box: [2.52, 0.14, 9.1], at: [0, 1.2, -0.65], material: $roof, paint: roof, collider: false}
      windows: {box: [0.02, 1.1, 9], at: [0, 1.45, -0.6], repeat: {count: 2, step: [2.44, 0, 0], centred: true}, material: glass-dark}
      cab-window: {box: [0.02, 1.1, 1], at: [1.22, 1.45, 4.4], material: glass-dark}
      pillar-left: &bus-pillars {box: [0.08, 1.1, 0.12], at: [1.21, 1.45, -5.14], repeat: {count: 7, step: [0, 0, 1.497]}, material: charcoal, collider: false}
      pillar-right: {<<: *bus-pillars, at: [-1.21, 1.45, -5.14]}
      corner: {box: [0.1, 1.33, 0.3], at: [0, 1.22, 5.05], repeat: {count: 2, step: [2.4, 0, 0], centred: true}, <<: [*painted, *pillars]}
      windscreen: {box: [2.3, 1.33, 0.03], at: [0, 1.22, 5.17], material: glass-dark}
      rear-window: {box: [2.34, 1.1, 0.03], at: [0, 1.45, -5.17], material: glass-dark}
      header: {box: [2.5, 0.3, 10.4], at: [0, 2.55, 0], <<: *painted}
      roof: {taper: {bottom: [2.5, 10.4], top: [2.1, 10], height: 0.16}, above: header, material: $roof, paint: roof}
      air-conditioner: {taper: {bottom: [1.6, 2.4], top: [1.4, 2.1], height: 0.22}, at: [0, 3.01, -1], material: aluminium}
      hatch: {box: [0.8, 0.06, 0.8], at: [0, 3.01, -0.5], repeat: {count: 2, step: [0, 0, 6.4], centred: true}, material: grey, detail: near}
      destination: {box: [1.5, 0.18, 0.04], at: [0, 2.61, 5.2], material: lamp-amber, collider: false}
      door: {box: [0.06, 2.14, 0.98], at: [-1.22, 0.4, 4.4], material: charcoal, joint: door}
      door-glass: {box: [0.08, 1.8, 0.38], at: [-1.22, 0.64, 4.4], repeat: {count: 2, step: [0, 0, 0.46], centred: true}, material: glass, joint: {with: door}}
      mirror: {<<: *mirror, box: [0.2, 0.4, 0.08], at: [0, 2, 5.1], repeat: {count: 2, step: [2.68, 0, 0], centred: true}}
      bumper: {box: [2.56, 0.24, 0.3], at: [0, 0.32, 0], repeat: {count: 2, step: [0, 0, 10.26], centred: true}, material: charcoal}
      headlamp: {box: [0.36, 0.18, 0.05], at: [0, 0.7, 5.2], repeat: &wide-lamps {count: 2, step: [1.9, 0, 0], centred: true}, material: lamp-white, collider: false}
      tail-lamp: {box: [0.2, 0.36, 0.05], at: [0, 0.74, -5.2], repeat: *wide-lamps, material: lamp-red, collider: false}
      grille: {box: [1.1, 0.2, 0.04], at: [0, 0.7, 0], repeat: {count: 2, step: [0, 0, 10.4], centred: true}, <<: *dark}
      drivers-seat: {box: [0.55, 0.6, 0.5], at: [0.7, 0.44, 4.2], <<: *trim}
      backrest-left: &backrests {box: [0.85, 0.55, 0.1], at: [0.7, 1.45, 2.2], repeat: {count: 4, step: [0, 0, -2]}, <<: *trim}
      backrest-right: {<<: *backrests, at: [-0.7, 1.45, 2.2]}
      steering-wheel: {<<: *steering, at: [0.7, 1.45, 4.72], tilt: -30}
      column: {cylinder: {radius: 0.03, height: 0.5, sides: 6}, at: [0.7, 1.45, 4.72], tilt: 150, <<: *dark}
      spokes: {box: [0.3, 0.02, 0.05], at: [0.7, 1.45, 4.72], tilt: -30, joint: {with: steering-wheel}, <<: *dark}
      front-left: {wheel: *big-wheel, at: [1.1, 0, 3], joint: *steered}
      front-right: {wheel: *big-wheel, at: [-1.1, 0, 3], joint: *steered}
      rear-left: {wheel: *big-wheel, at: [1.1, 0, -2.8], joint: wheel}
      rear-right: {wheel: *big-wheel, at: [-1.1, 0, -2.8], joint: wheel}
    seats:
      driver: {at: [0.7, 1.04, 4.15], pose: drive}
      left-1: [0.7, 1.45, 2.4]
      left-2: [0.7, 1.45, 0.4]
      left-3: [0.7, 1.45, -1.6]
      left-4: [0.7, 1.45, -3.6]
      right-1: [-0.7, 1.45, 2.4]
      right-2: [-0.7, 1.45, 0.4]
      right-3: [-0.7, 1.45, -1.6]
      right-4: [-0.7, 1.45, -3.6]
    anchors:
      headlamp-left: {at: [0.95, 0.79, 5.23], kind: lamp}
      headlamp-right: {at: [-0.95, 0.79, 5.23], kind: lamp}

  motorbike:
    params: {color: orange}
    parts:
      frame:
        extrude: {height: 0.16, outline: [[0.26, -0.24], [0.26, 0.26], [0.84, 0.48], [0.9, 0.42], [0.7, -0.3], [0.76, -0.7], [0.68, -0.7], [0.54, -0.28]]}
        at: [0.08, 0, 0]
        roll: 90
        material: charcoal
      engine: {box: [0.32, 0.22, 0.42], at: [0, 0.24, 0.02], material: steel}
      fin: {box: [0.3, 0.025, 0.24], at: [0, 0.48, 0.1], repeat: {count: 4, step: [0, 0.045, 0.012]}, material: aluminium, detail: near}
      tank: {sphere: {radius: 0.17, height: 0.28, sides: 10}, scale: [1, 1, 1.7], at: [0, 0.72, 0.17], <<: *painted}
      saddle: {taper: {bottom: [0.28, 0.6], top: [0.22, 0.54], height: 0.09}, at: [0, 0.74, -0.34], material: brown}
      tail: {taper: {bottom: [0.24, 0.36], top: [0.18, 0.2], height: 0.16, shift: [0, -0.08]}, at: [0, 0.72, -0.74], <<: *painted}
      tail-lamp: {box: [0.14, 0.06, 0.04], at: [0, 0.78, -0.93], material: lamp-red, collider: false}
      swing-arm: {box: [0.03, 0.07, 0.56], at: [0, 0.29, -0.44], repeat: {count: 2, step: [0.21, 0, 0], centred: true}, material: steel, collider: false}
      exhaust: {cone: {radius: 0.035, top: 0.06, height: 0.8, sides: 8}, at: [0, 0.26, -0.05], tilt: -78, repeat: {count: 2, step: [0.36, 0, 0], centred: true}, material: chrome, collider: false}
      handlebars: {box: [0.68, 0.035, 0.035], at: [0, 1.02, 0.38], material: black, joint: {kind: steering, pivot: [0, 0.9, 0.45], axis: [0, 0.9, -0.42], range: [-35, 35]}}
      fork: {cylinder: {radius: 0.025, height: 0.78, sides: 6}, at: [0, 0.32, 0.72], tilt: -25, repeat: {count: 2, step: [0.19, 0, 0], centred: true}, material: chrome, collider: false, joint: &on-bars {with: handlebars}}
      mudguard: {taper: {bottom: [0.16, 0.5], top: [0.12, 0.26], height: 0.06}, at: [0, 0.65, 0.72], joint: *on-bars, <<: *painted}
      lamp-bowl: {cone: {radius: 0.06, top: 0.1, height: 0.14, sides: 10}, at: [0, 0.88, 0.47], tilt: 90, material: chrome, joint: *on-bars}
      headlamp: {cylinder: {radius: 0.085, height: 0.02, sides: 10}, at: [0, 0.88, 0.61], tilt: 90, material: lamp-white, collider: false, joint: *on-bars}
      front: {wheel: {radius: 0.32, width: 0.12}, at: [0, 0, 0.72], joint: {kind: wheel, parent: handlebars}}
      rear: {wheel: {radius: 0.32, width: 0.17}, at: [0, 0, -0.68], joint: wheel}
    seats:
      rider: {at: [0, 0.83, -0.22], pose: ride}
      pillion: {at: [0, 0.83, -0.52], pose: ride}
    anchors:
      headlamp: {at: [0, 0.88, 0.63], kind: lamp}

  hovership:
    params: {color: teal, stripe: white}
    hull: {}                                  # a model that uses this one can reshape it
    parts:
      fuselage:
        lathe: {profile: [[0.42, 0], [0.62, 0.6], [0.7, 1.5], [0.66, 2.4], [0.52, 3.4], [0.3, 4.4], [0.06, 5.2]], sides: 8}
        scale: [1, 1, 0.56]
        at: [0, 0.42, -2.1]
        tilt: 90
        <<: *painted
      nose: {cone: {radius: 0.23, height: 0.8, sides: 8}, scale: [1, 1, 0.56], at: [0, 0.42, 2.6], tilt: 90, material: $stripe, paint: stripe}
      canopy: {sphere: {radius: 0.36, height: 0.7, sides: 8}, scale: [1, 1, 2.8], at: [0, 0.4, 0.35], material: glass-dark}
      spine: {taper: {bottom: [0.5, 1.8], top: [0.16, 0.7], height: 0.34, shift: [0, 0.3]}, at: [0, 0.68, -1], material: $stripe, paint: stripe}
      wing:
        extrude: {height: 0.09, outline: [[0, 1.4], [0.7, 0.5], [2.05, -1], [2.05, -1.8], [0.7, -1.45], [-0.7, -1.45], [-2.05, -1.8], [-2.05, -1], [-0.7, 0.5]]}
        at: [0, 0.34, 0]
        <<: *painted
      chevron:
        extrude: {height: 0.09, outline: [[1.6, -0.5], [1.87, -0.8], [1.87, -1.753], [1.6, -1.683]]}
        at: [0, 0.34, 0]
        scale: [1 - 2 * $index, 1, 1]
        repeat: 2
        material: $stripe
        paint: stripe
        collider: false
      fin:
        taper: {bottom: [0.08, 1], top: [0.04, 0.4], height: 0.6, shift: [0.5 * $index - 0.25, -0.55]}
        at: [0, 0.3, -1.35]
        repeat: {count: 2, step: [4.1, 0, 0], centred: true}
        <<: *painted
      engine:
        lathe: {profile: [[0.27, 0], [0.34, 0.3], [0.34, 1.5], [0.25, 2.1]], sides: 8}
        <<: &engines {at: [0, 0.46, -2.4], tilt: 90, repeat: {count: 2, step: [1.9, 0, 0], centred: true}}
        material: charcoal
      collar: {cylinder: {radius: 0.36, height: 0.5, sides: 8}, <<: *engines, at: [0, 0.46, -1.6], material: $stripe, paint: stripe, collider: false}
      intake: {cone: {radius: 0.16, height: 0.3, sides: 8}, <<: *engines, at: [0, 0.46, -0.3], material: chrome, detail: near}
      exhaust: {cylinder: {radius: 0.21, height: 0.06, sides: 8}, <<: *engines, at: [0, 0.46, -2.45], material: glow, collider: false}
      gun: {cylinder: {radius: 0.05, height: 1.1, sides: 6}, at: [0, 0.3, -0.4], tilt: 90, repeat: {count: 2, step: [2.8, 0, 0], centred: true}, material: steel, detail: near}
      skid: {box: [0.5, 0.08, 1.8], at: [0, 0, -0.5], material: charcoal}
    seats:
      pilot: {at: [0, 0.3, 0.2], pose: drive}
    anchors:
      muzzle-left: {at: [1.4, 0.3, 0.7], kind: muzzle}
      muzzle-right: {at: [-1.4, 0.3, 0.7], kind: muzzle}

  # The lamps of a light bar cover dark lenses. The clip `flash` sinks each into the roof in turn.
  police:
    use: vehicles/sedan
    params: {color: white}
    parts:
      band: {box: [1.78, 0.16, 1.16], at: [0, 0.75, 0], repeat: {count: 2, step: [0, 0, 2.9], centred: true}, <<: &livery {material: navy, paint: stripe, collider: false}}
      flash-left: {box: [0.08, 0.3, 0.88], at: [0.845, 0.61, 0.41], joint: {with: door-front-left}, <<: *livery}
      flash-right: {box: [0.08, 0.3, 0.88], at: [-0.845, 0.61, 0.41], joint: {with: door-front-right}, <<: *livery}
      rear-flash-left: {box: [0.08, 0.3, 0.76], at: [0.845, 0.61, -0.47], joint: {with: door-rear-left}, <<: *livery}
      rear-flash-right: {box: [0.08, 0.3, 0.76], at: [-0.845, 0.61, -0.47], joint: {with: door-rear-right}, <<: *livery}
      push-bar: {box: [0.06, 0.4, 0.08], at: [0, 0.36, 2.22], repeat: {count: 2, step: [0.6, 0, 0], centred: true}, <<: *dark}
      light-bar: {<<: &bar {box: [1.14, 0.05, 0.3], material: charcoal, collider: false}, at: [0, 1.46, -0.15]}
      lens-left: {<<: &blue-lens {box: [0.48, 0.11, 0.24], material: navy, collider: false}, at: [0.3, 1.51, -0.15]}
      lens-right: {<<: &red-lens {box: [0.48, 0.11, 0.24], material: maroon, collider: false}, at: [-0.3, 1.51, -0.15]}
      beacon-left: {<<: &blue-beacon {box: [0.5, 0.12, 0.26], material: beacon, collider: false, detail: both, joint: limb}, at: [0.3, 1.51, -0.15]}
      beacon-right: {<<: &red-beacon {<<: *blue-beacon, material: lamp-red}, at: [-0.3, 1.51, -0.15]}
    clips: &flashing
      flash:
        duration: 0.6
        parts:
          beacon-left: {move: [[0, 0, 0], &sunk [0, -0.175, 0], [0, 0, 0]], step: true}
          beacon-right: {move: [*sunk, [0, 0, 0], *sunk], step: true}
    anchors:
      light-bar: {at: [0, 1.6, -0.15], kind: beacon}

  ambulance:
    use: vehicles/van
    params: {color: white, stripe: red}
    parts:
      cross-upright: {box: [1.98, 0.48, 0.14], at: [0, 1.44, -1.1], <<: &cross {material: blue, collider: false}}
      cross-arm: {box: [1.98, 0.14, 0.48], at: [0, 1.61, -1.1], <<: *cross}
      roof-cross: {box: [0.3, 0.01, 1], at: [0, 2.18, -1.1], <<: *cross}
      roof-cross-arm: {box: [1, 0.01, 0.3], at: [0, 2.18, -1.1], <<: *cross}
      light-bar: {<<: *bar, at: [0, 2.18, 0.6]}
      lens-left: {<<: *blue-lens, at: [0.3, 2.23, 0.6]}
      lens-right: {<<: *red-lens, at: [-0.3, 2.23, 0.6]}
      beacon-left: {<<: *blue-beacon, at: [0.3, 2.23, 0.6]}
      beacon-right: {<<: *red-beacon, at: [-0.3, 2.23, 0.6]}
    clips: *flashing
    anchors:
      light-bar: {at: [0, 2.32, 0.6], kind: beacon}

  fire-engine:
    params: {color: red}
    parts:
      <<: *lorry-front
      chassis: {box: [1.5, 0.55, 7.2], at: [0, 0.5, 0], material: black}
      lockers: {box: [2.42, 1.6, 5.6], at: [0, 1.08, -0.9], <<: *painted}
      skirt: {box: [2.42, 0.62, 2.4], at: [0, 0.48, 0.6], <<: *painted}
      shutter: {box: [2.46, 1.05, 1.5], at: [0, 1.48, -0.9], repeat: {count: 3, step: [0, 0, 1.78], centred: true}, material: aluminium, collider: false}
      stripe: {box: [2.44, 0.16, 5.62], at: [0, 1.2, -0.9], material: yellow, paint: stripe, collider: false}
      ladder-rest: {box: [1, 0.24, 0.2], at: [0, 2.68, -1], repeat: {count: 2, step: [0, 0, 4], centred: true}, material: charcoal, collider: false}
      ladder: {box: [0.07, 0.16, 6], at: [0, 2.92, -0.7], repeat: {count: 2, step: [0.7, 0, 0], centred: true}, material: chrome, collider: false, detail: both}
      rung: {box: [0.7, 0.05, 0.05], at: [0, 2.97, -0.7], repeat: {count: 15, step: [0, 0, 0.4], centred: true}, material: chrome, detail: near}
      hose: {wheel: {radius: 0.45, width: 0.24, sides: 12}, at: [0, 1.4, -3.8], turn: 90, material: canvas, collider: false}
      rear-bar: {box: [2.3, 0.2, 0.14], at: [0, 0.6, -3.66], material: charcoal}
      tail-lamp: {box: [0.36, 0.12, 0.04], at: [0, 0.64, -3.74], repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: lamp-red, collider: false}
      light-bar: {<<: *bar, at: [0, 2.79, 3.1]}
      lens-left: {<<: *blue-lens, at: [0.3, 2.84, 3.1]}
      lens-right: {<<: *red-lens, at: [-0.3, 2.84, 3.1]}
      beacon-left: {<<: *blue-beacon, at: [0.3, 2.84, 3.1]}
      beacon-right: {<<: *red-beacon, at: [-0.3, 2.84, 3.1]}
      rear-left: {wheel: *big-wheel, at: [1, 0, -1.4], repeat: *tandem, joint: wheel}
      rear-right: {wheel: *big-wheel, at: [-1, 0, -1.4], repeat: *tandem, joint: wheel}
    seats: *lorry-seats
    clips: *flashing
    anchors: {<<: *lorry-lamps, light-bar: {at: [0, 2.93, 3.1], kind: beacon}}

  # A lorry pulls a trailer: put the trailer's `hitch` on the lorry's.
  lorry:
    params: {color: green}
    parts:
      <<: *lorry-front
      fairing: *fairing
      chassis: {box: [1.5, 0.55, 5.6], at: [0, 0.5, 0.8], material: black}
      stack: {cylinder: {radius: 0.08, height: 2.3, sides: 8}, at: [0, 1.05, 1.82], repeat: {count: 2, step: [1.9, 0, 0], centred: true}, material: chrome, collider: false}
      tank: {wheel: {radius: 0.3, width: 1.3, sides: 10}, at: [0, 0.42, 1.1], turn: 90, repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: aluminium}
      coupling: {cylinder: {radius: 0.5, height: 0.15, sides: 10}, at: [0, 1.05, -0.7], material: steel, collider: false}
      tail-lamp: {box: [0.3, 0.12, 0.04], at: [0, 0.7, -2.02], repeat: {count: 2, step: [1.1, 0, 0], centred: true}, material: lamp-red, collider: false}
      rear-left: {wheel: *big-wheel, at: [1, 0, -0.3], repeat: *tandem, joint: wheel}
      rear-right: {wheel: *big-wheel, at: [-1, 0, -0.3], repeat: *tandem, joint: wheel}
    seats: *lorry-seats
    anchors: {<<: *lorry-lamps, hitch: {at: [0, 1.2, -0.7], kind: hitch}}

  trailer:
    params: {color: green, load: white}
    parts:
      bed: {box: [2.5, 0.16, 11], at: [0, 1.2, 0], material: steel}
      load: {box: [2.46, 2.5, 10.96], at: [0, 1.36, 0], material: $load, paint: load}
      band: {box: [2.46, 0.5, 10.96], at: [0, 1.7, 0], collider: false, <<: *painted}
      rib: {box: [2.5, 2.52, 0.12], at: [0, 1.36, 0], repeat: {count: 3, step: [0, 0, 5.4], centred: true}, material: aluminium, detail: near}
      bogie: {box: [1.5, 0.7, 3.6], at: [0, 0.5, -3.3], material: black}
      guard: {box: [0.05, 0.14, 3], at: [0, 0.62, 0.1], repeat: {count: 2, step: [2.36, 0, 0], centred: true}, material: aluminium, detail: near}
      leg: {box: [0.14, 0.7, 0.14], at: [0, 0.5, 1.6], repeat: {count: 2, step: [2.26, 0, 0], centred: true}, <<: *dark}
      rear-bar: {box: [2.3, 0.5, 0.14], at: [0, 0.7, -5.4], material: charcoal}
      tail-lamp: {box: [0.4, 0.14, 0.04], at: [0, 0.9, -5.48], repeat: {count: 2, step: [1.8, 0, 0], centred: true}, material: lamp-red, collider: false}
      wheel-left: {wheel: *big-wheel, at: [1.02, 0, -2.2], repeat: &three-axles {count: 3, step: [0, 0, -1.12]}, joint: wheel}
      wheel-right: {wheel: *big-wheel, at: [-1.02, 0, -2.2], repeat: *three-axles, joint: wheel}
    anchors:
      hitch: {at: [0, 1.2, 4.4], kind: hitch}

  # A railcar with a cab at each end. Couple several by their hitches. Its wheels stand on the tops of the rails.
  train:
    params: {color: cream, stripe: maroon}
    parts:
      body:
        extrude: {height: 2.8, outline: [[0.95, -8.8], [0.95, 8.8], [2, 9], [3.3, 8.45], [3.3, -8.45], [2, -9]]}
        <<: *side-view
        at: [1.4, 0, 0]
      roof: {taper: {bottom: [2.8, 16.9], top: [1.9, 16], height: 0.36}, at: [0, 3.3, 0], material: zinc}
      vent: {box: [1.2, 0.18, 2], at: [0, 3.66, 0], repeat: {count: 2, step: [0, 0, 8], centred: true}, material: steel, detail: near}
      stripe:
        extrude: {height: 2.82, outline: [[0.94, -8.81], [0.94, 8.81], [1.85, 8.99], [1.85, -8.99]]}
        at: [1.41, 0, 0]
        roll: 90
        material: $stripe
        paint: stripe
        collider: false
      window: {box: [2.83, 0.85, 1.3], at: [0, 2.1, 0], repeat: {count: 6, step: [0, 0, 1.62], centred: true}, <<: &glazed {material: glass-dark, collider: false}}
      cab-window: {box: [2.83, 0.85, 0.9], at: [0, 2.1, 0], repeat: {count: 2, step: [0, 0, 15.2], centred: true}, <<: *glazed}
      windscreen: {taper: {bottom: [2.3, 0.04], top: [2.3, 0.04], height: 0.95, shift: [0, -0.402]}, at: [0, 2.15, 8.94], repeat: &both-ends {count: 2, turn: 180}, <<: *glazed}
      door-front-left: &train-door {box: [0.05, 2, 1.2], at: [1.41, 1.02, 5.9], material: $stripe, paint: stripe, joint: door}
      door-front-right: {<<: *train-door, at: [-1.41, 1.02, 5.9]}
      door-rear-left: {<<: *train-door, at: [1.41, 1.02, -5.9]}
      door-rear-right: {<<: *train-door, at: [-1.41, 1.02, -5.9]}
      headlamp: {box: [0.36, 0.2, 0.1], at: [0, 1.4, 8.9], repeat: {count: 2, step: [1.9, 0, 0], centred: true}, material: lamp-white, collider: false}
      tail-lamp: {box: [0.36, 0.2, 0.1], at: [0, 1.4, -8.9], repeat: {count: 2, step: [1.9, 0, 0], centred: true}, material: lamp-red, collider: false}
      coupler: {box: [0.4, 0.25, 0.9], at: [0, 0.75, 8.85], repeat: *both-ends, material: charcoal, collider: false}
      underframe: {box: [2.4, 0.6, 6.5], at: [0, 0.35, 0], material: charcoal}
      bogie: {box: [1.25, 0.65, 3], at: [0, 0.3, 5.8], repeat: *both-ends, material: black}
      front-left: {wheel: &rail-wheel {radius: 0.45, width: 0.14}, at: [0.72, 0, 6.8], <<: &bogie {repeat: {count: 2, step: [0, 0, -2]}, material: steel, joint: wheel}}
      front-right: {wheel: *rail-wheel, at: [-0.72, 0, 6.8], <<: *bogie}
      rear-left: {wheel: *rail-wheel, at: [0.72, 0, -4.8], <<: *bogie}
      rear-right: {wheel: *rail-wheel, at: [-0.72, 0, -4.8], <<: *bogie}
    seats:
      driver: {at: [0.6, 1.7, 7.6], pose: drive}
    anchors:
      hitch-front: {at: [0, 0.88, 9.3], kind: hitch}
      hitch-rear: {at: [0, 0.88, -9.3], kind: hitch}
      headlamp-left: {at: [0.95, 1.5, 8.97], kind: lamp}
      headlamp-right: {at: [-0.95, 1.5, 8.97], kind: lamp}

  bicycle:
    params: {color: teal}
    parts:
      seat-tube: {cylinder: {radius: 0.02, height: 0.6, sides: 6}, at: [0, 0.3, -0.08], tilt: -15, <<: &tube {<<: *painted, detail: both}}
      down-tube: {cylinder: {radius: 0.022, height: 0.66, sides: 6}, at: [0, 0.3, -0.08], tilt: 44, <<: *tube}
      top-tube: {cylinder: {radius: 0.018, height: 0.58, sides: 6}, at: [0, 0.76, -0.2], tilt: 84, <<: *tube}
      chain-stay: {cylinder: {radius: 0.012, height: 0.45, sides: 4}, at: [0, 0.3, -0.08], tilt: -85, <<: [*tube, &stays {repeat: {count: 2, step: [0.08, 0, 0], centred: true}, collider: false}]}
      seat-stay: {cylinder: {radius: 0.012, height: 0.53, sides: 4}, at: [0, 0.34, -0.53], tilt: 38, <<: [*tube, *stays]}
      saddle: {taper: {bottom: [0.08, 0.2], top: [0.15, 0.26], height: 0.05}, at: [0, 0.86, -0.24], material: brown}
      handlebars: {box: [0.54, 0.03, 0.03], at: [0, 1.04, 0.3], material: black, joint: {kind: steering, pivot: [0, 0.8, 0.38], axis: [0, 0.95, -0.31], range: [-50, 50]}}
      stem: {cylinder: {radius: 0.02, height: 0.38, sides: 6}, at: [0, 0.69, 0.415], tilt: -18, material: chrome, joint: *on-bars}
      fork: {cylinder: {radius: 0.014, height: 0.39, sides: 4}, at: [0, 0.34, 0.53], tilt: -18, joint: *on-bars, <<: [*tube, *stays]}
      crank: {box: [0.1, 0.32, 0.03], at: [0, 0.14, -0.08], material: steel, collider: false, joint: {kind: limb, pivot: [0, 0.3, -0.08]}}
      pedal: {box: [0.1, 0.025, 0.07], at: [0.1, 0.14, -0.08], repeat: {count: 2, step: [-0.2, 0.295, 0]}, joint: {with: crank}, <<: *dark}
      front: {<<: &tyre {lathe: {profile: [[0.3, 0], [0.34, 0], [0.34, 0.04], [0.3, 0.04], [0.3, 0]], sides: 16}, roll: 90, material: rubber}, at: [0.02, 0.34, 0.53], joint: {kind: wheel, parent: handlebars}}
      rear: {<<: *tyre, at: [0.02, 0.34, -0.53], joint: wheel}
      front-spokes: {<<: &spokes {box: [0.008, 0.31, 0.012], tilt: 45 * $index, repeat: 8, material: chrome, detail: near}, at: [0, 0.34, 0.53], joint: {with: front}}
      rear-spokes: {<<: *spokes, at: [0, 0.34, -0.53], joint: {with: rear}}
    seats:
      rider: {at: [0, 0.91, -0.24], pose: pedal}
    clips:
      pedal: {parts: {crank: [180, 540]}}

  dog:
    params: {coat: wood, bib: cream}
    parts:
      body: {taper: {bottom: [0.18, 0.5], top: [0.22, 0.58], height: 0.22}, at: [0, 0.28, 0], <<: &coat {material: $coat, paint: coat}, joint: {kind: limb, pivot: [0, 0.38, -0.22]}}
      chest: {box: [0.16, 0.2, 0.16], at: [0, 0.27, 0.22], <<: &bib {material: $bib, paint: bib, collider: false}, joint: {with: body}}
      head: {box: [0.19, 0.18, 0.19], at: [0, 0.48, 0.34], <<: *coat, joint: {kind: limb, parent: body, pivot: [0, 0.48, 0.27]}}
      muzzle: {box: [0.1, 0.085, 0.13], at: [0, 0.49, 0.48], <<: *bib, joint: &on-head {with: head}}
      nose: {box: [0.045, 0.035, 0.02], at: [0, 0.545, 0.55], <<: *dark, joint: *on-head}
      eye: {box: [0.024, 0.028, 0.01], at: [0, 0.595, 0.436], repeat: {count: 2, step: [0.1, 0, 0], centred: true}, <<: *dark, joint: *on-head}
      ear: {box: [0.03, 0.14, 0.09], at: [0, 0.53, 0.31], repeat: {count: 2, step: [0.215, 0, 0], centred: true}, material: wood-dark, collider: false, joint: *on-head}
      collar: {box: [0.2, 0.035, 0.17], at: [0, 0.465, 0.28], material: red, detail: near, joint: {with: body}}
      tail: {box: [0.045, 0.22, 0.045], at: [0, 0.46, -0.27], tilt: -40, <<: *coat, collider: false, joint: {kind: limb, parent: body, pivot: [0, 0.46, -0.27], axis: z}}
      front-left: &leg {box: [0.065, 0.33, 0.075], at: [0.07, 0, 0.19], <<: *coat, joint: {kind: limb, parent: body}}
      front-right: {<<: *leg, at: [-0.07, 0, 0.19]}
      hind-left: {<<: *leg, at: [0.07, 0, -0.2]}
      hind-right: {<<: *leg, at: [-0.07, 0, -0.2]}
    clips:
      idle: {duration: 2, parts: {tail: [0, 30, -30, 30, -30, 30, -30, 0], head: [0, [0, 20, 8], [0, 20, 8], 0]}}
      walk:
        duration: 0.6
        parts: {front-left: &step [-26, 26, -26], hind-right: *step, front-right: &other-step [26, -26, 26], hind-left: *other-step, tail: [-15, 15, -15]}
      run:
        duration: 0.4
        parts:
          body: {turn: [-7, 0, 7, 0, -7], move: [[0, 0, 0], [0, 0.07, 0], [0, 0.02, 0], [0, 0, 0], [0, 0, 0]]}
          front-left: &reach [-20, -55, -10, 40, -20]
          front-right: *reach
          hind-left: &push [25, 55, 0, -40, 25]
          hind-right: *push
      sit:
        parts: {body: {turn: [-35], move: [[0, -0.22, 0]]}, head: [30], front-left: [35], front-right: [35], hind-left: [-50], hind-right: [-50]}

  # Ten parts move. The sitting clips put the hips on the origin, so the figure goes straight onto a seat's `at`.
  person:
    params: {shirt: blue, trousers: navy, skin: peach, hair: wood-dark}
    parts:
      torso:
        taper: {bottom: [0.33, 0.19], top: [0.4, 0.22], height: 0.48}
        at: [0, 0.98, 0]
        <<: &shirt {material: $shirt, paint: shirt}
        joint: {kind: limb, pivot: [0, 0.9, 0]}
      head: {box: [0.21, 0.24, 0.22], at: [0, 1.5, 0.01], <<: &skin {material: $skin, paint: skin}, joint: {kind: limb, parent: torso, pivot: [0, 1.48, 0]}}
      upper-arm-left: &upper-arm {box: [0.1, 0.31, 0.12], at: [0.25, 1.14, 0], <<: *shirt, joint: {kind: limb, parent: torso, pivot: [0.25, 1.4, 0]}}
      upper-arm-right: {<<: *upper-arm, at: [-0.25, 1.14, 0], joint: {kind: limb, parent: torso, pivot: [-0.25, 1.4, 0]}}
      forearm-left: &forearm {box: [0.08, 0.35, 0.09], at: [0.25, 0.82, 0], <<: *skin, joint: {kind: limb, parent: upper-arm-left}}
      forearm-right: {<<: *forearm, at: [-0.25, 0.82, 0], joint: {kind: limb, parent: upper-arm-right}}
      thigh-left: &thigh {box: [0.145, 0.44, 0.16], at: [0.088, 0.46, 0], <<: &trousers {material: $trousers, paint: trousers}, joint: {kind: limb, parent: torso}}
      thigh-right: {<<: *thigh, at: [-0.088, 0.46, 0]}
      shin-left: &shin {box: [0.125, 0.43, 0.135], at: [0.088, 0.07, 0], <<: *trousers, joint: {kind: limb, parent: thigh-left, pivot: [0.088, 0.48, 0]}}
      shin-right: {<<: *shin, at: [-0.088, 0.07, 0], joint: {kind: limb, parent: thigh-right, pivot: [-0.088, 0.48, 0]}}

      hips: {box: [0.33, 0.14, 0.19], at: [0, 0.84, 0], <<: *trousers, joint: {with: torso}}
      neck: {box: [0.1, 0.06, 0.1], at: [0, 1.45, 0], <<: *skin, joint: *on-head, collider: false}
      hair:
        extrude: {height: 0.23, outline: [[1.55, -0.12], [1.55, -0.04], [1.67, 0.02], [1.69, 0.13], [1.75, 0.13], [1.78, 0.08], [1.78, -0.08], [1.74, -0.12]]}
        at: [0.115, 0, 0]
        roll: 90
        material: $hair
        paint: hair
        collider: false
        joint: *on-head
      eye: {box: [0.026, 0.034, 0.01], at: [0, 1.615, 0.12], repeat: {count: 2, step: [0.09, 0, 0], centred: true}, <<: *dark, joint: *on-head}
      shoe-left: &shoe {taper: {bottom: [0.13, 0.26], top: [0.13, 0.2], height: 0.08, shift: [0, -0.03]}, at: [0.088, 0, 0.055], material: white, joint: {with: shin-left}}
      shoe-right: {<<: *shoe, at: [-0.088, 0, 0.055], joint: {with: shin-right}}
    clips:                                    # a negative turn swings a hanging limb forwards
      idle:
        duration: 4
        parts:
          torso: [0, 1, 0]
          head: [0, [0, 12, 0], [0, 12, 0], 0, [2, -10, 0], 0]
          upper-arm-left: [[0, 0, 3], [-2, 0, 5], [0, 0, 3]]
          upper-arm-right: [[0, 0, -3], [-2, 0, -5], [0, 0, -3]]
          forearm-left: [-6, -10, -6]
          forearm-right: [-6, -10, -6]
      walk:
        duration: 1
        parts:
          torso: {move: [[0, -0.06, 0], [0, 0, 0], [0, -0.06, 0], [0, 0, 0], [0, -0.06, 0]]}
          thigh-left: [-26, 0, 20, -16, -26]
          thigh-right: [20, -16, -26, 0, 20]
          shin-left: [4, 4, 16, 58, 4]
          shin-right: [16, 58, 4, 4, 16]
          upper-arm-left: [22, -22, 22]
          upper-arm-right: [-22, 22, -22]
          forearm-left: [-10, -32, -10]
          forearm-right: [-32, -10, -32]
      run:
        duration: 0.64
        parts:
          torso: {turn: [10, 10, 10, 10, 10], move: [[0, 0.02, 0], [0, -0.05, 0], [0, 0.02, 0], [0, -0.05, 0], [0, 0.02, 0]]}
          head: [-8]
          thigh-left: [-58, -22, 24, -25, -58]
          thigh-right: [24, -25, -58, -22, 24]
          shin-left: [30, 25, 45, 105, 30]
          shin-right: [45, 105, 30, 25, 45]
          upper-arm-left: [40, -45, 40]
          upper-arm-right: [-45, 40, -45]
          forearm-left: [-75, -95, -75]
          forearm-right: [-95, -75, -95]
      sit:
        parts: &seated
          torso: {move: [[0, -0.82, 0]]}
          thigh-left: [-90]
          thigh-right: [-90]
          shin-left: [75]
          shin-right: [75]
          upper-arm-left: [-12]
          upper-arm-right: [-12]
          forearm-left: [-55]
          forearm-right: [-55]
      drive:
        parts: {<<: *seated, shin-left: [15], shin-right: [15], upper-arm-left: [-50], upper-arm-right: [-50], forearm-left: [[-45, -15, 0]], forearm-right: [[-45, 15, 0]]}
      ride:
        parts:
          torso: {move: [[0, -0.82, 0]], turn: [22]}
          head: [-18]
          thigh-left: [[-85, 20, 0]]
          thigh-right: [[-85, -20, 0]]
          shin-left: [95]
          shin-right: [95]
          upper-arm-left: [-55]
          upper-arm-right: [-55]
          forearm-left: [-30]
          forearm-right: [-30]
      pedal:                                  # in step with the bicycle's clip of this name
        parts:
          torso: {move: [[0, -0.82, 0]], turn: [20]}
          head: [-16]
          thigh-left: [-88, -75, -48, -60, -88]
          thigh-right: [-48, -60, -88, -75, -48]
          shin-left: [108, 58, 36, 88, 108]
          shin-right: [36, 88, 108, 58, 36]
          upper-arm-left: [-52]
          upper-arm-right: [-52]
          forearm-left: [-18]
          forearm-right: [-18]
      # While one of these plays, move and turn the figure evenly between a door's `entry` and its seat.
      # The side is that of the vehicle. Each has the `drive` pose at its seated end.
      enter-left:
        duration: 1.4
        parts: &enter
          torso: {turn: [0, 12, 30, 20, 0], move: [[0, 0, 0], [0, -0.14, 0], [0, -0.46, 0], [0, -0.7, 0], [0, -0.82, 0]]}
          head: [0, 10, 22, 12, 0]
          thigh-right: [0, -45, -95, -100, -90]
          shin-right: [0, 60, 60, 30, 15]
          thigh-left: [0, -25, -60, -100, -90]
          shin-left: [0, 25, 45, 70, 15]
          upper-arm-right: [0, -45, -70, -60, -50]
          upper-arm-left: [0, -55, -35, -30, -50]
          forearm-left: [0, -20, -30, -40, [-45, -15, 0]]
          forearm-right: [0, -20, -30, -40, [-45, 15, 0]]
      enter-right:
        duration: 1.4
        parts:
          <<: *enter
          thigh-left: [0, -45, -95, -100, -90]
          shin-left: [0, 60, 60, 30, 15]
          thigh-right: [0, -25, -60, -100, -90]
          shin-right: [0, 25, 45, 70, 15]
          upper-arm-left: [0, -45, -70, -60, -50]
          upper-arm-right: [0, -55, -35, -30, -50]
      leave-left:
        duration: 1.4
        parts: &leave
          torso: {turn: [0, 20, 30, 12, 0], move: [[0, -0.82, 0], [0, -0.7, 0], [0, -0.46, 0], [0, -0.14, 0], [0, 0, 0]]}
          head: [0, 12, 22, 10, 0]
          thigh-right: [-90, -100, -95, -45, 0]
          shin-right: [15, 30, 60, 60, 0]
          thigh-left: [-90, -100, -60, -25, 0]
          shin-left: [15, 70, 45, 25, 0]
          upper-arm-right: [-50, -60, -70, -45, 0]
          upper-arm-left: [-50, -30, -35, -55, 0]
          forearm-left: [[-45, -15, 0], -40, -30, -20, 0]
          forearm-right: [[-45, 15, 0], -40, -30, -20, 0]
      leave-right:
        duration: 1.4
        parts:
          <<: *leave
          thigh-left: [-90, -100, -95, -45, 0]
          shin-left: [15, 30, 60, 60, 0]
          thigh-right: [-90, -100, -60, -25, 0]
          shin-right: [15, 70, 45, 25, 0]
          upper-arm-left: [-50, -60, -70, -45, 0]
          upper-arm-right: [-50, -30, -35, -55, 0]
