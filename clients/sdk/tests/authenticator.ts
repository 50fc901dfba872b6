// A phone's passkey, in software.

import { Buffer } from "node:buffer";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import type { Schemas } from "../src/index.ts";
import { url } from "./world.ts";

const hex = (text: string) => Buffer.from(text, "hex");
const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest();
const clientData = (type: string, challenge: string) => Buffer.from(JSON.stringify({ type, challenge, origin: url }));
const encoded = (...parts: Buffer[]) => Buffer.concat(parts).toString("base64url");

// In CBOR, up to the bytes that follow: {"fmt": "none", "attStmt": {}, "authData": …}, and a COSE key for ES256.
const NO_ATTESTATION = "a363666d74646e6f6e656761747453746d74a068617574684461746158";
const [BEFORE_X, BEFORE_Y] = ["a5010203262001215820", "225820"];

export class Authenticator {
  prompts = 0;
  private keys = generateKeyPairSync("ec", { namedCurve: "P-256" });
  private point = this.keys.publicKey.export({ type: "spki", format: "der" }).subarray(-64);
  private id = this.point.subarray(0, 16);

  create = ({ rp, challenge }: Schemas["PasskeyCreationOptions"]) => {
    const key = [hex(BEFORE_X), this.point.subarray(0, 32), hex(BEFORE_Y), this.point.subarray(32)];
    const data = Buffer.concat([sha256(rp.id), hex("4500000000"), Buffer.alloc(16), hex("0010"), this.id, ...key]);
    return this.answer({
      clientDataJSON: encoded(clientData("webauthn.create", challenge)),
      attestationObject: encoded(hex(NO_ATTESTATION), Buffer.of(data.length), data),
    });
  };

  get = ({ rpId, challenge }: Schemas["PasskeyRequestOptions"]) => {
    const [client, data] = [clientData("webauthn.get", challenge), Buffer.concat([sha256(rpId), hex("0500000000")])];
    return this.answer({
      clientDataJSON: encoded(client),
      authenticatorData: encoded(data),
      signature: encoded(sign("sha256", Buffer.concat([data, sha256(client)]), this.keys.privateKey)),
    });
  };

  private answer<Response>(response: Response) {
    this.prompts++;
    return Promise.resolve({ id: encoded(this.id), response });
  }
}
