// Talking to the program. message.hpp describes the format.

/** @typedef {{header: any, data: ArrayBuffer}} Message */

/** @param {object} header @param {BlobPart[]} parts */
function encodeMessage(header, parts) {
  const text = new TextEncoder().encode(JSON.stringify(header));
  return new Blob([Uint32Array.of(text.length), text, ...parts]);
}

/** @param {ArrayBuffer} bytes @returns {Message} */
function decodeMessage(bytes) {
  const end = 4 + new DataView(bytes).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(bytes.slice(4, end)));
  return { header, data: bytes.slice(end) };
}

/**
 * Rejects with a message for the user.
 * @param {string} target @param {object} header @param {BlobPart[]} parts
 * @param {AbortSignal} [signal]
 */
async function ask(target, header = {}, parts = [], signal = undefined) {
  const body = encodeMessage(header, parts);
  const response = await fetch(target, { method: "POST", body, signal }).catch(() => {
    throw new Error("manystar does not answer; is it still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return decodeMessage(await response.arrayBuffer());
}

/** @param {Blob} blob */
function gzip(blob) {
  return new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** @param {Blob} blob @param {number} maxBytes */
async function gunzip(blob, maxBytes = Infinity) {
  const reader = blob.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let bytes = 0; bytes <= maxBytes; bytes += chunks.at(-1).length) {
    const { done, value } = await reader.read().catch(() => {
      throw new Error("its gzip data is damaged or cut short");
    });
    if (done) return new Blob(chunks);
    chunks.push(value);
  }
  throw new Error(`it unpacks to more than ${maxBytes / 1e6} MB`);
}
