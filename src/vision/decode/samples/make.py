"""Draws the decoders' test files, in the variants that our own encoders cannot write.

Needs Pillow and pillow-heif, which wraps libheif. Upright, each is 160 by 128: white, with a black top-left quarter.
"""

from pathlib import Path

import pillow_heif
from PIL import Image, ImageOps

FOLDER = Path(__file__).parent
ORIENTATION_TAG = 0x0112
FAX_BIT_ORDER = {266: 2}
# For each EXIF orientation, the one that undoes it.
INVERSE = {2: 2, 3: 3, 6: 8, 7: 7}


def exif(orientation: int) -> Image.Exif:
    tags = Image.Exif()
    tags[ORIENTATION_TAG] = orientation
    return tags


def stored(upright: Image.Image, orientation: int) -> Image.Image:
    """The pixels that a camera would store along with this orientation."""
    tagged = upright.copy()
    tagged.info["exif"] = exif(INVERSE[orientation]).tobytes()
    turned = ImageOps.exif_transpose(tagged)
    turned.info = {"exif": exif(orientation).tobytes()}
    return turned


def main() -> None:
    pillow_heif.register_heif_opener()
    picture = Image.new("RGB", (160, 128), "white")
    picture.paste("black", (0, 0, 80, 64))
    turned = picture.rotate(180)

    picture.convert("CMYK").save(FOLDER / "cmyk.jpg")
    picture.save(FOLDER / "progressive.jpg", progressive=True)
    picture.convert("CMYK").save(FOLDER / "cmyk.tif", compression="tiff_deflate")
    picture.convert("1").save(FOLDER / "fax.tif", compression="group4")
    picture.convert("1").save(FOLDER / "fax-order.tif", compression="group4", tiffinfo=FAX_BIT_ORDER, strip_size=500)
    picture.convert("P").save(FOLDER / "palette.tif", compression="tiff_lzw")
    picture.save(FOLDER / "jpeg.tif", compression="jpeg")
    picture.convert("YCbCr").save(FOLDER / "ycbcr.tif", compression="jpeg")
    picture.save(FOLDER / "pages.tif", save_all=True, append_images=[turned], compression="tiff_deflate")
    stored(picture, 6).save(FOLDER / "turned.webp", exif=exif(6))

    picture.save(FOLDER / "plain.heic")
    ink = Image.new("RGBA", picture.size)
    ink.paste("black", (0, 0, 80, 64))
    ink.save(FOLDER / "transparent.heic")
    for orientation in INVERSE:
        stored(picture, orientation).save(FOLDER / f"tiled-{orientation}.heic", tile_size=64)


if __name__ == "__main__":
    main()
