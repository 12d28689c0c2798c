land: country
seed: 4
terrain:
  noise: {height: 12, size: 700}
  water: -2
  biomes: [grass, {material: sand, below: -1.8}]
props:
  woods: {use: [nature/oak, nature/pine], spacing: 12, clumps: 160, above: -1.6}
---
roadset: town
classes: [street, avenue, rail]
---
# Only the game in 2D needs this.
isometric: town
buildings: [house, shop, apartments]
props: [{use: nature/oak, turns: [0]}, {use: nature/pine, turns: [0]}]
ground: [water, sand, grass]
roads: town
variants: 1
