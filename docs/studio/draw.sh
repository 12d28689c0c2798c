#!/bin/sh
# Draws the sample art again. Run it from the repository's root.
set -e
for name in coupe-side coupe-side-mask coupe-hero coupe-hero-mask decals skyline lamps; do
	${KILN:-go run ./cmd/kiln} -C docs/studio render "sprite/$name" -o "$PWD/art/racer/$name.png"
done
