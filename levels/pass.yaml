# A sprint down from a mountain pass. The shortcut saves the long bend round the tarn, if you clear the jump.
level: pass
terrain:
  origin: [-256, -448]
  size: [576, 896]
  step: 4
  noise: {height: 5, size: 140}
  features:
    massif: {shape: hill, at: [0, -330], radius: 420, height: 46}
    horn: {shape: hill, at: [-140, -320], radius: 130, height: 80}
    tooth: {shape: hill, at: [170, -340], radius: 120, height: 64}
    tarn: {shape: basin, at: [95, 95], radius: 58, depth: 7, fill: water}
  biomes:
    - grass
    - {material: rock, steeper: 30}
    - {material: snow, above: 74}
circuit:
  loop: false
  width: 13
  bank: {auto: 10}
  route:                                # [x, z] follows the ground
    top: {at: [0, -390], straight: true}
    drop: {at: [0, -300]}
    first-bend: {at: [75, -195]}
    second-bend: {at: [-70, -130]}
    fork: {at: [-20, -20]}
    shore: {at: [130, 5]}
    tarn: {at: [190, 110], width: 17}
    outflow: {at: [110, 195]}
    meet: {at: [-10, 250]}
    meadow: {at: [-40, 330], straight: true}
    finish: {at: [-40, 400]}
  branches:
    leap: {from: fork, to: meet, via: [[12, 45], [8, 150]], width: 8, jump: {at: 120, length: 14}}
  walls: {height: 0.9, except: [leap]}
  start: {gantry: true, slots: 4}
  materials: {wall: stone, trim: white}
props:
  pines: {use: nature/pine, spacing: 13, clumps: 130, below: 66, flatter: 32, scale: {range: [0.8, 1.4]}, avoid: [roads, water]}
  bales: {use: compound/hay-bale, along: leap, every: ~14, side: both, loose: true}
environment: {sky: "#b4d2ea", fog: {near: 300}}
