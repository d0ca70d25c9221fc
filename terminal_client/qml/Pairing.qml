import QtQuick
import Livebank

// The keypad for a pairing code.
Stage {
    id: root

    required property PairingScreen terminal

    Cloth {
        anchors.fill: parent
    }
    Painting {
        x: 440
        y: 30
        width: 400
        height: 110
        kind: "title"
        details: ["LIVEBANK"]
    }
    Overlay {
        y: 150
        color: "transparent"
        view: root.terminal.view
        onButtonPressed: root.terminal.submit()
        onKeyTyped: key => root.terminal.type_key(key)
    }
}
