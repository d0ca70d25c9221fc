"""Carries views to QML. This is the one place where phrases are rendered in a screen's voice.

Each type of view gets a Qt class of the same name, with a typed property for each field. A field that holds a tuple
of views becomes a list model, with a role for each field of its rows.
"""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any, ClassVar, Literal, Protocol, get_args, get_origin, get_type_hints

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtQml import qmlRegisterUncreatableType

from _livebank.wording import Voice

QML_MODULE = "Livebank"
QML_TYPES: list[type[QObject]] = []  # all that are registered, for qmllint

_FIRST_ROLE = int(Qt.ItemDataRole.UserRole)
_NO_PARENT = QModelIndex()
# PySide takes a Python type or the name of a Qt type, though its stubs know only the first.
_QT_TYPES: dict[object, Any] = {
    str: "QString",
    bool: "bool",
    int: "int",
    float: "double",
    tuple[str, ...]: "QStringList",
}


class View(Protocol):
    """Any of the `NamedTuple`s of `terminal_client._views`."""

    @property
    def _fields(self) -> tuple[str, ...]: ...
    def __iter__(self) -> Any: ...


def register(qt_type: type[QObject]) -> None:
    """Let QML that imports `QML_MODULE` declare properties of this type."""
    # PySide's stubs ask for bytes here, but it takes only strings.
    qmlRegisterUncreatableType(qt_type, QML_MODULE, 1, 0, qt_type.__name__, "Python makes it")  # type: ignore[arg-type]
    QML_TYPES.append(qt_type)


def _rendered(value: object, voice: Voice) -> object:
    """A field as Qt can carry it. Values are compared only after this: equal phrases may render differently."""
    if isinstance(value, str):
        return voice.render(value)
    if isinstance(value, tuple):
        return [voice.render(text) for text in value]
    return value


class ListModel(QAbstractListModel):
    """A tuple of views. It keeps a row, and so the row's delegate, for as long as the row's key is there."""

    def __init__(self, row_type: type[View], parent: QObject) -> None:
        super().__init__(parent)
        self._roles = list(get_type_hints(row_type))
        self._key_index = self._roles.index("key")
        self._rows: list[list[object]] = []

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in enumerate(self._roles, _FIRST_ROLE)}

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> object:
        return self._rows[index.row()][role - _FIRST_ROLE] if role >= _FIRST_ROLE else None

    def show(self, views: Sequence[View], voice: Voice) -> None:
        """Remove, insert, move and change rows until they match `views`."""
        rows = [[_rendered(value, voice) for value in view] for view in views]
        keys = {row[self._key_index] for row in rows}
        for index in reversed(range(len(self._rows))):
            if self._rows[index][self._key_index] not in keys:
                self.beginRemoveRows(_NO_PARENT, index, index)
                del self._rows[index]
                self.endRemoveRows()
        for index, row in enumerate(rows):
            self._put(index, row)

    def _put(self, index: int, row: list[object]) -> None:
        """Make `row` the one at `index`. The rows before it are already right."""
        key = row[self._key_index]
        now_at = next((at for at in range(index, len(self._rows)) if self._rows[at][self._key_index] == key), None)
        if now_at is None:
            self.beginInsertRows(_NO_PARENT, index, index)
            self._rows.insert(index, row)
            self.endInsertRows()
        elif now_at != index:
            self.beginMoveRows(_NO_PARENT, now_at, now_at, _NO_PARENT, index)
            self._rows.insert(index, self._rows.pop(now_at))
            self.endMoveRows()
        if self._rows[index] != row:
            self._rows[index] = row
            self.dataChanged.emit(self.index(index), self.index(index))


class ViewModel(QObject):
    """One view. `model_type` makes the subclass that has its properties."""

    view_type: ClassVar[type[View]]
    changed: ClassVar[Signal]

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._values: dict[str, object] = {}
        self._parts: dict[str, ViewModel | ListModel] = {}
        self._shown: dict[str, object] = {}  # each field as it was given, before it was rendered
        self._voice: Voice | None = None
        for name, hint in get_type_hints(self.view_type).items():
            if _is_view(hint):
                self._parts[name] = model_type(hint)(self)
            elif row_type := _row_type(hint):
                self._parts[name] = ListModel(row_type, self)
        self._values.update(self._parts)

    def show(self, view: Any, voice: Voice) -> None:
        """Show a `view_type`. A field that is the very same object as last time, in the same voice, costs nothing."""
        if voice is not self._voice:
            self._voice = voice
            self._shown.clear()
        changed = False
        for name, value in zip(view._fields, view, strict=True):
            if self._shown.get(name) is value:
                continue
            self._shown[name] = value
            if name in self._parts:
                self._parts[name].show(value, voice)
            elif (rendered := _rendered(value, voice)) != self._values.get(name):
                self._values[name] = rendered
                changed = True
        if changed:
            self.changed.emit()


@cache
def model_type(view_type: type[View]) -> type[ViewModel]:
    """The Qt class for a type of view, registered with QML. Raises `KeyError` for a field that Qt cannot carry."""
    changed = Signal()
    members: dict[str, object] = {"view_type": view_type, "changed": changed}
    for name, hint in get_type_hints(view_type).items():
        read = partial(_read, name)
        if _is_view(hint):
            members[name] = Property(model_type(hint), read, constant=True)
        elif _row_type(hint):
            members[name] = Property(QObject, read, constant=True)
        else:
            members[name] = Property(_QT_TYPES[str if get_origin(hint) is Literal else hint], read, notify=changed)
    made = type(view_type.__name__, (ViewModel,), members)
    register(made)
    return made


def _read(name: str, model: ViewModel) -> object:
    return model._values[name]


def _is_view(hint: object) -> bool:
    return hasattr(hint, "_fields")


def _row_type(hint: object) -> type[View] | None:
    """`CardView` for `tuple[CardView, ...]`, and None for anything but a tuple of views."""
    return get_args(hint)[0] if get_origin(hint) is tuple and _is_view(get_args(hint)[0]) else None
