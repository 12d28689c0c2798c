//go:build unix

package bench

import (
	"encoding/xml"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// writeSprites cuts the corpus's two sheets by their own lists, into a folder that AssetPack takes for an atlas.
func writeSprites(b *testing.B, p *kilntest.Project) {
	for s, name := range []string{"roundOutline", "genericItems_spritesheet_colored"} {
		var list struct {
			Items []struct {
				X      int `xml:"x,attr"`
				Y      int `xml:"y,attr"`
				Width  int `xml:"width,attr"`
				Height int `xml:"height,attr"`
			} `xml:"SubTexture"`
		}
		kilntest.Must(b, xml.Unmarshal(picturetest.CorpusFile(b, "images/sheets/"+name+".xml"), &list))
		sheet := picturetest.Corpus(b, "images/sheets/"+name+".png")
		for k, item := range list.Items {
			sprite := pixels.Crop(sheet, image.Rect(item.X, item.Y, item.X+item.Width, item.Y+item.Height))
			p.Write(fmt.Sprintf("raw/items{tps}/%d-%03d.png", s, k), picturetest.PNG(b, sprite))
		}
	}
}

func webpBytes(b *testing.B, folder string) (total float64) {
	pages, err := filepath.Glob(filepath.Join(folder, "*.webp"))
	if err != nil || len(pages) == 0 {
		b.Fatalf("%s holds no WebP page: %v", folder, err)
	}
	for _, page := range pages {
		info, err := os.Stat(page)
		kilntest.Must(b, err)
		total += float64(info.Size())
	}
	return total
}

// BenchmarkAtlas packs 193 sprites to WebP at quality 80 beside @assetpack/core. The goals are
// cold-cpu ≤ 1, bytes ≤ 1.05, warm-time ≤ 0.05 and fill ≥ 0.85.
func BenchmarkAtlas(b *testing.B) {
	kiln := kilnBinary(b)
	for b.Loop() {
		p := kilntest.New(b, map[string]string{"a.yaml": "atlas: items\nfiles: ['raw/*/*.png']\nformat: webp\nquality: 80\n"})
		writeSprites(b, p)
		settle(b, p.Dir)
		ours := func() cost {
			command := exec.Command(kiln, "-C", p.Dir, "build")
			command.Env = append(os.Environ(), "KILN_CACHE=")
			return measure(b, command)
		}
		theirs := func() cost {
			command := exec.Command("node", filepath.Join(kilntest.Repository(b), "pipeline/internal/testing/checks", "assetpack.mjs"), "raw", "packed")
			command.Dir = p.Dir
			return measure(b, command)
		}
		cold, peerCold := ours(), theirs()
		warm, peerWarm := median(ours), median(theirs)
		b.ReportMetric(float64(cold.CPU)/float64(peerCold.CPU), "cold-cpu/assetpack")
		b.ReportMetric(float64(warm.Wall)/float64(peerWarm.Wall), "warm-time/assetpack")
		b.ReportMetric(float64(warm.CPU)/float64(peerWarm.CPU), "warm-cpu/assetpack")
		b.ReportMetric(webpBytes(b, filepath.Join(p.Dir, "generated", "atlas"))/webpBytes(b, filepath.Join(p.Dir, "packed")), "bytes/assetpack")
		b.ReportMetric(p.Build().Manifest.Assets["atlas/items"].Stats["fill"], "fill")
		b.Logf("kiln: cold %v, warm %v; assetpack: cold %v, warm %v", cold, warm, peerCold, peerWarm)
	}
}
