# A race venue. Run-off, gravel and kerbs follow from the corners, and the pit lane from the start.
level: raceway
terrain: {origin: [-320, -256], size: [640, 512], step: 4, noise: {height: 2, size: 160}, material: grass, horizon: 1500}
circuit:
  width: 13
  route:
    grid: {at: [-170, 0, 130], straight: true}
    line: {at: [-20, 0, 130], straight: true}
    brake: [130, 0, 130]
    first: [205, 1, 95]
    hairpin: [195, 2, 25]
    esses: [110, 3, -5]
    climb: [105, 4, -85]
    top: [40, 4, -160]
    sweep: [-60, 3, -130]
    dip: [-110, 1, -40]
    loop: [-200, 0, -20]
    last: [-240, 0, 65]
  start: {at: line, slots: 12, gantry: true}
  pit: left
  runoff: 22
  walls: 1
  materials: {gravel: sand, verge: lawn, trim: red}
lines:
  fence: {use: catch-fence, along: circuit, side: right, offset: 0.6, from: grid, to: brake}
  first-tyres: {use: tyre-wall, along: circuit, side: right, offset: -1, from: brake, to: esses}
  top-tyres: {use: tyre-wall, along: circuit, side: right, offset: -1, from: climb, to: dip}
place:
  control: {use: racing/tower, at: [62, 96]}
  podium: {use: racing/podium, at: [-96, 98]}
props:
  stands: {use: racing/grandstand, along: circuit, from: 70, to: 240, every: 34, offset: 10}
  corner-stands: {use: racing/grandstand, along: circuit, from: first, to: hairpin, every: 38, offset: 12, paint: {seats: red}}
  hoardings: {use: racing/hoarding, along: circuit, from: esses, to: last, every: ~45, offset: 2}
  marshals: {use: racing/marshal-post, along: circuit, from: brake, to: last, every: ~110, side: left, offset: 2}
  floodlights: {use: compound/floodlight, along: circuit, every: ~100, offset: 2.5, scale: 1.8}
  woods: {use: {nature/oak: 3, nature/birch: 2}, spacing: 15, clumps: 120, avoid: [roads, buildings]}
environment: {sky: "#9cc8ee", fog: {near: 300}}
