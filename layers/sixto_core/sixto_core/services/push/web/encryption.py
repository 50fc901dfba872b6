"""RFC 8291, and the keys of RFC 8292. Imported on use: `cryptography` would slow every cold start."""

import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_RECORD_SIZE = 4096
_LAST_RECORD = b"\x02"


def private_key(secret: bytes) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1())


def public_key(point: bytes) -> ec.EllipticCurvePublicKey:
    """Raises `ValueError` if the point is not on the curve."""
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def point_of(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def encrypt(message: bytes, point: bytes, auth: bytes) -> bytes:
    return encrypt_with(
        ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16), message, point, auth
    )


def encrypt_with(
    key: ec.EllipticCurvePrivateKey, salt: bytes, message: bytes, point: bytes, auth: bytes
) -> bytes:
    own_point, shared = point_of(key), key.exchange(ec.ECDH(), public_key(point))
    material = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point + own_point).derive(shared)
    content_key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    header = salt + _RECORD_SIZE.to_bytes(4) + bytes([len(own_point)]) + own_point
    return header + AESGCM(content_key).encrypt(nonce, message + _LAST_RECORD, None)
