"""Every picture of each game, by file name."""

from PIL import Image

import arena_tiles
import dungeon_tiles
import effects
import heroes
import icons
import monsters
import props
import titles
from sheets import Pictures, bleed, dithered, indexed


def _stored(sprites: Pictures, tiles: Image.Image, title: Image.Image) -> Pictures:
    """The larger a sheet, the more of the download it is, and the fewer colours it gets."""
    stored = {name: indexed(bleed(sheet), 80 if sheet.width > 1500 else 112, 5) for name, sheet in sprites.items()}
    return stored | {"tiles": indexed(tiles, 256, 2), "title": indexed(dithered(title), 256, 3), "glow": effects.glow()}


def dungeon() -> Pictures:
    sprites = heroes.dungeon() | monsters.dungeon() | props.dungeon() | icons.dungeon() | {"blast": effects.blast()}
    return _stored(sprites, dungeon_tiles.tiles(), titles.dungeon())


def arena() -> Pictures:
    sprites = heroes.arena() | monsters.arena() | props.arena() | icons.arena()
    sprites |= {"blast": effects.blast(), "shockwave": effects.shockwave()}
    return _stored(sprites, arena_tiles.tiles(), titles.arena())
