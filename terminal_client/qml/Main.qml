import QtQuick

Window {
    id: root

    required property var terminal

    width: 1280
    height: 720
    minimumWidth: 640
    minimumHeight: 360
    color: Theme.night
    title: "Livebank terminal"

    Binding {
        target: Theme
        property: "zoom"
        value: stage.scale
    }

    Item {
        id: stage
        anchors.centerIn: parent
        width: 1280
        height: 720
        scale: Math.min(root.width / width, root.height / height)

        Header {
            width: parent.width
            values: root.terminal.values
            countdown: root.terminal.countdown
        }
        Felt {
            x: 12
            y: 90
            terminal: root.terminal
        }
        SidePanel {
            x: 972
            y: 90
            width: 296
            height: 500
            terminal: root.terminal
        }
        Dock {
            y: 594
            width: parent.width
            height: 126
            terminal: root.terminal
        }
    }
}
