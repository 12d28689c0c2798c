// Decodes the streams on standard input with meshoptimizer. It also encodes their data in each mode, and
// some of its own through each filter, and says what it decodes from those.
import { json } from "node:stream/consumers";
import { MeshoptDecoder as decoder, MeshoptEncoder as encoder } from "meshoptimizer";

await Promise.all([decoder.ready, encoder.ready]);
const base64 = (bytes) => Buffer.from(bytes).toString("base64"), bytesOf = (text) => new Uint8Array(Buffer.from(text, "base64"));

function decode({ count, byteStride, mode, filter }, packed) {
  const plain = new Uint8Array(count * byteStride);
  decoder.decodeGltfBuffer(plain, count, byteStride, packed, mode, filter);
  return base64(plain);
}

function encode({ count, byteStride, mode, filter }, plain, version = 0) {
  const view = { count, byteStride, mode, filter }, packed = encoder.encodeGltfBuffer(plain, count, byteStride, mode, version);
  return { ...view, Packed: base64(packed), Plain: decode(view, packed) };
}

const streams = await json(process.stdin), count = 500;
const units = (size) => Float32Array.from(Array.from({ length: count }, (_, i) => {
  const v = [0, 1, 2, 3].map((axis) => (axis < size ? Math.sin(i * (1.3 + axis) + axis) : 0));
  return v.map((x) => x / Math.hypot(...v));
}).flat());
const filtered = (filter, byteStride, plain) => encode({ count, byteStride, mode: "ATTRIBUTES", filter }, plain);
console.log(JSON.stringify({
  Decoded: streams.map((stream) => decode(stream, bytesOf(stream.Packed))),
  Theirs: [
    ...streams.map((stream) => encode(stream, bytesOf(stream.Plain))),
    ...streams.filter(({ mode }) => mode === "TRIANGLES").map((stream) => encode({ ...stream, mode: "INDICES" }, bytesOf(stream.Plain))),
    ...streams.map((stream) => encode(stream, bytesOf(stream.Plain), 1)),
    ...[4, 8].map((stride) => filtered("COLOR", stride, encoder.encodeFilterColor(units(4).map(Math.abs), count, stride, 2 * stride - 1))),
    // At its highest level the encoder tries every kind of channel, which smooth floats and shorts bring out.
    ...[Float32Array, Uint16Array].map((List) => {
      const plain = new Uint8Array(List.from({ length: 4 * count }, (_, i) => 3000 + 2000 * Math.sin(i / 300) + (i % 4)).buffer);
      const view = { count, byteStride: plain.length / count, mode: "ATTRIBUTES" };
      return { ...view, Packed: base64(encoder.encodeVertexBufferLevel(plain, count, view.byteStride, 3, 1)), Plain: base64(plain) };
    }),
    filtered("OCTAHEDRAL", 4, encoder.encodeFilterOct(units(3), count, 4, 8)),
    filtered("OCTAHEDRAL", 8, encoder.encodeFilterOct(units(3), count, 8, 12)),
    filtered("QUATERNION", 8, encoder.encodeFilterQuat(units(4), count, 8, 12)),
    filtered("EXPONENTIAL", 16, encoder.encodeFilterExp(units(4), count, 16, 15)),
  ],
}));
