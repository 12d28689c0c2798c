//go:build full

package road_test

func init() { randomTowns = 30 }
