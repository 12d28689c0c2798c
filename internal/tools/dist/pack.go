package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// pack makes the kind of archive that a system opens by itself. It holds no time or owner of this machine's.
func pack(stem, system string, files []file) (name string, archive []byte, err error) {
	var out bytes.Buffer
	when := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	if system == "windows" {
		writer := zip.NewWriter(&out)
		err = fill(files, func(f file) (io.Writer, error) {
			return writer.CreateHeader(&zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: when})
		})
		err = errors.Join(err, writer.Close())
		return stem + ".zip", out.Bytes(), err
	}
	packer := gzip.NewWriter(&out)
	writer := tar.NewWriter(packer)
	err = fill(files, func(f file) (io.Writer, error) {
		return writer, writer.WriteHeader(&tar.Header{Name: f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: when})
	})
	err = errors.Join(err, writer.Close(), packer.Close())
	return stem + ".tar.gz", out.Bytes(), err
}

func fill(files []file, create func(file) (io.Writer, error)) error {
	for _, f := range files {
		entry, err := create(f)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
