# vectors.json holds questions about these levels, and the answers that both runtimes must give to the last bit.
# built/ is the JSON of one build, frozen so that a change to a generator changes no answer. It has no meshes, and
# no cells of the circuit or the arena. `go test ./runtime/content -run Vectors -update` writes the answers again.
sources: [sources.yaml]
