package editor

import "github.com/kiln/kiln/pipeline/internal/source/edit"

// references say where the names of each kind's documents are used, so that a rename reaches them.
// They go by the name of the field, so a new section that keeps to these names needs no row.
var references = map[string][]edit.Reference{
	"level": {
		{Names: "points", Values: "{**/through,{roads,lines,props,parking}/*/{from,to},points/**/{from,to}}", Keys: "points/*/lanes/*"},
		{Names: "roads", Values: "{**/along,blocks/*/except,points/**/{from,to}}", Keys: "points/*/lanes/*"},
		{Names: "lines", Values: "**/along"},
		{Names: "circuit/branches", Values: "{**/along,circuit/walls/except}"},
		{Names: "circuit/route", Values: "{circuit/**/{from,to},{lines,props,parking}/*/{from,to},circuit/walls/except,circuit/start,circuit/start/at}"},
		{Names: "{areas,blocks,pads}", Values: "**/in"},
		{Names: "place", Values: "{markers,spawns}/{*,*/at}", Dotted: true},
	},
	"building": {parts},
	"model":    {parts},
}

var parts = edit.Reference{Names: "parts", Values: "**/{above,attach,*.above,*.attach,omit}", Keys: "{designs,tiers}/*/set/*", Dotted: true}
