"""Describes the terminal's Qt types to qmllint. `python -m tests.terminal_client.qml_types FOLDER` writes the files.

PySide's own `pyside6-metaobjectdump` reads source code, so it cannot see the classes that are made from the views.
"""

import sys
from pathlib import Path

from PySide6.QtCore import QMetaMethod

from terminal_client._qt.view_models import QML_MODULE, QML_TYPES
from terminal_client._qt.window import Theme


def members(meta):
    for index in range(meta.propertyOffset(), meta.propertyCount()):
        member = meta.property(index)
        kind = member.typeName().rstrip("*")
        pointer = "true" if member.typeName().endswith("*") else "false"
        yield f'Property {{ name: "{member.name()}"; type: "{kind}"; isPointer: {pointer}; isReadonly: true }}'
    for index in range(meta.methodOffset(), meta.methodCount()):
        method = meta.method(index)
        if method.methodType() == QMetaMethod.MethodType.Slot:
            parameters = " ".join(f'Parameter {{ type: "{kind.toStdString()}" }}' for kind in method.parameterTypes())
            yield f'Method {{ name: "{method.name().toStdString()}"; type: "{method.typeName()}"; {parameters} }}'


def component(qt_type):
    name = qt_type.__name__
    lines = [
        f'name: "{name}"',
        'prototype: "QObject"',
        'accessSemantics: "reference"',
        f'exports: ["{QML_MODULE}/{name} 1.0"]',
        "exportMetaObjectRevisions: [256]",
        "isSingleton: true" if qt_type is Theme else "isCreatable: false",
        *members(qt_type.staticMetaObject),
    ]
    return "\n".join(["Component {", *lines, "}"])


def write_types(import_folder):
    folder = import_folder / QML_MODULE
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "qmldir").write_text(f"module {QML_MODULE}\ntypeinfo types.qmltypes\ndepends QtQuick\n")
    lines = ["import QtQuick.tooling 1.2", "Module {", *map(component, [Theme, *QML_TYPES]), "}"]
    (folder / "types.qmltypes").write_text("\n".join(lines))


if __name__ == "__main__":
    write_types(Path(sys.argv[1]))
