"""The player's seats in rooms on servers. They stay on this machine."""

from fourways.storage.datafile import DataFile


def stored(file: DataFile) -> list[str]:
    """The last to be taken comes first."""
    query = "SELECT CAST(seat AS BLOB) FROM seats WHERE seat NOT NULL ORDER BY rowid DESC"
    return file.read(lambda db: [seat.decode(errors="replace") for (seat,) in db.execute(query)])


def keep(file: DataFile, room: str, seat: str | None) -> None:
    """None gives it up."""
    change = "INSERT INTO seats VALUES (:room, :seat) ON CONFLICT DO UPDATE SET seat = :seat"
    change = change if seat else "DELETE FROM seats WHERE room = :room"
    file.write(lambda db: db.execute(change, {"room": room, "seat": seat}).close())
