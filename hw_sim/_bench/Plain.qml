import QtQuick

// The baseline of a repaint: one flat shape that fills the window.
Window {
    id: root

    property bool lit: false
    property bool animated: false

    width: 1280
    height: 720
    visible: true

    Rectangle {
        anchors.fill: parent
        color: root.lit ? "#14704a" : "#0d1017"
    }

    FrameAnimation {
        running: root.animated
        onTriggered: root.lit = !root.lit
    }
}
