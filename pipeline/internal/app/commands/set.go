package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kiln/kiln/pipeline/internal/app/editor"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/source/edit"
)

func (a *app) setCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "set ASSET FIELD VALUE", Short: "Change one value of a source, and no other byte of its file",
		Long: "Change one value of a source, and no other byte of its file. FIELD is keys and indexes from 0, joined by dots. VALUE is YAML.\n" +
			"A value that comes from a param, a draw or an alias is changed only with --origin or --flatten.",
		Example:           "  kiln set level/town points.west \"[72, 290]\"\n  kiln set hut parts.roof.material slate\n  kiln set level/town place.inn.turn -90",
		ValidArgsFunction: a.completeAssets,
	}
	origin := command.Flags().Bool("origin", false, "change the param or the anchor that the value comes from, and so all that use it")
	flatten := command.Flags().Bool("flatten", false, "write the value in place of the param, the draw or the alias")
	// A VALUE such as -90 is no flag, so the flags before it and after it are read apart.
	command.Flags().SetInterspersed(false)
	command.Args = func(_ *cobra.Command, args []string) error {
		args = withoutDashes(args)
		if len(args) < 3 {
			return usagef("set takes an asset, a field and a value")
		}
		if err := command.Flags().Parse(args[3:]); err != nil {
			return usagef("%v", err)
		}
		if command.Flags().Changed("help") {
			return pflag.ErrHelp
		}
		if command.Flags().NArg() > 0 {
			return usagef("set takes one value: put quotes round one that holds spaces")
		}
		if *origin && *flatten {
			return usagef("choose one of --origin and --flatten")
		}
		return nil
	}
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, args []string) error {
		mode := edit.Refuse
		if *origin {
			mode = edit.AtOrigin
		} else if *flatten {
			mode = edit.Flatten
		}
		args = withoutDashes(args)
		return a.set(command.Context(), p, args[0], args[1], args[2], mode)
	})
	return command
}

// withoutDashes drops the -- that a careful script puts before its value.
func withoutDashes(args []string) []string {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "--" })
}

func (a *app) set(ctx context.Context, p *project.Project, asset, field, value string, mode edit.Mode) error {
	var ids []string
	diagnostics, err := p.Do(ctx, func(c *project.Context) error {
		ids = c.IDs()
		return nil
	})
	if len(ids) == 0 && err != nil {
		a.printDiagnostics(diagnostics)
		return err
	}
	id, err := oneAsset(asset, ids)
	if err != nil {
		return err
	}
	// Another script may be changing the same file, and then the change is made to what that one wrote.
	for {
		s, err := editor.Open(ctx, p, id)
		if err != nil {
			return err
		}
		path, before := s.Path(field), s.Version()
		_, err = s.Change([]edit.Change{{Do: "set", Path: path, Value: value}}, mode)
		switch {
		case errors.Is(err, editor.ErrStale):
			continue
		case err != nil:
			a.printDiagnostics(refusals(s, path, err))
			return project.ErrFailed
		case s.Version() == before:
			fmt.Fprintf(a.out, "%s says that already.\n", printable(s.Name))
		default:
			fmt.Fprintf(a.out, "Changed %s.\n", printable(s.Name))
		}
		return nil
	}
}

// refusals give the reasons why a field was not changed, at its line.
func refusals(s *editor.Source, path []string, err error) (placed []project.Diagnostic) {
	if from, ok := errors.AsType[*edit.Indirect](err); ok {
		const flatten = "add --flatten to write a plain value here"
		fault := source.Fault("%v", from).WithHint(flatten)
		if from.Follows {
			fault = fault.WithHint("add --origin to change it there, for all that use it, or " + flatten)
		} else if from.Kind == "param" {
			fault = fault.WithHint("set %s, or "+flatten, strings.Join(from.Origin, "."))
		}
		err, path = fault, from.Path
	}
	where := s.Doc.Where
	for _, step := range path {
		where = where.Field(step)
	}
	text, _ := source.Text(s.Bytes)
	lines := strings.Split(text, "\n")
	for _, d := range source.Diagnostics(err, where) {
		if d.File == "" {
			d.Position = s.Doc.Locate(where)
		}
		placed = append(placed, project.Diagnostic{
			Severity: d.Severity, File: s.Name, Line: int(d.Line), Column: int(d.Column),
			Message: d.Message, Hint: d.Hint, Source: lines[min(max(int(d.Line), 1), len(lines))-1],
		})
	}
	return placed
}
