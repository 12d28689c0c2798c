//go:build full

package navigation_test

func init() { randomLevels = 20 }
