package sound

import (
	"encoding/json"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

func buildBank(c *project.Context, assets map[string]wire.Asset) (*wire.Asset, error) {
	bank := wire.SoundBank{Sounds: map[string]wire.Sound{}, Voices: map[string]map[string][]string{}}
	for id, asset := range assets {
		var err error
		switch kind, name, _ := strings.Cut(id, "/"); kind {
		case "sound":
			bank.Sounds[name], err = readData[wire.Sound](c, asset)
		case "voice":
			err = addVoice(c, bank, name, asset)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(bank.Sounds) == 0 {
		return nil, nil
	}
	ref, err := c.ShipJSON(wire.SoundBankID+".json", bank)
	return &wire.Asset{Files: map[string]wire.Ref{"data": ref}, Stats: wire.Stats{"sounds": float64(len(bank.Sounds))}}, err
}

func addVoice(c *project.Context, bank wire.SoundBank, name string, asset wire.Asset) error {
	voice, err := readData[wire.Voice](c, asset)
	for _, lines := range voice.Kinds {
		for i, line := range lines {
			lines[i] = name + "/" + line
			bank.Sounds[lines[i]] = voice.Lines[line]
		}
	}
	bank.Voices[name] = voice.Kinds
	return err
}

func readData[T any](c *project.Context, asset wire.Asset) (data T, err error) {
	text, err := c.ReadRef(asset.Files["data"])
	if err == nil {
		err = json.Unmarshal(text, &data)
	}
	return data, err
}
