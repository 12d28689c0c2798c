# A figure of eight. The bridge needs no saying: the route is simply higher where it crosses itself.
level: eight
terrain: {origin: [-320, -192], size: [640, 384], step: 4, noise: {height: 2.5}, material: grass}
circuit:
  laps: 5
  width: 14
  bank: {auto: 14}
  route:
    grid: {at: [-85, 0, -60], straight: true}
    line: {at: [-34, 0, -24], straight: true}
    under: {at: [51, 0, 36]}
    east-in: {at: [160, 1, 85]}
    east: {at: [235, 3, 0], width: 18}
    east-out: {at: [160, 5, -85]}
    bridge: {at: [0, 9, 0]}
    west-in: {at: [-160, 4, 85]}
    west: {at: [-240, 2, 0], width: 18}
    west-out: {at: [-175, 0, -90]}
  walls: 1.1
  start: {at: line, slots: 6, gantry: true}
props:
  lamps: {use: street/lamp, along: circuit, every: ~40, side: left}
  woods: {use: {nature/oak: 3, nature/birch: 2, nature/maple: 1}, spacing: 13, clumps: 110, avoid: [roads]}
environment: {sky: "#9cc8ee", fog: {near: 200}}
