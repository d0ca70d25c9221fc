import QtQuick
import Livebank

// The keypad for a pairing code.
Stage {
    id: root

    required property PairingScreen terminal

    Overlay {
        anchors.fill: parent
        view: root.terminal.view
        onButtonPressed: root.terminal.submit()
        onKeyTyped: key => root.terminal.type_key(key)
    }
}
