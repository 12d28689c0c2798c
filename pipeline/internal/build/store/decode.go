package store

import json "github.com/goccy/go-json"

// Decode reads JSON that kiln itself wrote into the cache, in a fifth of the time that encoding/json takes.
// It refuses math.MaxFloat32 itself as a float32, so that must not stand for "none" in a step's params or result.
// Users' files go to encoding/json, whose errors give positions.
func Decode(text []byte, into any) error { return json.Unmarshal(text, into) }
