# The bowl is a ring from the lathe, stretched into an oval.
building: stadium
tags: [landmark, leisure, sport]
lot: [92, 72]
variants: 1
params: {wall: concrete, seats: red, oval: 1.32}
parts:
  concourse: {cylinder: {radius: 34.5, height: 0.05, sides: 32}, scale: &oval [$oval, 1, 1], material: pavement}
  track: {cylinder: {radius: 20, height: 0.1, sides: 32}, scale: *oval, material: clay}
  pitch: {box: [38, 0.14, 24], material: lawn}
  stripes: {box: [3.8, 0.15, 24], at: [1.9, 0], repeat: {count: 5, step: [7.6, 0, 0], centred: true}, material: grass, detail: near}
  lines: {extrude: {outline: [[-18, -11], [18, -11], [18, 11], [-18, 11]], holes: [[[-17.7, -10.7], [-0.15, -10.7], [-0.15, 10.7], [-17.7, 10.7]], [[0.15, -10.7], [17.7, -10.7], [17.7, 10.7], [0.15, 10.7]]], height: 0.17}, material: marking, detail: near}
  circle: {lathe: {profile: [[3.5, 0], [3.8, 0], [3.8, 0.18], [3.5, 0.18], [3.5, 0]], sides: 16}, material: marking, detail: near}
  goals: {use: civic/goal, at: [-17.8, 0.14, 0], turn: 90, repeat: {count: 2, turn: 180}, detail: near}
  bowl: {lathe: {profile: [[20, 0], [30, 0], [31.5, 10.5], [30.5, 10.5], [20, 1], [20, 0]], sides: 32, smooth: false}, scale: *oval, material: $wall, paint: walls}
  rows:
    lathe: {profile: [[20.6 + 1.6 * $index, 0], [21.8 + 1.6 * $index, 0], [21.8 + 1.6 * $index, 1.3], [20.6 + 1.6 * $index, 1.3], [20.6 + 1.6 * $index, 0]], sides: 32, smooth: false}
    at: [0, 1.4, 0]
    scale: *oval
    repeat: {count: 6, step: [0, 1.45, 0]}
    material: $seats
    paint: seats
    detail: near
  seating: {lathe: {profile: [[20.6, 1.4], [30, 9.6], [30, 10.3], [20.6, 2.4], [20.6, 1.4]], sides: 16}, scale: *oval, material: $seats, paint: seats, detail: far}
  ribs: {use: civic/stadium-ribs, scale: *oval, detail: near}
  roof: {lathe: {profile: [[26, 15], [33, 13.2], [33, 13.8], [26, 15.3], [26, 15]], sides: 32, smooth: false}, scale: *oval, material: white, paint: roof}
  gatehouse:
    footprint: [20, 5]
    at: [0, 32]
    material: $seats
    paint: seats
    bay: ~2.8
    storeys:
      turnstiles: {height: 4.2, front: [glass-door*], cornice: white}
      boxes: {height: 3.6, all: [curtain-wall*], cornice: white}
    roof: flat
  name: {sign: {pick: [ARENA, CITY STADIUM, UNITED]}, attach: gatehouse.roof, at: [0, 2], lettering: {size: [15, 2.8]}, material: white}
  floodlights: {use: compound/floodlight, at: [36, 27], turn: 233, params: {height: 25, size: 3}, repeat: {count: 2, turn: 180}}
  more-floodlights: {use: compound/floodlight, at: [-36, 27], turn: 127, params: {height: 25, size: 3}, repeat: {count: 2, turn: 180}}
anchors:
  entrance: {attach: gatehouse.front, bays: middle, out: 1, kind: gate}
  kick-off: {at: [0, 0.14, 0], kind: place}
data: {jobs: 80, seats: 9000}
designs:
  covered: {}
  open: {params: {wall: sandstone, seats: blue}, omit: [roof, ribs]}
  garden: {params: {wall: white, seats: yellow}, set: {roof.material: green}}
