package store

import (
	"errors"
	"testing"
)

func TestHeldDecodesOnceUntilItsLimitAndKeepsNoFailure(t *testing.T) {
	held, decoded := Held[string, string]{Limit: 10}, ""
	for _, key := range "abab!!cac" {
		value, err := held.Get(string(key), Blob{Size: 4}, func() (string, error) {
			decoded += string(key)
			if key == '!' {
				return "", errors.New("damaged")
			}
			return string(key), nil
		})
		if err == nil && value != string(key) {
			t.Errorf("%c gave %q", key, value)
		}
	}
	if decoded != "ab!!ca" {
		t.Errorf("it decoded %s", decoded)
	}
}
