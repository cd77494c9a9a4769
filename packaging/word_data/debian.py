"""Fetches a pinned Debian package and reads its files, without installing it."""

import hashlib
import io
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple


class SourceError(Exception):
    """A source is missing, or is not what it should be."""


class Package(NamedTuple):
    name: str
    version: str
    sha256: str

    def files(self, cache: Path) -> dict[str, bytes]:
        path = cache / f"{self.name}-{self.sha256[:12]}.deb"
        deb = path.read_bytes() if path.exists() else self._download()
        if hashlib.sha256(deb).hexdigest() != self.sha256:
            raise SourceError(f"{self.name} {self.version} does not have its pinned hash (cached as {path})")
        if not path.exists():
            cache.mkdir(parents=True, exist_ok=True)
            path.write_bytes(deb)
        with tarfile.open(fileobj=io.BytesIO(_member(deb, b"data.tar"))) as archive:
            return {
                member.name.removeprefix("./"): file.read()
                for member in archive
                if member.isfile() and (file := archive.extractfile(member))
            }

    def _download(self) -> bytes:
        command = ["apt-get", "download", f"{self.name}={self.version}"]
        with tempfile.TemporaryDirectory() as folder:
            try:
                subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            except (OSError, subprocess.CalledProcessError) as error:
                cause = getattr(error, "stderr", error)
                raise SourceError(
                    f"`{' '.join(command)}` failed; it needs Debian 12's lists: {cause}"
                ) from error
            return next(Path(folder).glob("*.deb")).read_bytes()


def _member(deb: bytes, name: bytes) -> bytes:
    """A .deb is an ar archive: a signature, then members with a 60-byte header, padded to an even size."""
    at = len(b"!<arch>\n")
    while at < len(deb):
        size = int(deb[at + 48 : at + 58])
        if deb.startswith(name, at):
            return deb[at + 60 : at + 60 + size]
        at += 60 + size + size % 2
    raise SourceError(f"the package has no {name.decode()}")
