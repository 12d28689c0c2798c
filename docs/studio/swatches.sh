#!/bin/sh
# Draws the manual's sheets of the standard library, and its views of the harbour, again. Run it from the repository's root. It needs ffmpeg.
set -e
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
printf 'sources: [.]\nlook: detailed\n' > "$work/kiln.yaml"
{
	printf 'kit: all\nmodels:\n'
	awk -F: '/^[a-z]/ { listed = $1 == "materials" } listed && /^  [a-z]/ { print $1 ": {parts: {block: {box: [2, 1.6, 2], material:" $1 "}}}" }' kits/*.yaml
	printf -- '---\nkit: pattern\nmodels:\n'
	for pair in brick:brick ashlar:sandstone rubble:stone plaster:ochre planks:wood shingles:shingle roof-tiles:terracotta slates:slate \
		corrugated-metal:zinc concrete-panels:concrete asphalt:asphalt paving:pavement cobbles:cobble grass:grass sand:sand rock:rock; do
		echo "  ${pair%:*}: {parts: {block: {box: [4, 2.6, 0.2], material: ${pair#*:}}}}"
	done
	printf -- '---\nkit: tile\nmodels:\n'
	awk -F: '/^  [a-z]/ { print $1 ": {parts: {wall: {footprint: [4.6, 0.6], material: ochre, bay: ~4.6, storeys: {one: {height: 4.2, front: [" $1 "]}}}}}" }' kits/tiles.yaml
} > "$work/a.yaml"
sheet() {
	name=$1
	shift
	${KILN:-go run ./cmd/kiln} -C "$work" render "$@" -o "$work/$name.png"
	ffmpeg -v error -y -i "$work/$name.png" -q:v 4 "docs/pictures/$name.jpg"
}
sheet materials kit/all --size 150x110 --columns 12
sheet patterns kit/pattern --size 400x270 --columns 4 --view front
sheet tiles kit/tile --size 170x190 --columns 9 --turn -20
sheet library 'building/*' --size 200x170 --columns 8
for kit in street downtown civic compound nature roof racing furniture vehicles; do
	sheet "kit-$kit" "kit/$kit" --size 190x160 --columns 8
done
view() {
	name=$1
	shift
	${KILN:-go run ./cmd/kiln} render level/harbour --size 1600x800 "$@" -o "$work/$name.png"
	ffmpeg -v error -y -i "$work/$name.png" -q:v 4 "docs/pictures/$name.jpg"
}
view harbour --eye 345,48,350 --target 232,2,235 --fov 42
view street --eye 176.5,1.6,254 --target 174,7,188 --hour 15
