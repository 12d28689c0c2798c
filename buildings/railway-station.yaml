# The line runs along the back of the lot, beside the platform.
building: railway-station
tags: [transport]
lot: [40, 24]
variants: 1
walk_in: $walk_in
params: {wall: brick, tiles: slate, iron: forest, walk_in: false}
parts:
  wings:
    footprint: [28, 7]
    at: [0, 3]
    material: $wall
    paint: walls
    bay: ~3.1
    storeys:
      ground: {height: 4.6, back: [arched*, double-door, arched*], other: [arched*], plinth: stone, cornice: trim, rooms: [waiting-room, bar]}
    roof: {shape: hip, overhang: 0.5, material: $tiles, paint: roof}
  hall:
    footprint: [9.3, 8 + 1.2 * $walk_in]  # when open, it runs right through to the platform
    at: [0, 4.5 - 0.6 * $walk_in]
    material: $wall
    paint: walls
    bay: ~3.1
    storeys:
      ground: {height: 4.6, front: [arched, double-door, arched], back: [wall, double-door, wall], plinth: stone, band: trim, rooms: ticket-hall}
      upper: {height: 3.4, front: [sash*], cornice: trim, rooms: [office, study]}
    roof: {shape: gable, ridge: z, pitch: 40, overhang: 0.4, material: $tiles, paint: roof}
  clock: {use: civic/clock, attach: hall.front, storey: upper, at: [0, 3.8, 0]}
  name: {sign: {pick: [CENTRAL, RIVERSIDE, JUNCTION]}, attach: hall.front, at: [0, 3.9, 0.1], lettering: {size: [5.5, 0.9]}, material: $iron}
  chimneys: {use: roof/chimney, attach: wings.roof, repeat: {count: 2, step: [18, 0, 0], centred: true}}
  platform: {box: [40, 0.3, 6], at: [0, -3.5], material: pavement}
  posts: {box: [0.22, 3.6, 0.22], above: platform, at: [0, -1], repeat: {count: 7, step: [5.6, 0, 0], centred: true}, material: $iron}
  shelter: {prism: [37, 1, 4.6], at: [0, 3.9, -4.3], material: $iron}
  lamps: {light: 8, at: [0, 3.4, -4.3], repeat: {count: 4, step: [10, 0, 0], centred: true}}
  track: {use: compound/track, at: [0, -8.6], params: {length: 40}}
  forecourt: {box: [40, 0.05, 12.5], at: [0, 5.75], material: cobble}
  lanterns: {use: street/lantern, at: [0, 10.5], repeat: {count: 2, step: [16, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: hall.front, bays: 2, out: 1.5}
  train: {at: [0, 0.3, -6], turn: 180, kind: platform}
data: {jobs: 12, passengers: 600}
designs:
  victorian: {}
  continental: {params: {wall: ochre, tiles: terracotta, iron: navy}}
  terminus: {params: {wall: limestone, tiles: copper, iron: maroon}, set: {hall.roof: {shape: barrel, ridge: z, pitch: 42, overhang: 0.3, material: copper}}}
