# A kit's model is built only where it is used. These give a game two of them to drive and walk.
model: sedan
use: vehicles/sedan
---
model: passer-by
use: vehicles/person
---
# For an isometric game: the image, its shadow, its lights and a layer for each paint.
sprite: cafe
render: {use: cafe, view: isometric, directions: 4, pixels_per_metre: 16}
