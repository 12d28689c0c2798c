package project

// stamp is what the system says of an open file. While it stays the same, and is not fresh, so do the file's bytes.
type stamp struct {
	// Modified and Changed are in nanoseconds. No program can set Changed back, so it gives away a file that was
	// written again with the same size and modification time.
	Modified, Changed int64
	// Volume and Index say which file it is. The files of one clone share their times, and swapping their folders
	// or repointing a link changes none of those. Index is zero where the system does not say.
	Volume, Index uint64
}
