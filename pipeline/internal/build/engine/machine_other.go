//go:build !linux

package engine

import "errors"

func fromUlimit() (uint64, error) { return 0, errors.ErrUnsupported }
