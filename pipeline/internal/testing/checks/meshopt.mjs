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

function encode({ count, byteStride, mode, filter }, plain) {
  const view = { count, byteStride, mode, filter }, packed = encoder.encodeGltfBuffer(plain, count, byteStride, mode);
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
    filtered("OCTAHEDRAL", 4, encoder.encodeFilterOct(units(3), count, 4, 8)),
    filtered("OCTAHEDRAL", 8, encoder.encodeFilterOct(units(3), count, 8, 12)),
    filtered("QUATERNION", 8, encoder.encodeFilterQuat(units(4), count, 8, 12)),
    filtered("EXPONENTIAL", 16, encoder.encodeFilterExp(units(4), count, 16, 15)),
  ],
}));
