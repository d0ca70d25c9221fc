"""A list model that keeps a row, and so its delegate, for as long as the row's key is there."""

from typing import Any

import msgspec
from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QObject, QPersistentModelIndex, Qt

from terminal_client._views import Item

_ROOT = QModelIndex()


def plain(value: Any) -> Any:
    """With each phrase as a plain string, which is all that Qt can carry."""
    return msgspec.to_builtins(value, enc_hook=str)


class KeyedModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.items: list[Item] = []

    def roleNames(self) -> dict[int, QByteArray]:
        return {Qt.ItemDataRole.UserRole: QByteArray(b"item")}

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        return self.items[index.row()] if role == Qt.ItemDataRole.UserRole else None

    def show(self, items: list[Item]) -> None:
        items = plain(items)
        keys = {item["key"] for item in items}
        for row in reversed(range(len(self.items))):
            if self.items[row]["key"] not in keys:
                self.beginRemoveRows(_ROOT, row, row)
                del self.items[row]
                self.endRemoveRows()
        for row, item in enumerate(items):
            at = next((at for at in range(row, len(self.items)) if self.items[at]["key"] == item["key"]), None)
            if at is None:
                self.beginInsertRows(_ROOT, row, row)
                self.items.insert(row, item)
                self.endInsertRows()
            elif at != row:
                self.beginMoveRows(_ROOT, at, at, _ROOT, row)
                self.items.insert(row, self.items.pop(at))
                self.endMoveRows()
            if self.items[row] != item:
                self.items[row] = item
                self.dataChanged.emit(self.index(row), self.index(row))
