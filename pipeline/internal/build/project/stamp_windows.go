package project

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// basicInfo is FILE_BASIC_INFO, which Windows wants on a boundary of eight bytes.
type basicInfo struct {
	_                                   [0]uint64
	created, accessed, written, changed windows.Filetime
	_                                   [2]uint32
}

func stampOf(file *os.File) stamp {
	handle := windows.Handle(file.Fd())
	var identity windows.ByHandleFileInformation
	var times basicInfo
	if windows.GetFileInformationByHandle(handle, &identity) != nil ||
		windows.GetFileInformationByHandleEx(handle, windows.FileBasicInfo, (*byte)(unsafe.Pointer(&times)), uint32(unsafe.Sizeof(times))) != nil {
		return stamp{}
	}
	// FAT keeps no time of change.
	if times.changed == (windows.Filetime{}) {
		times.changed = times.written
	}
	index := uint64(identity.FileIndexHigh)<<32 | uint64(identity.FileIndexLow)
	return stamp{times.written.Nanoseconds(), times.changed.Nanoseconds(), uint64(identity.VolumeSerialNumber), index}
}
