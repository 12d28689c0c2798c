package scene

import (
	"bytes"
	"math"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/source"
)

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// Number reads a decimal number that fits 32 bits. Text formats are little else, so the usual short kind is read
// here: up to fifteen digits over a power of ten round just as strconv rounds them (Clinger, 1990).
func Number(word []byte) (x float64, ok bool) {
	digits, sign := word, 1.0
	if len(word) > 0 && word[0] == '-' {
		digits, sign = word[1:], -1
	}
	if len(digits) == 0 || len(digits) >= len(powersOfTen) || digits[0] == '.' {
		return anyNumber(word)
	}
	whole, places := int64(0), 0
	pointed := false
	for i, c := range digits {
		switch {
		case c-'0' <= 9:
			whole = 10*whole + int64(c-'0')
		case c == '.' && !pointed:
			pointed, places = true, len(digits)-1-i
		default:
			return anyNumber(word)
		}
	}
	return sign * float64(whole) / powersOfTen[places], true
}

func anyNumber(word []byte) (x float64, ok bool) {
	x, err := strconv.ParseFloat(string(word), 64)
	return x, err == nil && math.Abs(x) <= math.MaxFloat32
}

// Plain is a text file's bytes with no byte order mark, and as UTF-8 if that mark said UTF-16.
func Plain(data []byte) []byte {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		text, _ := source.Text(data)
		return []byte(text)
	}
	return bytes.TrimPrefix(data, []byte("\ufeff"))
}
