"""Put together a hand-in that came as several files or archives."""

from dataclasses import replace

from bulls_cows.tdd.classroom.items import Item


def join(pieces: list[Item]) -> Item:
    """A later file replaces an earlier one of its name. A loose one does so in any folder."""
    whole = Item("", "", is_folder=True)
    for piece in pieces:
        if piece.is_container and not piece.fault:
            whole = _add(whole, piece.inside)
        elif [item.name for _, item in whole.walk()].count(piece.name) == 1:
            whole = _swap(whole, piece)
        else:
            whole = _add(whole, [piece])
    while len(whole.inside) == 1 and _is_a_wrapper(whole.inside[0]):
        whole = whole.inside[0]
    return whole


def _add(folder: Item, items: list[Item]) -> Item:
    """What is in an archive takes its place."""
    for item in items:
        inside = {child.name: child for child in folder.inside}
        earlier = inside.get(item.name)
        if item.is_archive and not item.fault:
            folder = _add(folder, item.inside)
        else:
            is_shared = earlier and earlier.is_folder and item.is_folder
            inside[item.name] = _add(earlier, item.inside) if earlier and is_shared else item
            folder = replace(folder, inside=list(inside.values()))
    return folder


def _swap(item: Item, new: Item) -> Item:
    if item.name == new.name:
        return new
    return replace(item, inside=[_swap(child, new) for child in item.inside])


def _is_a_wrapper(item: Item) -> bool:
    return item.is_folder and item.name != "mygame" and not item.holds("__init__.py")
