# What stands round a race circuit. Each model faces +z, towards the track.
kit: racing
models:
  garage:                                 # 10 m wide, so that a row of them lines a pit lane
    params: {team: {pick: [red, blue, yellow, green, orange, teal]}}
    parts:
      back: {box: [10, 4.4, 0.3], at: [0, 0, -5.85], material: concrete}
      walls: {box: [0.5, 4.4, 11.7], at: [0, 0, 0.15], repeat: {count: 2, step: [9.5, 0, 0], centred: true}, material: white}
      floor: {box: [9, 0.03, 11.7], at: [0, 0, 0.15], material: concrete, collider: false}
      lining: {box: [9, 1.1, 0.05], at: [0, 1.4, -5.68], material: $team, paint: team, detail: near}
      chests: {box: [1.4, 1.1, 0.7], at: [0, 0.03, -5.2], repeat: {count: 3, step: [2.9, 0, 0], centred: true}, material: charcoal, detail: near}
      fascia: {box: [9, 0.9, 0.3], at: [0, 3.5, 5.75], material: $team, paint: team}
      lamp: {box: [5, 0.08, 0.4], at: [0, 4.32, 1], material: lamp-white, light: 9, detail: near}
      deck: {box: [10, 0.4, 12], at: [0, 4.4, 0], material: white}
      suite: {box: [10, 3, 8], at: [0, 4.8, -2], material: cladding}
      glazing: {box: [2.2, 2.3, 0.1], at: [0, 5.1, 2], repeat: {count: 4, step: [2.4, 0, 0], centred: true}, material: glass-dark, window: office}
      balustrade: {box: [10, 1, 0.08], at: [0, 4.8, 5.9], material: glass-pale}
      roof: {box: [10, 0.3, 10.5], at: [0, 7.8, -0.75], material: white}

  grandstand:
    params: {width: 30, rows: 10, seats: blue, depth: $rows * 1.1, top: 1.2 + $rows * 0.55}
    parts:
      parapet: {box: [$width, 2.1, 0.25], at: [0, 0, $depth / 2 + 0.125], material: white}
      terraces:
        box: [$width, 1.2 + $index * 0.55, 1.1]
        at: [0, 0, $depth / 2 - 0.55]
        repeat: &rows {count: $rows, step: [0, 0, -1.1]}
        material: concrete
      left-seats: &seats
        box: [$width / 2 - 1.6, 0.45, 0.5]
        at: [-$width / 4, 1.2 + $index * 0.55, $depth / 2 - 0.8]
        repeat: *rows
        material: $seats
        paint: seats
        collider: false
      right-seats: {<<: *seats, at: [$width / 4, 1.2 + $index * 0.55, $depth / 2 - 0.8]}
      back: {box: [$width, $top + 1, 0.25], at: [0, 0, -$depth / 2 - 0.125], material: white}
      columns: {box: [0.35, $top + 3.4, 0.5], at: [0, 0, -$depth / 2 - 0.3], repeat: &bays {count: 5, step: [$width / 4 - 0.1, 0, 0], centred: true}, material: steel}
      ribs: {box: [0.25, 0.45, $depth + 0.6], at: [0, $top + 3.6, -0.2], tilt: -6, repeat: *bays, material: steel}
      roof: {box: [$width + 0.6, 0.15, $depth + 1], at: [0, $top + 4.04, -0.2], tilt: -6, material: white}

  tower:                                  # race control
    parts:
      shaft: {box: [6, 13, 6], material: white}
      stripe: {box: [1.4, 13, 0.1], at: [0, 0, 3], material: red}
      floor: {taper: {bottom: [6, 6], top: [9, 9], height: 1.2}, above: shaft, material: white}
      cabin: {taper: {bottom: [8.4, 8.4], top: [9.4, 9.4], height: 2.8}, above: floor, material: glass-dark}
      roof: {box: [10.4, 0.5, 10.4], above: cabin, material: red}
      mast: {cylinder: {radius: 0.08, height: 5, sides: 5}, above: roof, material: steel, detail: near}

  hoarding:
    params: {color: {pick: [red, navy, forest, charcoal]}}
    parts:
      legs: {box: [0.2, 4.4, 0.2], repeat: {count: 3, step: [4.2, 0, 0], centred: true}, material: steel}
      poster: {sign: {pick: [Fizz Cola, Apex Tyres, Volt Oil, Radio 98]}, at: [0, 2, 0.1], lettering: {size: [10, 2.5]}, material: $color}

  marker:                                 # the distance to a corner
    params: {text: "100"}
    parts:
      post: {box: [0.1, 2, 0.1], material: steel}
      board: {sign: $text, at: [0, 1.2, 0.05], lettering: {size: [1.4, 0.9]}, material: white}

  marshal-post:
    parts:
      legs: {box: [0.12, 3.7, 1.9], at: [0, 0, 0], repeat: {count: 2, step: [2, 0, 0], centred: true}, material: steel}
      cabin: {box: [2.2, 1.2, 2], at: [0, 1.4, 0], material: orange}
      roof: {box: [2.6, 0.12, 2.4], at: [0, 3.7, 0], material: white}
      staff: {box: [0.04, 1.6, 0.04], at: [0.7, 2.6, 0.9], material: iron, detail: near}
      flag: {box: [0.8, 0.55, 0.02], at: [0.3, 3, 0.9], material: yellow, detail: near}

  tyre-stack:
    parts:
      tyres: {lathe: [[0.18, 0], [0.33, 0.03], [0.33, 0.22], [0.18, 0.25], [0.18, 0]], repeat: {count: 4, step: [0, 0.25, 0]}, material: rubber}

  podium:
    parts:
      first: {box: [1.6, 0.9, 1.6], material: gold}
      second: {box: [1.6, 0.6, 1.6], at: [-1.6, 0], material: aluminium}
      third: {box: [1.6, 0.35, 1.6], at: [1.6, 0], material: bronze}
      backdrop: {box: [5.6, 3.4, 0.15], at: [0, 0, -0.875], material: navy}
      title: {sign: Grand Prix, at: [0, 2.5, -0.8], lettering: {size: [4.6, 0.7]}, material: white}
