package level

import (
	"github.com/kiln/kiln/pipeline/internal/level/arena"
	"github.com/kiln/kiln/pipeline/internal/level/block"
	"github.com/kiln/kiln/pipeline/internal/level/circuit"
	"github.com/kiln/kiln/pipeline/internal/level/environment"
	"github.com/kiln/kiln/pipeline/internal/level/line"
	"github.com/kiln/kiln/pipeline/internal/level/osm"
	"github.com/kiln/kiln/pipeline/internal/level/parking"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/level/traffic"
)

// sections add to a level's layout in this order. A row with a name is also a field of the level, from
// which the schema and the field reference follow.
var sections = []section{
	// The ground, and what is built into it.
	{name: "terrain", work: onLayout(terrain.Add), named: true, doc: "The ground. With none, things stand at y = 0 and no ground is drawn."},
	{name: "pads", work: onLayout(terrain.AddPads), named: true, needs: "terrain", doc: "Level ground on any outline: terraces, quays and piers."},
	{name: "roads", work: onLayout(road.Add), named: true, needs: "terrain", inline: true},
	{name: "osm", work: onLayout(osm.Add), named: true, needs: "terrain", doc: "A real town, from OpenStreetMap."},
	{name: "circuit", work: onLayout(circuit.Add), named: true, needs: "terrain", doc: "A race circuit."},
	{name: "arena", work: onLayout(arena.Add), named: true, needs: "terrain", doc: "A battle arena."},
	{work: layoutPass(warnOfClashes)},
	{work: work{run: (*builder).addSurfaces}},

	// What stands on it.
	{name: "areas", work: onSite((*place.Site).AddAreas), named: true, doc: "Named regions, for props to be scattered in."},
	{name: "blocks", work: onSite(block.Add), named: true, doc: "Lots along roads, filled with buildings."},
	{name: "place", work: onSite((*place.Site).Place), named: true, doc: "Things by name. They displace the lots that they stand on."},
	{work: sitePass((*place.Site).CheckApart)},
	{work: sitePass((*place.Site).BuildOffers)},
	{work: sitePass((*place.Site).Stack)},
	{name: "lines", work: onSite(line.Add), doc: "Guardrails, fences, walls, hedges and cables."},
	{name: "parking", work: onSite(parking.Add), doc: "Bays along kerbs or in rows, and the cars in them."},
	{work: sitePass(block.FillMiddles)},
	{name: "props", work: onSite((*place.Site).AddProps), doc: "Many copies, along roads or scattered."},
	{work: sitePass((*place.Site).Settle)},
	{work: layoutPass(terrain.DrawPads), needs: everything},
	{work: sitePass((*place.Site).WarnOfObstructions)},
	{name: "markers", work: onSite((*place.Site).AddMarkers), doc: "Named points and boxes for the game."},
	{name: "spawns", work: onSite((*place.Site).AddSpawns), doc: "Where players and vehicles enter."},

	// What must see the whole level.
	{work: layoutPass(terrain.Mesh), needs: everything},
	{work: layoutPass(shipLoose), needs: everything},
	{work: layoutPass(traffic.Ship), needs: everything},
	{name: "environment", work: onLayout(environment.Add), needs: everything, doc: "Sky, fog and bloom."},
}
