# A kit's model is built only where it is used. These give a game two of them to drive and walk.
model: sedan
use: vehicles/sedan
---
model: passer-by
use: vehicles/person
---
sprite: cafe                              # for an isometric game: the image, its shadow, and a layer for each paint
render: {use: cafe, view: isometric, directions: 4, pixels_per_metre: 16}
