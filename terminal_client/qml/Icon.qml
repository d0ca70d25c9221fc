import QtQuick
import Livebank

// One of the icons of `_qt/art/icons.py`.
Painting {
    property string name
    property color colour: Theme.ink

    visible: name !== ""
    width: 28
    height: width
    kind: "icon"
    details: [name, String(colour)]
}
