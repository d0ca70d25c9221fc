import QtQuick

Stage {
    id: root

    Sheet {
        anchors.fill: parent
        terminal: root.terminal
    }
}
