"""ZIP files that are the same at every run and on every system."""

import io
import zipfile
from collections.abc import Mapping


def zipped(members: Mapping[str, bytes], start: bytes = b"") -> bytes:
    """An archive of these members, after those of the archive `start`."""
    stream = io.BytesIO(start)
    with zipfile.ZipFile(stream, "a") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)  # Dated 1980, and not by the clock.
            member.create_system = 0  # MS-DOS, as PowerPoint writes; by default it is the host's.
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
