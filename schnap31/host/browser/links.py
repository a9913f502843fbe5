"""A tune as the fragment of an address. Links that people have sent must open in every later release."""

import base64
import zlib

from schnap31.message import N_

TUNE = "#tune="
LARGEST_TUNE = 256 * 1024
LONGEST_FRAGMENT = 32_000  # Well within what every browser takes.

_DAMAGED = N_("The link to the tune is damaged. It may have been cut short on its way.")
_TOO_LARGE = N_("The tune in the link is too large.")


class LinkError(ValueError):
    """Its argument is a text for the user, yet to be translated."""


def fragment_for(text: str) -> str | None:
    """None if the tune is too long for a link."""
    data = text.encode()
    fragment = TUNE + base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return fragment if len(data) <= LARGEST_TUNE and len(fragment) <= LONGEST_FRAGMENT else None


def tune_in(fragment: str) -> bytes:
    """zlib's checksum shows any damage, and what a messenger has added after the end is ignored."""
    if len(fragment) > LONGEST_FRAGMENT:
        raise LinkError(_TOO_LARGE)
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(fragment.removeprefix(TUNE) + "==")
        data = unpacker.decompress(packed, LARGEST_TUNE + 1)
    except (ValueError, zlib.error):
        raise LinkError(_DAMAGED) from None
    if len(data) > LARGEST_TUNE:
        raise LinkError(_TOO_LARGE)
    if not unpacker.eof:
        raise LinkError(_DAMAGED)
    return data
