"""The handshake Noise_XX_25519_ChaChaPoly_SHA256, by revision 34 of the Noise specification.

In XX each side proves a static key that the other need not know beforehand.
"""

from hashlib import sha256

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from airshot.core.packing import MalformedError
from airshot.net.channel import TAG_BYTES, Channel, nonce

_NAME = b"Noise_XX_25519_ChaChaPoly_SHA256"
_MESSAGES = (("e",), ("e", "ee", "s", "es"), ("s", "se"))
_KEY_BYTES = 32


def new_key(secret: bytes = b"") -> X25519PrivateKey:
    return X25519PrivateKey.from_private_bytes(secret) if secret else X25519PrivateKey.generate()


class Handshake:
    def __init__(
        self,
        initiator: bool,
        prologue: bytes,
        static: X25519PrivateKey,
        ephemeral: X25519PrivateKey,
    ) -> None:
        self._initiator = initiator
        self._own = {"s": static, "e": ephemeral}
        self._remote: dict[str, X25519PublicKey] = {}
        self._step = 0
        self._chain = self.hash = _NAME  # exactly as long as a hash, so it stands as it is
        self._cipher: ChaCha20Poly1305 | None = None
        self._uses = 0
        self._mix_hash(prologue)

    def write(self, payload: bytes = b"") -> bytes:
        message = b""
        for token in _MESSAGES[self._step]:
            if token in self._own:
                public = self._own[token].public_key().public_bytes_raw()
                message += self._mix_hash(public) if token == "e" else self._seal(public)
            else:
                self._agree(token)
        self._step += 1
        return message + self._seal(payload)

    def read(self, message: bytes) -> bytes:
        """The payload. A bad message changes nothing, so the real one can still follow."""
        before = vars(self) | {"_remote": self._remote.copy()}
        try:
            for token in _MESSAGES[self._step]:
                if token in self._own:
                    size = _KEY_BYTES + (TAG_BYTES if token == "s" else 0)
                    field, message = message[:size], message[size:]
                    key = self._mix_hash(field) if token == "e" else self._open(field)
                    self._remote[token] = X25519PublicKey.from_public_bytes(key)
                else:
                    self._agree(token)
            self._step += 1
            return self._open(message)
        except (InvalidTag, MalformedError, ValueError):
            vars(self).update(before)
            raise MalformedError("the handshake does not hold") from None

    def remote_key(self) -> bytes:
        """The static key that the other side has proved to be theirs."""
        return self._remote["s"].public_bytes_raw()

    def channel(self) -> Channel:
        """Once all three messages have passed."""
        first, second = (ChaCha20Poly1305(key) for key in self._derive(b""))
        sending, receiving = (first, second) if self._initiator else (second, first)
        return Channel(sending.encrypt, receiving.decrypt, InvalidTag)

    def _agree(self, token: str) -> None:
        own, remote = (token[0], token[1]) if self._initiator else (token[1], token[0])
        try:
            secret = self._own[own].exchange(self._remote[remote])
        except ValueError:
            raise MalformedError("the key is one of the few that give no secret") from None
        self._chain, key = self._derive(secret)
        self._cipher, self._uses = ChaCha20Poly1305(key), 0

    def _derive(self, secret: bytes) -> tuple[bytes, bytes]:
        keys = HKDF(SHA256(), 2 * _KEY_BYTES, self._chain, b"").derive(secret)
        return keys[:_KEY_BYTES], keys[_KEY_BYTES:]

    def _mix_hash(self, data: bytes) -> bytes:
        self.hash = sha256(self.hash + data).digest()
        return data

    def _seal(self, plain: bytes) -> bytes:
        sealed = (
            self._cipher.encrypt(nonce(self._uses), plain, self.hash) if self._cipher else plain
        )
        self._uses += 1
        return self._mix_hash(sealed)

    def _open(self, sealed: bytes) -> bytes:
        plain = (
            self._cipher.decrypt(nonce(self._uses), sealed, self.hash) if self._cipher else sealed
        )
        self._uses += 1
        self._mix_hash(sealed)
        return plain
