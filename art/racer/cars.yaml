sprite: coupe
file: coupe-side.png
key: green
paint: {mask: coupe-side-mask.png}        # the same picture, with the body panels flat magenta
wheels: auto
scales: [0.5]
---
sprite: coupe-racer                       # the same car, with its livery baked in
file: coupe-side.png
key: green
paint: {mask: coupe-side-mask.png}
wheels: auto
livery:
  paint: "#1d4ed8"
  stripes: [{color: white, at: 0.86, width: 0.1}]
  number: {text: 27, disc: white, at: [0.28, 0.42], size: 0.8}
  decals:
    - {use: decals/star, slot: rear, colors: ["#f2571b"]}
    - {use: decals/flame, at: [0.72, 0.42], size: 0.52}
---
sprite: coupe-hero
file: coupe-hero.png
key: green
paint: {mask: coupe-hero-mask.png}
view: three-quarter
match:
  sprite: coupe
  points:                                 # a spot on the side view, and the same spot here
    - [[155, 173], [139, 228]]            # rear hub
    - [[512, 173], [412, 287]]            # front hub
    - [[442, 93], [359, 199]]             # foot of the windscreen
    - [[39, 93], [50, 132]]               # tail
hood:                                     # edge, middle, edge
  - [[370, 197], [442, 175], [514, 153]]
  - [[492, 248], [564, 226], [636, 204]]
livery:
  paint: "#1d4ed8"
  stripes:
    - {color: white, at: 0.86, width: 0.1}
    - {color: white, slot: hood, at: 0.41, width: 0.12}
    - {color: white, slot: hood, at: 0.59, width: 0.12}
  number: {text: 27, disc: white, at: [0.28, 0.42], size: 0.8}
  decals:
    - {use: decals/star, slot: rear, colors: ["#f2571b"]}
    - {use: decals/flame, at: [0.72, 0.42], size: 0.52}
format: webp
---
sheet: decals
file: decals.png
key: green
names: [star, flame, bolt, flag]          # in reading order
---
atlas: racer
sprites: [coupe, coupe-racer]
sheets: [decals]
