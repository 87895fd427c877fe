"""Section 2, Group and Signatures: the only file that calls libsodium."""

import ctypes
import ctypes.util
from collections.abc import Iterable
from typing import NewType

Point = NewType("Point", bytes)

ELL = 2**252 + 27742317777372353535851937790883648493
IDENTITY = Point(bytes(32))

try:
    _lib = ctypes.CDLL(ctypes.util.find_library("sodium") or "libsodium.so.23")
    _is_valid_point = _lib.crypto_core_ristretto255_is_valid_point
except (OSError, AttributeError) as error:
    raise ImportError("install libsodium 1.0.18 or later (Debian: libsodium23)") from error
if _lib.sodium_init() < 0:
    raise ImportError("libsodium could not start")


def is_point(data: bytes) -> bool:
    # libsodium 1.0.18 ignores the top bit, which would give each point two encodings.
    return len(data) == 32 and data[31] < 0x80 and _is_valid_point(data) == 1


def _point_from(function: str, *arguments: bytes) -> Point:
    out = ctypes.create_string_buffer(32)
    if _lib[function](out, *arguments) != 0:
        raise ValueError(f"{function} refused its input")
    return Point(out.raw)


def one_way_map(digest: bytes) -> Point:
    if len(digest) != 64:
        raise ValueError("the one-way map takes 64 bytes")
    return _point_from("crypto_core_ristretto255_from_hash", digest)


def add(P: Point, Q: Point) -> Point:
    return _point_from("crypto_core_ristretto255_add", P, Q)


def sub(P: Point, Q: Point) -> Point:
    return _point_from("crypto_core_ristretto255_sub", P, Q)


def mul(k: int, P: Point) -> Point:
    # libsodium calls an identity result an error. In a group of prime order it only arises here.
    if k % ELL == 0 or P == IDENTITY:
        return IDENTITY
    return _point_from("crypto_scalarmult_ristretto255", scalar_bytes(k), P)


def total(points: Iterable[Point]) -> Point:
    result = IDENTITY
    for P in points:
        result = add(result, P)
    return result


def scalar_bytes(k: int) -> bytes:
    return (k % ELL).to_bytes(32, "little")


def signed(key: bytes, digest: bytes, signature: bytes) -> bool:
    """Strict Ed25519.

    libsodium's test is that of section 2: it refuses S >= ell and an A or R of small order, and
    compares the bytes of R without the cofactor.
    """
    if len(key) != 32 or len(signature) != 64:
        return False
    length = ctypes.c_ulonglong(len(digest))
    return bool(_lib.crypto_sign_ed25519_verify_detached(signature, digest, length, key) == 0)


def public_key(seed: bytes) -> bytes:
    """The Ed25519 key of an RFC 8032 seed."""
    if len(seed) != 32:
        raise ValueError("a seed has 32 bytes")
    public, secret = ctypes.create_string_buffer(32), ctypes.create_string_buffer(64)
    _lib.crypto_sign_seed_keypair(public, secret, seed)
    return public.raw


G = _point_from("crypto_scalarmult_ristretto255_base", scalar_bytes(1))
