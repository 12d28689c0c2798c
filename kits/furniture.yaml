# Kinds of room, and what they fill themselves with. A piece has its front towards +Z and its back to the wall.
# One that is drawn clear of the floor hangs on its wall, and a lamp hangs from the ceiling by its top.
kit: furniture
materials:
  floorboards: {color: "#c39a68", detailed: planks}
  floorboards-dark: {color: "#8f6644", detailed: planks}
  floor-tiles: {color: "#dcd8cc", detailed: paving}
  quarry-tiles: {color: "#c08466", detailed: paving}
  carpet: {color: "#8494a6"}
  oak: {color: "#bf9560"}
  walnut: {color: "#74503a"}
  linen: {color: "#f1ebdc"}

rooms:
  empty: {through: true}
  hall:
    through: true
    stairs: true
    floor: floorboards
    walls: cream
    furniture: [&pendant {use: pendant, place: ceiling, per: 16}, sideboard, &palm {use: pot-plant, place: corner}, painting]
  living:
    through: true
    daylight: true
    share: 1.5
    floor: floorboards
    walls: {pick: [sage, cream, sky, peach]}
    furniture: [*pendant, lounge, fireplace, bookcase, armchair, {use: floor-lamp, place: corner}, *palm, {use: painting, count: 2}]
  kitchen:
    daylight: true
    floor: {pick: [floor-tiles, quarry-tiles]}
    walls: {pick: [plaster, mint]}
    furniture: [*pendant, kitchen-units, {use: fridge, place: corner}, {use: table-for-two, place: middle}, dresser, *palm]
  dining:
    through: true
    daylight: true
    floor: floorboards-dark
    walls: {pick: [ochre, rose, sage]}
    furniture: [*pendant, {use: dining-table, place: middle}, dresser, {use: painting, count: 2}, *palm]
  bedroom:
    daylight: true
    share: 1.2
    floor: floorboards
    walls: {pick: [sky, peach, sage, lilac]}
    furniture: [*pendant, bed, {use: wardrobe, place: corner}, sideboard, armchair, {use: painting, count: 2}, {use: rug, place: middle}]
  bathroom:
    share: 0.5
    floor: floor-tiles
    walls: {pick: [mint, sky]}
    furniture: [*pendant, toilet, basin, {use: bath, place: corner}, *palm]
  washroom:
    share: 0.5
    floor: floor-tiles
    walls: sky
    furniture: [*pendant, {use: toilet, per: 7, count: 3}, {use: basin, per: 7, count: 3}]
  study:
    daylight: true
    share: 0.7
    floor: floorboards-dark
    walls: sage
    furniture: [*pendant, desk, {use: bookcase, count: 2}, armchair, painting, {use: rug, place: middle}]
  shop:
    through: true
    share: 3
    floor: {pick: [floorboards, floor-tiles]}
    walls: {pick: [cream, mint, peach]}
    furniture: [{use: pendant, place: ceiling, per: 14}, shop-counter, {use: shop-shelves, per: 8}, {use: display-table, place: middle, per: 12}, *palm, painting]
  store:
    through: true
    furniture: [&strips {use: strip-light, place: ceiling, per: 16}, {use: racking, per: 6}, {use: compound/crate, place: corner}]
  bar:
    through: true
    share: 3
    floor: floorboards-dark
    walls: {pick: [ochre, cream]}
    furniture: [{use: pendant, params: {shade: forest}, place: ceiling, per: 12}, bar-counter, fireplace, {use: pub-table, place: middle, per: 7}, {use: booth, per: 14}, {use: painting, count: 4}]
  lobby:
    through: true
    stairs: true
    share: 2
    floor: floor-tiles
    furniture: [*strips, reception-desk, {use: lounge, per: 40}, {use: pot-plant, place: corner, count: 3}, {use: painting, count: 3}]
  office:
    through: true
    daylight: true
    share: 4
    floor: carpet
    furniture: [*strips, {use: desk-pair, place: middle, per: 9}, {use: desk, per: 30}, {use: filing-cabinet, per: 25}, {use: pot-plant, place: corner, count: 2}, painting]
  meeting:
    floor: carpet
    walls: {pick: [sky, sage]}
    furniture: [*strips, {use: dining-table, params: {seat: blue, wood: white}, place: middle}, whiteboard, *palm]
  waiting-room:
    through: true
    floor: floor-tiles
    walls: cream
    furniture: [{use: pendant, place: ceiling, per: 16}, {use: street/bench, per: 12}, {use: pot-plant, place: corner, count: 2}, {use: painting, per: 20}]
  ticket-hall:
    through: true
    floor: floor-tiles
    walls: cream
    furniture: [{use: pendant, place: ceiling, per: 16}, {use: ticket-window, count: 2}, {use: timetable, count: 2}, {use: street/bench, per: 25}, {use: pot-plant, place: corner, count: 2}]
  workshop:
    through: true
    furniture: [*strips, {use: workbench, per: 40}, {use: racking, per: 30}, {use: compound/barrel, place: corner, count: 2}]

models:
  # Lamps
  pendant:
    params: {shade: linen}
    parts:
      bulb: {sphere: {radius: 0.09, sides: 8}, material: lamp, light: 5, detail: near}
      shade: {cone: {radius: 0.26, top: 0.08, height: 0.18, sides: 12}, at: [0, 0.1, 0], material: $shade, collider: false}
      flex: {cylinder: {radius: 0.012, height: 0.2, sides: 4}, above: shade, material: charcoal, detail: near}

  strip-light:
    parts:
      tube: {box: [1.2, 0.03, 0.22], material: lamp-white, light: 5, collider: false}
      case: {box: [1.3, 0.05, 0.3], above: tube, material: aluminium, collider: false}

  floor-lamp:
    parts:
      stand: {lathe: {profile: [[0.16, 0], [0.15, 0.03], [0.02, 0.06], [0.02, 1.3]], sides: 8}, material: brass}
      shade: {cone: {radius: 0.22, top: 0.14, height: 0.3, sides: 10}, above: stand, material: lamp, light: 3, collider: false}

  # Seats and tables
  chair:
    params: {wood: oak, seat: maroon}
    parts:
      legs: {box: [0.04, 0.42, 0.04], at: [0.18, 0.18], repeat: {count: 4, turn: 90}, material: $wood, detail: near}
      seat: {box: [0.44, 0.06, 0.44], at: [0, 0.42, 0], material: $seat, bevel: 0.02}
      stiles: {box: [0.04, 0.44, 0.04], at: [0, 0.46, -0.19], repeat: {count: 2, step: [0.36, 0, 0], centred: true}, material: $wood, detail: near}
      back: {box: [0.34, 0.2, 0.025], at: [0, 0.68, -0.19], material: $wood, detail: near}

  stool:
    parts:
      legs: {beam: {from: [0.2, 0, 0], to: [0.1, 0.62, 0], size: [0.04, 0.04]}, repeat: {count: 3, turn: 120}, material: walnut, detail: near}
      seat: {cylinder: {radius: 0.18, height: 0.07, sides: 10}, at: [0, 0.6, 0], material: maroon}

  sofa:
    params: {seats: 3, cloth: {pick: [teal, maroon, blue, ochre]}, wide: $seats * 0.6}
    parts:
      feet: {box: [$wide + 0.2, 0.08, 0.7], material: walnut, detail: near}
      base: {box: [$wide + 0.1, 0.22, 0.82], at: [0, 0.08, 0], material: $cloth}
      back: {box: [$wide + 0.1, 0.74, 0.22], at: [0, 0.1, -0.32], material: $cloth, bevel: 0.07}
      arms: {box: [0.2, 0.54, 0.88], at: [0, 0.08, 0], repeat: {count: 2, step: [$wide + 0.2, 0, 0], centred: true}, material: $cloth, bevel: 0.07}
      seats: {box: [0.6, 0.17, 0.66], at: [0, 0.29, 0.11], repeat: {count: $seats, step: [0.6, 0, 0], centred: true}, material: $cloth, bevel: 0.05, detail: near}
      cushion: {box: [0.36, 0.34, 0.13], at: [0.26 - $wide / 2, 0.45, -0.06], tilt: -18, turn: 15, material: linen, bevel: 0.05, detail: near}

  armchair: {use: furniture/sofa, params: {seats: 1}}

  coffee-table:
    parts:
      legs: {box: [0.05, 0.34, 0.44], repeat: {count: 2, step: [0.8, 0, 0], centred: true}, material: walnut, detail: near}
      top: {box: [1, 0.05, 0.52], at: [0, 0.34, 0], material: oak, bevel: 0.015}
      books: {box: [0.26, 0.03, 0.19], above: top, at: [-0.22, 0.03 * $index, 0], turn: 20 * $index, repeat: 2, material: {pick: [red, navy, linen]}, detail: near}
      vase: {lathe: {profile: [[0.04, 0], [0.07, 0.07], [0.03, 0.17]], sides: 8}, above: top, at: [0.25, 0], material: teal, detail: near}

  rug:
    params: {field: {pick: [maroon, navy, forest]}}
    parts:
      border: {box: [2, 0.015, 1.4], material: $field, collider: false}
      stripe: {box: [1.76, 0.015, 1.16], material: linen, collider: false}
      field: {box: [1.64, 0.015, 1.04], material: $field, collider: false}

  lounge:
    parts:
      sofa: {use: furniture/sofa}
      rug: {use: furniture/rug, at: [0, 0.85]}
      table: {use: furniture/coffee-table, at: [0, 0.015, 1.05]}

  dining-table:
    params: {wood: oak, seat: {pick: [maroon, forest, linen]}, each_side: 2, long: 0.2 + 0.65 * $each_side}
    parts:
      trestles: {taper: {bottom: [0.07, 0.6], top: [0.07, 0.4], height: 0.7}, repeat: {count: 2, step: [$long - 0.2, 0, 0], centred: true}, material: $wood}
      top: {box: [$long, 0.05, 0.85], at: [0, 0.7, 0], material: $wood, bevel: 0.015}
      near: {use: furniture/chair, params: &seat {wood: $wood, seat: $seat}, at: [0, 0.5], turn: 180, repeat: &places {count: $each_side, step: [0.62, 0, 0], centred: true}}
      far: {use: furniture/chair, params: *seat, at: [0, -0.5], repeat: *places}
      bowl: {lathe: {profile: [[0.07, 0], [0.16, 0.08]], sides: 10}, above: top, material: white, detail: near}
      fruit: {sphere: {radius: 0.05, sides: 6}, at: [0.055, 0.8, 0], repeat: {count: 3, turn: 120}, material: {pick: [red, orange, foliage-light]}, detail: near}

  table-for-two: {use: furniture/dining-table, params: {each_side: 1}}

  pub-table:
    parts:
      table: {lathe: {profile: [[0.24, 0], [0.05, 0.08], [0.05, 0.84], [0.42, 0.86], [0.42, 0.9]], sides: 12}, material: walnut}
      stools: {use: furniture/stool, at: [0.5, 0.1], repeat: {count: 3, turn: 120}}
      pints: {cone: {radius: 0.03, top: 0.04, height: 0.14, sides: 6}, at: [0.22, 0.9, 0.05], repeat: {count: 2, turn: 130}, material: gold, detail: near}

  booth:
    parts:
      settle: {use: furniture/sofa, params: {seats: 2, cloth: maroon}}
      table: {use: furniture/coffee-table, at: [0, 0.9], scale: [1, 1.4, 1]}

  # Cupboards and shelves
  sideboard:
    params: {wood: {pick: [oak, walnut]}}
    parts:
      feet: {box: [0.06, 0.14, 0.34], repeat: {count: 2, step: [0.95, 0, 0], centred: true}, material: walnut, detail: near}
      case: {box: [1.1, 0.62, 0.4], at: [0, 0.14, 0], material: $wood, bevel: 0.015}
      drawers: {box: [1, 0.17, 0.02], at: [0, 0.18, 0.205], repeat: &drawers {count: 3, step: [0, 0.19, 0]}, material: $wood, detail: near}
      handles: {box: [0.2, 0.02, 0.03], at: [0, 0.255, 0.225], repeat: *drawers, material: brass, detail: near}
      vase: {lathe: {profile: [[0.05, 0], [0.09, 0.09], [0.04, 0.22]], sides: 8}, above: case, at: [-0.3, 0], material: {pick: [blue, white, terracotta]}, detail: near}

  wardrobe:
    params: {wood: {pick: [oak, white]}}
    parts:
      case: {box: [1.1, 1.9, 0.55], material: $wood}
      crown: {box: [1.16, 0.06, 0.6], above: case, at: [0, 0.02], material: $wood, bevel: 0.02, detail: near}
      doors: {box: [0.49, 1.7, 0.025], at: [0, 0.12, 0.285], repeat: {count: 2, step: [0.53, 0, 0], centred: true}, material: $wood, detail: near}
      handles: {box: [0.025, 0.2, 0.03], at: [0, 0.95, 0.31], repeat: {count: 2, step: [0.14, 0, 0], centred: true}, material: brass, detail: near}

  # A row of books, jars or boxes, as it stands on a shelf.
  shelf-load:
    params: {length: 0.9, pitch: 0.09, tall: 0.26}
    parts:
      things:
        box: [$pitch * 0.9, {range: [$tall * 0.65, $tall]}, 0.2]
        repeat: {count: $length / $pitch, step: [$pitch, 0, 0], centred: true}
        material: {pick: [red, navy, forest, yellow, linen, teal, orange]}
        chance: 0.85
        bevel: 0
        collider: false

  bookcase:
    params: {wide: 1, pitch: 0.09, wood: walnut}
    parts:
      back: {box: [$wide, 1.85, 0.03], at: [0, -0.15], material: $wood}
      sides: {box: [0.04, 1.85, 0.33], repeat: {count: 2, step: [$wide, 0, 0], centred: true}, material: $wood}
      shelves: {box: [$wide, 0.04, 0.32], at: [0, 0.06, 0], repeat: {count: 6, step: [0, 0.35, 0]}, material: $wood}
      load: {use: furniture/shelf-load, params: {length: $wide - 0.06, pitch: $pitch}, at: [0, 0.1, 0.02], repeat: {count: 5, step: [0, 0.35, 0]}, detail: near}

  shop-shelves: {use: furniture/bookcase, params: {wide: 1.5, pitch: 0.2, wood: oak}}

  dresser:
    parts:
      base: {use: furniture/sideboard, params: {wood: white}}
      back: {box: [1.1, 1.1, 0.03], at: [0, 0.76, -0.185], material: white}
      shelves: {box: [1.1, 0.03, 0.2], at: [0, 1.15, -0.1], repeat: {count: 3, step: [0, 0.34, 0]}, material: white, detail: near}
      plates: {cylinder: &plate {radius: 0.12, height: 0.02, sides: 10}, at: [0, 1.3, -0.15], tilt: 82, repeat: &plates {count: 3, step: [0.32, 0, 0], centred: true}, material: blue, detail: near}
      more-plates: {cylinder: *plate, at: [0, 1.64, -0.15], tilt: 82, repeat: *plates, material: yellow, detail: near}

  racking:
    parts:
      ends: {box: [0.05, 2, 0.5], repeat: {count: 2, step: [1.5, 0, 0], centred: true}, material: blue}
      shelves: {box: [1.5, 0.04, 0.5], at: [0, 0.1, 0], repeat: {count: 4, step: [0, 0.6, 0]}, material: metal}
      cartons: {use: furniture/cartons, at: [0, 0.14, 0], repeat: {count: 3, step: [0, 0.6, 0]}, detail: near}

  cartons:
    parts:
      cartons: {box: [0.4, {range: [0.25, 0.45]}, 0.4], repeat: {count: 3, step: [0.47, 0, 0], centred: true}, material: {pick: [oak, linen]}, bevel: 0}

  filing-cabinet:
    parts:
      case: {box: [0.5, 1, 0.55], material: grey, bevel: 0.015}
      drawers: {box: [0.44, 0.28, 0.02], at: [0, 0.05, 0.28], repeat: &files {count: 3, step: [0, 0.31, 0]}, material: aluminium, detail: near}
      handles: {box: [0.14, 0.025, 0.03], at: [0, 0.23, 0.3], repeat: *files, material: charcoal, detail: near}

  # The home
  bed:
    params: {cover: {pick: [teal, maroon, blue, ochre]}}
    parts:
      frame: {box: [1.5, 0.3, 2], at: [0, 0.03], material: oak, bevel: 0.02}
      head: {box: [1.56, 0.98, 0.07], at: [0, -0.98], material: oak, bevel: 0.03}
      mattress: {box: [1.42, 0.2, 1.92], at: [0, 0.29, 0.02], material: linen, bevel: 0.06}
      cover: {box: [1.54, 0.32, 1.36], at: [0, 0.21, 0.37], material: $cover, bevel: 0.07, detail: near}
      fold: {box: [1.56, 0.3, 0.24], at: [0, 0.25, -0.3], material: white, bevel: 0.06, detail: near}
      pillows: {box: [0.56, 0.13, 0.36], at: [0, 0.5, -0.72], tilt: 14, repeat: {count: 2, step: [0.66, 0, 0], centred: true}, material: white, bevel: 0.055, detail: near}
      table: {box: [0.4, 0.48, 0.38], at: [1.02, -0.82], material: oak, bevel: 0.015}
      stem: {cone: {radius: 0.07, top: 0.02, height: 0.18, sides: 6}, above: table, material: brass, detail: near}
      shade: {cone: {radius: 0.14, top: 0.09, height: 0.17, sides: 10}, above: stem, material: lamp, detail: near}

  fireplace:
    parts:
      hearth: {box: [1.4, 0.05, 0.6], at: [0, 0.13], material: charcoal, detail: near}
      surround: {box: [1.25, 1.05, 0.34], material: marble, cut: {opening: {box: [0.7, 0.72, 0.5], at: [0, 0.12]}}}
      soot: {box: [0.72, 0.74, 0.02], at: [0, -0.125], material: black, detail: near}
      mantel: {sweep: {along: [[-0.7, 1, -0.17], [0.7, 1, -0.17]], profile: ovolo, size: [0.44, 0.12]}, material: marble, detail: near}
      logs: {beam: {from: [-0.24, 0.1, -0.02], to: [0.24, 0.1, 0.04], radius: 0.05, sides: 6}, repeat: {count: 2, step: [0, 0, 0.1]}, material: bark, detail: near}
      flames: {cone: {radius: 0.09, height: {range: [0.2, 0.36]}, sides: 5}, at: [0, 0.13, 0.04], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, material: lamp-amber, detail: near}
      candles: {cylinder: {radius: 0.025, height: 0.2, sides: 6}, at: [0, 1.12, 0], repeat: {count: 2, step: [1, 0, 0], centred: true}, material: brass, detail: near}

  kitchen-units:
    params: {doors: {pick: [sage, navy, white]}}
    parts:
      case: {box: [2.4, 0.86, 0.56], material: charcoal}
      doors: {box: [0.57, 0.72, 0.025], at: [-0.9, 0.12, 0.29], repeat: &units {count: 3, step: [0.6, 0, 0]}, material: $doors, detail: near}
      ends: {box: [0.02, 0.86, 0.58], repeat: {count: 2, step: [2.4, 0, 0], centred: true}, material: $doors, detail: near}
      handles: {box: [0.2, 0.02, 0.03], at: [-0.9, 0.74, 0.315], repeat: *units, material: chrome, detail: near}
      oven: {box: [0.57, 0.72, 0.025], at: [0.9, 0.12, 0.29], material: aluminium, detail: near}
      oven-glass: {box: [0.43, 0.36, 0.02], at: [0.9, 0.24, 0.3], material: black, detail: near}
      top: {box: [2.44, 0.05, 0.63], at: [0, 0.86, 0.03], material: oak, bevel: 0.012}
      hob: {box: [0.5, 0.012, 0.46], at: [0.9, 0.91, 0.03], material: black, detail: near}
      pan: {cylinder: {radius: 0.11, height: 0.09, sides: 10}, above: hob, at: [-0.08, 0.06], material: red, detail: near}
      sink: {box: [0.55, 0.012, 0.4], at: [-0.5, 0.91, 0.06], material: steel, detail: near}
      tap: {sweep: {along: [[-0.5, 0.9, -0.2], [-0.5, 1, -0.2], [-0.5, 1, -0.05]], radius: 0.015, sides: 5}, material: chrome, detail: near}

  fridge:
    parts:
      case: {box: [0.62, 1.7, 0.58], material: white, bevel: 0.04}
      gap: {box: [0.56, 0.015, 0.01], at: [0, 1.15, 0.29], material: grey, detail: near}
      handles: {box: [0.03, 0.26, 0.04], at: [-0.22, 0.82, 0.3], repeat: {count: 2, step: [0, 0.42, 0]}, material: chrome, detail: near}

  bath:
    parts:
      tub: {box: [1.65, 0.56, 0.74], material: white, bevel: 0.04, cut: {well: {taper: {bottom: [1.25, 0.42], top: [1.49, 0.58], height: 0.45}, at: [0, 0.13, 0]}}}
      water: {box: [1.45, 0.01, 0.55], at: [0, 0.4, 0], material: sky, detail: near}
      tap: {sweep: {along: [[-0.78, 0.54, 0], [-0.78, 0.68, 0], [-0.64, 0.68, 0]], radius: 0.018, sides: 5}, material: chrome, detail: near}

  basin:
    parts:
      bowl: {lathe: {profile: [[0.13, 0], [0.09, 0.62], [0.26, 0.76], [0.27, 0.86], [0.22, 0.86], [0.12, 0.78]], sides: 12}, material: white}
      tap: {sweep: {along: [[0, 0.84, -0.24], [0, 0.96, -0.24], [0, 0.96, -0.12]], radius: 0.015, sides: 5}, material: chrome, detail: near}

  toilet:
    parts:
      pan: {lathe: {profile: [[0.15, 0], [0.13, 0.18], [0.2, 0.38]], sides: 12}, at: [0, 0.1], scale: [1, 1, 1.25], material: white}
      lid: {cylinder: {radius: 0.21, height: 0.04, sides: 12}, above: pan, scale: [1, 1, 1.25], material: oak, detail: near}
      cistern: {box: [0.42, 0.8, 0.18], at: [0, -0.24], material: white, bevel: 0.03}

  pot-plant:
    parts:
      pot: {lathe: {profile: [[0.14, 0], [0.19, 0.3], [0.21, 0.3], [0.21, 0.36], [0.17, 0.36], [0.17, 0.33]], sides: 10}, material: {pick: [clay, white, teal]}}
      leaves: {sphere: {radius: 0.09, height: {range: [0.5, 0.66]}, sides: 4}, at: [0, 0.3, 0.03], scale: [1, 1, 0.3], tilt: {range: [8, 28]}, repeat: {count: 7, turn: 51}, material: {pick: [foliage, foliage-dark]}, detail: near}

  painting:
    params: {sky: {pick: [blue, peach, yellow, teal]}}
    parts:
      frame: {box: [0.85, 0.62, 0.04], at: [0, 1.3, 0], material: {pick: [walnut, brass]}, collider: false}
      mount: {box: [0.77, 0.54, 0.01], at: [0, 1.34, 0.02], material: linen, detail: near}
      sky: {box: [0.65, 0.42, 0.01], at: [0, 1.4, 0.026], material: $sky, detail: near}
      hills: {taper: {bottom: [0.4, 0.01], top: [0.02, 0.01], height: {range: [0.16, 0.3]}}, at: [0, 1.4, 0.032], repeat: {count: 2, step: [0.25, 0, 0.005], centred: true}, material: {pick: [forest, navy, green]}, detail: near}

  # Work
  desk:
    parts:
      ends: {box: [0.04, 0.7, 0.62], repeat: {count: 2, step: [1.3, 0, 0], centred: true}, material: white}
      top: {box: [1.4, 0.04, 0.7], at: [0, 0.7, 0], material: oak}
      stand: {box: [0.06, 0.12, 0.04], at: [0, 0.74, -0.2], material: charcoal, detail: near}
      monitor: {box: [0.52, 0.3, 0.03], at: [0, 0.8, -0.17], material: charcoal, detail: near}
      screen: {box: [0.47, 0.25, 0.03], at: [0, 0.825, -0.165], material: {pick: [sky, blue]}, bevel: 0, detail: near}
      keys: {box: [0.4, 0.015, 0.13], at: [0, 0.74, 0.12], material: charcoal, detail: near}
      papers: {box: [0.21, 0.01, 0.29], at: [0.48, 0.74, 0.05], turn: {range: [-20, 20]}, material: white, detail: near}
      chair: {use: furniture/chair, params: {wood: charcoal, seat: blue}, at: [0, 0.5], turn: {range: [160, 200]}}

  desk-pair:
    parts:
      desks: {use: furniture/desk, at: [0, 0.37], repeat: {count: 2, turn: 180}}
      screen: {box: [1.4, 1.1, 0.04], material: {pick: [teal, orange]}}

  whiteboard:
    parts:
      frame: {box: [1.6, 1, 0.03], at: [0, 1, 0], material: aluminium, collider: false}
      board: {box: [1.54, 0.94, 0.01], at: [0, 1.03, 0.015], material: white, detail: near}
      bars: {box: [0.14, 0.2 + 0.14 * $index, 0.01], at: [-0.5, 1.15, 0.02], repeat: {count: 4, step: [0.2, 0, 0]}, material: {pick: [red, blue, green]}, detail: near}

  timetable:
    parts:
      board: {box: [1.5, 0.9, 0.08], at: [0, 1.5, 0], material: black, collider: false}
      lines: {box: [{range: [0.9, 1.3]}, 0.06, 0.01], at: [0, 1.6, 0.04], repeat: {count: 6, step: [0, 0.125, 0]}, material: lamp-amber, detail: near}

  workbench:
    parts:
      ends: {box: [0.08, 0.82, 0.6], repeat: {count: 2, step: [1.7, 0, 0], centred: true}, material: iron}
      top: {box: [2, 0.08, 0.7], at: [0, 0.82, 0], material: oak}
      shelf: {box: [1.7, 0.03, 0.55], at: [0, 0.2, 0], material: iron, detail: near}
      toolbox: {box: [0.45, 0.2, 0.22], above: top, at: [-0.5, -0.1], turn: 10, material: red, bevel: 0.02, detail: near}

  # Counters. Each leaves room behind it for whoever serves.
  counter:
    params: {wide: 2, body: forest, top: oak}
    parts:
      body: {box: [$wide, 0.94, 0.5], material: $body}
      panels: {box: [0.5, 0.62, 0.03], at: [0, 0.18, 0.25], repeat: {count: $wide / 0.62, step: [0.62, 0, 0], centred: true}, material: $body, bevel: 0.012, detail: near}
      top: {box: [$wide + 0.12, 0.06, 0.64], above: body, material: $top, bevel: 0.02}

  shop-counter:
    parts:
      shelves: {use: furniture/shop-shelves}
      counter: {use: furniture/counter, at: [0, 1.35]}
      till: {taper: {bottom: [0.36, 0.34], top: [0.36, 0.14], height: 0.22, shift: [0, 0.08]}, at: [0.6, 1, 1.35], material: brass, detail: near}

  display-table:
    parts:
      base: {box: [1.1, 0.7, 0.6], material: forest}
      top: {box: [1.25, 0.05, 0.75], above: base, material: oak, bevel: 0.015}
      goods: {use: furniture/shelf-load, params: {length: 1.1, pitch: 0.26, tall: 0.2}, above: top, repeat: {count: 2, step: [0, 0, 0.32], centred: true}, detail: near}

  bar-counter:
    parts:
      shelves: {use: furniture/bookcase, params: {wide: 2.6, pitch: 0.14}}
      counter: {use: furniture/counter, params: {wide: 3, body: walnut}, at: [0, 1.35]}
      rail: {beam: {from: [-1.5, 0.2, 1.68], to: [1.5, 0.2, 1.68], radius: 0.02, sides: 6}, material: brass, detail: near}
      pumps: {lathe: {profile: [[0.04, 0], [0.02, 0.08], [0.03, 0.3]], sides: 6}, at: [-0.6, 1, 1.25], repeat: {count: 3, step: [0.18, 0, 0]}, material: brass, detail: near}
      stools: {use: furniture/stool, at: [0, 1.95], repeat: {count: 4, step: [0.7, 0, 0], centred: true}}

  reception-desk:
    parts:
      panel: {box: [2.6, 2.2, 0.06], material: oak}
      logo: {cylinder: {radius: 0.3, height: 0.04, sides: 6}, at: [0, 1.65, 0.03], tilt: 90, material: blue, detail: near}
      chair: {use: furniture/chair, params: {wood: charcoal, seat: blue}, at: [0, 0.7]}
      counter: {use: furniture/counter, params: {wide: 2.6, body: white}, at: [0, 1.3]}

  ticket-window:
    parts:
      counter: {use: furniture/counter, params: {wide: 1.9, body: walnut}}
      screen: {box: [1.9, 1.3, 0.12], at: [0, 1, -0.1], material: walnut, cut: {hatch: {box: [0.6, 0.8, 0.3], repeat: {count: 2, step: [0.9, 0, 0], centred: true}}}}
      glow: {box: [1.7, 0.85, 0.02], at: [0, 1, -0.17], material: lamp, detail: near}
      bars: {box: [0.02, 0.62, 0.02], at: [0, 1.18, -0.08], repeat: {count: 13, step: [0.13, 0, 0], centred: true}, material: brass, detail: near}
      board: {box: [1.5, 0.24, 0.03], at: [0, 1.93, -0.03], material: forest, detail: near}
