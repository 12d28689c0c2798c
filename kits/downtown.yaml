# The clutter and the bright lights of a city centre.
kit: downtown
models:
  billboard:
    params: {color: {pick: [red, teal, navy, orange]}}
    parts:
      legs: {box: [0.2, 4.4, 0.2], at: [0, 0, -0.2], repeat: {count: 2, step: [4, 0, 0], centred: true}, material: iron}
      frame: {box: [6.4, 2.9, 0.2], at: [0, 1.8, 0], material: white}
      poster: {sign: {pick: [Fizz Cola, Sunny Soap, Fly South, Radio 98]}, at: [0, 2, 0.1], lettering: {size: [6, 2.5]}, material: $color}
      lamp: {light: 7, at: [0, 2.5, 2]}

  # A glowing blade that stands out from a wall.
  neon-sign:
    params: {tube: {pick: [neon-pink, neon-blue, lamp-amber]}, height: 3}
    parts:
      blade: {box: [0.2, $height, 0.9], at: [0, 0, 0.45], material: charcoal}
      tubes: {box: [0.26, 0.42, 0.55], at: [0, 0.2, 0.5], repeat: {count: $height / 0.7, step: [0, 0.7, 0]}, material: $tube, detail: near}

  marquee:
    params: {width: 8, head: 2.8, color: maroon, text: NOW SHOWING}
    parts:
      hood: {box: [$width, 1.2, 2.2], at: [0, $head + 0.2, 1.1], material: $color, allow: [floating]}
      bulbs: {box: [$width + 0.1, 0.1, 2.25], at: [0, $head + 0.24, 1.125], repeat: {count: 2, step: [0, 1.02, 0]}, material: lamp, light: 9}
      bill: {sign: $text, at: [0, $head + 0.42, 2.2], lettering: {size: [$width - 1, 0.76]}, material: white}

  # One flight of it. Attach it to a bay of each upper storey.
  fire-escape:
    upstairs: true
    params: {width: 3, storey_height: 3}
    parts:
      landing: {box: [$width, 0.08, 1.2], at: [0, 0, 0.6], material: iron, detail: near}
      rails: {box: [$width, 0.05, 0.05], at: [0, 0.5, 1.17], repeat: {count: 2, step: [0, 0.45, 0]}, material: iron, detail: near}
      posts: {box: [0.06, 1, 0.06], at: [0, 0, 1.17], repeat: {count: 3, step: [$width / 2 - 0.03, 0, 0], centred: true}, material: iron, detail: near}
      flight: {taper: {bottom: [0.2, 0.45], top: [0.2, 0.45], height: $storey_height, shift: [$width - 0.8, 0]}, at: [0.4 - $width / 2, 0, 0.88], material: iron, detail: near}

  pilaster:
    params: {width: 3, storey_height: 3, stone: trim}
    parts:
      shaft: {box: [0.4, $storey_height, 0.25], at: [-$width / 2, 0, 0.125], material: $stone}

  air-conditioner:
    parts:
      case: {box: [0.9, 0.6, 0.4], at: [0, 0, 0.2], material: white}
      fan: {cylinder: {radius: 0.22, height: 0.03, sides: 8}, at: [-0.14, 0.3, 0.4], tilt: 90, material: charcoal, detail: near}

  mast:
    params: {height: 12}
    parts:
      spire: {lathe: {profile: [[0.7, 0], [0.4, $height * 0.2], [0.2, $height * 0.22], [0.06, $height]], sides: 6}, material: aluminium}
      beacon: {sphere: {radius: 0.25, sides: 5}, above: spire, material: lamp-red, detail: near}

  kiosk:
    parts:
      counter: {box: [2.6, 1, 2], material: forest}
      stock: {box: [2.4, 1.3, 1.8], above: counter, material: glass-pale, window: shop}
      posts: {box: [0.16, 1.3, 2], at: [0, 1, 0], repeat: {count: 2, step: [2.44, 0, 0], centred: true}, material: forest}
      fascia: {box: [2.8, 0.45, 2.2], above: stock, material: forest}
      roof: {taper: {bottom: [3.3, 2.7], top: [0.8, 0.2], height: 0.6}, above: fascia, material: copper}
      name: {sign: {pick: [News, Tickets, Coffee]}, at: [0, 2.3, 1.1], lettering: {size: [2, 0.42], board: false, color: "#f6eed8"}}
    anchors:
      counter: {at: [0, 0, 1.6], kind: shop}

  market-stall:
    params: {cloth: {pick: [red, green, blue, orange]}}
    parts:
      table: {box: [2.6, 0.8, 1.1], at: [0, 0.3], material: wood}
      posts: {box: [0.08, 2.2, 0.08], at: [1.3, 0.85], repeat: {count: 2, step: [-2.6, 0, 0]}, material: wood-dark, detail: near}
      backs: {box: [0.08, 2.2, 0.08], at: [1.3, -0.85], repeat: {count: 2, step: [-2.6, 0, 0]}, material: wood-dark, detail: near}
      roof: {prism: [3, 0.6, 2.2], at: [0, 2.2, 0], material: $cloth, paint: awning, collider: false}
      stripes: {prism: [0.4, 0.62, 2.24], at: [0, 2.195, 0], repeat: {count: 3, step: [0.86, 0, 0], centred: true}, material: canvas, detail: near}
      fruit: {taper: {bottom: [0.7, 0.8], top: [0.4, 0.4], height: 0.22}, above: table, repeat: {count: 3, step: [0.82, 0, 0], centred: true}, material: {pick: [red, orange, yellow, foliage-light]}, detail: near}
    anchors:
      counter: {at: [0, 0, 1.4], kind: shop}

  metro-entrance:
    parts:
      well: {box: [2.2, 0.04, 3.8], material: black, collider: false}
      walls: {extrude: {outline: [[-1.4, 2], [-1.4, -2.1], [1.4, -2.1], [1.4, 2], [1.1, 2], [1.1, -1.8], [-1.1, -1.8], [-1.1, 2]], height: 1}, material: granite}
      posts: {box: [0.12, 2, 0.12], at: [0, 1, 1.85], repeat: {count: 2, step: [2.5, 0, 0], centred: true}, material: forest}
      globes: {sphere: {radius: 0.2, sides: 6}, at: [0, 3, 1.85], repeat: {count: 2, step: [2.5, 0, 0], centred: true}, material: lamp, light: 6, detail: near}
      name: {sign: METRO, at: [0, 2.4, 1.85], lettering: {size: [2.5, 0.5]}, material: red}
    anchors:
      stairs: {at: [0, 0, 2.2], kind: door}

  dumpster:
    parts:
      tub: {taper: {bottom: [1.7, 0.9], top: [1.9, 1.1], height: 1.05}, material: {pick: [forest, blue]}}
      lid: {wedge: [1.96, 0.22, 1.16], above: tub, material: charcoal}
