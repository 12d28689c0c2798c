# A banked loop that runs down a gorge, climbs out of it and comes home over the rim.
level: canyon
terrain:
  origin: [-256, -448]
  size: [768, 896]
  step: 4
  noise: {height: 4, size: 120}
  features:
    west-wall: {shape: ridge, through: [[-95, -290], [-110, -60], [-90, 180], [-10, 340], [150, 370]], width: 170, height: 62}
    east-wall: {shape: ridge, through: [[105, -130], [88, 0], [100, 120]], width: 130, height: 52}
    far-wall: {shape: ridge, through: [[380, 260], [410, 40], [400, -200], [270, -370]], width: 170, height: 56}
    oasis: {shape: basin, at: [255, -40], radius: 62, depth: 8, fill: water}
  biomes:
    - sand
    - {material: clay, above: 9}
    - {material: rock-red, steeper: 24}
circuit:
  width: 18
  bank: {auto: 18}
  route:
    grid: {at: [0, 1, -130], straight: true}
    line: {at: [0, 1, -30], straight: true}
    gorge: {at: [0, 1, 90]}
    wall-of-death: {at: [110, 8, 245], width: 26, bank: 30}
    rim: {at: [255, 18, 170]}
    viaduct: {at: [225, 16, 20]}
    descent: {at: [290, 9, -130]}
    hairpin: {at: [230, 5, -265], width: 22}
    home: {at: [70, 2, -255]}
  walls: {height: 1.6}
  start: {at: line, gantry: true}
  materials: {trim: orange}
props:
  floodlights: {use: compound/floodlight, along: circuit, every: ~90, side: right, offset: 1.5}
  cacti: {use: nature/cactus, spacing: 26, flatter: 18, scale: {range: [1, 1.8]}, avoid: [roads, water]}
  boulders: {use: nature/rock, spacing: 30, clumps: 120, scale: {range: [1.5, 4]}, avoid: [roads, water]}
  palms: {use: nature/palm, in: oasis, spacing: 13, avoid: [roads, water]}
areas:
  oasis: {at: [255, -40], radius: 78}
environment: {sky: "#f2c9a0", fog: {near: 250}, bloom: 0.3}
