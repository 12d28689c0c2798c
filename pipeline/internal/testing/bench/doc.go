// Package bench holds the benchmarks that `make bench` runs. Each times the real binary, beside a peer
// in the same run where there is one, and reports ratios.
package bench
