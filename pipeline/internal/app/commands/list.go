package commands

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type listed struct {
	ID   string `json:"id"`
	File string `json:"file"`
	Line int    `json:"line"`
}

func (a *app) listCommand() *cobra.Command {
	command := &cobra.Command{Use: "list", Short: "List the project's assets, and where each is defined", Args: cobra.NoArgs}
	library := command.Flags().Bool("library", false, "list all that a source can name, the embedded library included: buildings, and the kits' models, materials, tiles and roads")
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = a.coordinating(func(c *project.Context, _ []string) error {
		rows := []listed{}
		add := func(id string, w source.Where) {
			at := c.Locate(w)
			rows = append(rows, listed{id, at.File, at.Line})
		}
		if *library {
			listLibrary(c, add)
		} else {
			shipped, err := c.Shipped()
			if err != nil {
				return err
			}
			for _, id := range c.IDs() {
				add(id, source.Where(id+"#"))
			}
			for _, id := range shipped {
				if !slices.Contains(c.IDs(), id) {
					add(id, c.Definition(id))
				}
			}
		}
		if *asJSON {
			return a.printJSON(rows)
		}
		table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
		for _, row := range rows {
			fmt.Fprintf(table, "%s\t%s:%d\n", printable(row.ID), printable(row.File), row.Line)
		}
		return table.Flush()
	})
	return command
}

func listLibrary(c *project.Context, add func(id string, w source.Where)) {
	for _, name := range c.Names("building") {
		if doc, found := c.Doc("building", name); found {
			add("building "+name, doc.Where)
		}
	}
	var sections []string
	for _, name := range c.Names("kit") {
		if kit, found := c.Doc("kit", name); found {
			sections = append(sections, kit.Root.Keys()...)
		}
	}
	slices.Sort(sections)
	for _, use := range model.PackModels(c) {
		name, _, _ := strings.Cut(use, "/")
		if kit, found := c.Doc("kit", name); found && kit.Root.Get("models").Get(use[len(name)+1:]) == nil {
			add("model "+use, kit.Where.Field(importer.PackField).Name())
		}
	}
	for _, section := range slices.DeleteFunc(slices.Compact(sections), func(s string) bool { return s == importer.PackField }) {
		for _, name := range c.KitEntries(section) {
			if entry, err := c.KitEntry(section, name, ""); err == nil {
				add(strings.TrimSuffix(section, "s")+" "+name, entry.Where().Name())
			}
		}
	}
}
