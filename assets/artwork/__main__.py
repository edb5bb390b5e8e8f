"""Redraws every file of `pinochle_assets`."""

from artwork.catalogue import pictures, recordings
from artwork.raster import icon_files


def main() -> None:
    files = {path: svg.encode() for path, svg in pictures().items()} | recordings() | icon_files()
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1024} KiB.")


if __name__ == "__main__":
    main()
