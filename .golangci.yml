version: "2"
run:
  build-tags: [full, engines, nodynamic]
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam]
  settings:
    errcheck:
      # Printing to a terminal and closing what was only read have no failure worth handling.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (*os.File).Close
        - (*os.Root).Close
        - (io.ReadCloser).Close
        - (io/fs.File).Close
        - (*github.com/kiln/kiln/pipeline/internal/build/project.Project).Close
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
