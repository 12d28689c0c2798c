// Package rules holds the tests of the repository as a whole.
package rules
