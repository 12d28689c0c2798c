// Checks each JSON document of a file against a JSON Schema, and prints the indexes of those that do not fit.
import { readFileSync } from "node:fs";
import Ajv from "ajv";

const [schema, documents] = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file)));
const fits = new Ajv().compile(schema);
console.log(JSON.stringify(documents.flatMap((document, i) => (fits(document) ? [] : [i]))));
