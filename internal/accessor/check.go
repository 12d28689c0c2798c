package accessor

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// checkCodes refuses the numbers that package gltf would silently read as its defaults.
func checkCodes(text []byte) error {
	var codes struct {
		Asset     struct{ Version any }
		Accessors []struct{ ComponentType int }
		Meshes    []struct{ Primitives []struct{ Mode int } }
	}
	err := json.Unmarshal(text, &codes)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("its JSON is damaged at byte %d: %w", syntax.Offset, err)
	}
	if version := codes.Asset.Version; version != nil && !strings.HasPrefix(fmt.Sprint(version), "2") {
		return fmt.Errorf("it is glTF %v, not glTF 2", version)
	}
	if err != nil {
		return fmt.Errorf("its JSON is not glTF: %w", err)
	}
	if codes.Asset.Version == nil {
		return errors.New("its JSON is not glTF: it has no asset.version")
	}
	for i, a := range codes.Accessors {
		if !slices.Contains([]int{5120, 5121, 5122, 5123, 5125, 5126}, a.ComponentType) {
			return fmt.Errorf("accessor %d has the unknown component type %d", i, a.ComponentType)
		}
	}
	for i, mesh := range codes.Meshes {
		for _, p := range mesh.Primitives {
			if p.Mode < 0 || p.Mode > 6 {
				return fmt.Errorf("mesh %d has the unknown primitive mode %d", i, p.Mode)
			}
		}
	}
	return nil
}

func (f *File) checkStructure() error {
	if f.holdsNull() {
		return errors.New("one of its lists holds null in place of an object")
	}
	if err := inRange("scene", f.Scene, f.Scenes); err != nil {
		return err
	}
	for i, mesh := range f.Meshes {
		for _, p := range mesh.Primitives {
			if err := inRange("material", p.Material, f.Materials); err != nil {
				return fmt.Errorf("mesh %d: %w", i, err)
			}
		}
	}
	for i, animation := range f.Animations {
		for _, channel := range animation.Channels {
			err := errors.Join(inRange("node", channel.Target.Node, f.Nodes), inRange("sampler", &channel.Sampler, animation.Samplers))
			if err != nil {
				return fmt.Errorf("animation %d: %w", i, err)
			}
		}
	}
	return f.checkNodes()
}

func (f *File) holdsNull() bool {
	null := hasNil(f.Accessors) || hasNil(f.Animations) || hasNil(f.Buffers) || hasNil(f.BufferViews) ||
		hasNil(f.Images) || hasNil(f.Materials) || hasNil(f.Meshes) || hasNil(f.Nodes) ||
		hasNil(f.Samplers) || hasNil(f.Scenes) || hasNil(f.Skins) || hasNil(f.Textures)
	for _, mesh := range f.Meshes {
		null = null || hasNil(mesh.Primitives)
	}
	for _, animation := range f.Animations {
		null = null || hasNil(animation.Channels) || hasNil(animation.Samplers)
	}
	return null
}

func hasNil[T any](list []*T) bool { return slices.Contains(list, nil) }

// checkNodes holds that no node is its own ancestor. One may have two parents, which engines allow.
func (f *File) checkNodes() error {
	parents := make([]int, len(f.Nodes))
	for i, node := range f.Nodes {
		if err := inRange("mesh", node.Mesh, f.Meshes); err != nil {
			return fmt.Errorf("node %d: %w", i, err)
		}
		for _, child := range node.Children {
			if err := inRange("node", &child, f.Nodes); err != nil {
				return fmt.Errorf("node %d: %w", i, err)
			}
			parents[child]++
		}
	}
	reached := f.parentless()
	for i := 0; i < len(reached); i++ {
		for _, child := range f.Nodes[reached[i]].Children {
			parents[child]--
			if parents[child] == 0 {
				reached = append(reached, child)
			}
		}
	}
	if len(reached) < len(f.Nodes) {
		return errors.New("its nodes form a cycle")
	}
	for i, scene := range f.Scenes {
		for _, root := range scene.Nodes {
			if err := inRange("node", &root, f.Nodes); err != nil {
				return fmt.Errorf("scene %d: %w", i, err)
			}
		}
	}
	return nil
}

func (f *File) parentless() []int {
	hasParent := make([]bool, len(f.Nodes))
	for _, node := range f.Nodes {
		for _, child := range node.Children {
			hasParent[child] = true
		}
	}
	var roots []int
	for i, has := range hasParent {
		if !has {
			roots = append(roots, i)
		}
	}
	return roots
}

// Roots lists the top nodes of the default scene, or else of the first, or else of the whole file.
func (f *File) Roots() []int {
	switch {
	case f.Scene != nil:
		return f.Scenes[*f.Scene].Nodes
	case len(f.Scenes) > 0:
		return f.Scenes[0].Nodes
	}
	return f.parentless()
}

// inRange checks an optional index into a list.
func inRange[T any](what string, index *int, list []T) error {
	if index != nil && (*index < 0 || *index >= len(list)) {
		return fmt.Errorf("there is no %s %d; the file has %d", what, *index, len(list))
	}
	return nil
}

// At is the entry of one of the document's lists, or an error that says what is missing.
func At[T any](what string, index int, list []*T) (*T, error) {
	if err := inRange(what, &index, list); err != nil {
		return nil, err
	}
	return list[index], nil
}
